//! An activity at the course's table: the step in hand, and what an answer does to it.

use std::rc::Rc;

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Advice, Move};
use baize::cards::{Random, Seed};

use super::lesson::{Activity, Lesson, Part};
use super::progress::{Attempt, Run};
use super::syllabus::Unit;
use super::task::{Challenge, Material, Question, Script, Task};
use super::thumbs::Learner;
use super::topic::{Step, Topic};
use super::words::{self, Speech};
use super::{basics, counting, dealing, plan};
use crate::blackjack::casino::coach;
use crate::blackjack::casino::model::Action as TableAction;
use crate::blackjack::casino::state::{Blackjack, Stage};
use crate::blackjack::mastery::Evidence;
use crate::blackjack::table::narration::{move_name, refusal};
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::{Message, signed};
use crate::shared::pacing::Paced;
use crate::shared::settings::Settings;
use crate::shared::store::Model;

/// No more steps than this are added for slips, so that a hard lesson still ends.
const MOST_ADDED: u32 = 6;
/// The placement test runs from easy to hard, and ends at this many misses.
const PLACEMENT_MISSES: u32 = 3;

#[derive(Clone)]
pub struct Outing {
    pub material: Rc<Material>,
    pub run: Run,
    /// None once every step is taken.
    pub staged: Option<Staged>,
}

#[derive(Clone)]
pub struct Staged {
    pub game: Rc<Blackjack>,
    pub challenge: Challenge,
    /// How many events are shown once the player has answered.
    end: usize,
    /// The coach's advice on the move that the player has just missed.
    pub advice: Option<Advice>,
}

fn prepare(topic: Topic, material: &Material, random: &mut Random) -> Option<Task> {
    let syllabus = &material.syllabus;
    match topic {
        Topic::Cell { cell, drawn } => dealing::in_cell(syllabus, cell, drawn, random),
        Topic::Long { cell, cards } => dealing::long_hand(syllabus, cell, cards, random),
        Topic::Offer(offer) => dealing::offer(syllabus, offer, random),
        Topic::Deviation { place, reached } => dealing::deviation(syllabus, place, reached, random),
        Topic::Basics(about) => basics::ask(syllabus, about, random),
        Topic::Counting(about) => counting::ask(material, about, random),
        Topic::Tables(place) => {
            basics::compare(syllabus, material.tables.get(usize::from(place))?, random)
        }
    }
}

impl Staged {
    fn rebuttal(&self, slip: u8) -> Option<Message> {
        let decision = self.game.decision()?;
        let tried = *decision.moves.iter().find(|&&it| it as u8 == slip)?;
        Some(coach::rebuttal(&decision, self.advice.as_ref()?, tried))
    }

    /// With what the player has already done made again.
    fn new(task: Task, attempt: Attempt, before: Option<&Blackjack>) -> Option<Self> {
        let Task { table, mut prelude, shown, challenge } = task;
        if let (Challenge::Hand(script), Some(moves)) = (&challenge, &mut prelude) {
            moves.extend(script.moves.get(..attempt.made.into())?);
        }
        let mut game = Blackjack::staged(table, prelude.as_deref(), before)?;
        game.show.held_at = Some(shown[usize::from(attempt.made > 0)]);
        Some(Self { game: game.into(), challenge, end: shown[1], advice: None })
    }
}

impl Outing {
    pub fn new(run: Run, material: Rc<Material>, settings: &Settings, cues: &mut Vec<Cue>) -> Self {
        let mut outing = Self { material, run, staged: None };
        outing.stage(settings, cues);
        outing
    }

    fn random(&self) -> Random {
        Random::new(Seed::from(u64::from(self.run.seed) << 32 | u64::from(self.run.taken)))
    }

    /// Sets up the first step that can be dealt at this table.
    fn stage(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        let before = self.staged.take().map(|it| it.game);
        while let (None, Some(step)) = (&self.staged, self.run.steps.first()) {
            let mut task = prepare(step.topic, &self.material, &mut self.random());
            // A test has no use for the rest of the hand.
            if let Some(Task { challenge: Challenge::Hand(script), .. }) = &mut task
                && self.run.activity == Activity::Placement
            {
                script.moves.truncate(script.target + 1);
            }
            self.staged = task.and_then(|it| Staged::new(it, self.run.attempt, before.as_deref()));
            if self.staged.is_none() {
                self.run.steps.remove(0);
                self.run.attempt = Attempt::default();
            }
        }
        self.at_table(TableAction::Advance, settings, cues);
    }

    pub fn at_table(&mut self, action: TableAction, settings: &Settings, cues: &mut Vec<Cue>) {
        let hides = self.hides_totals();
        let Some(staged) = &mut self.staged else { return };
        let mut told = Vec::new();
        // Only legal moves get this far.
        let _ = Rc::make_mut(&mut staged.game).reduce(action, settings, &mut told);
        cues.extend(told.into_iter().filter(|cue| !hides || matches!(cue, Cue::Play(_))));
    }

    pub fn step(&self) -> Option<&Step> {
        self.run.steps.first()
    }

    pub fn unit(&self) -> Option<&Unit> {
        let Activity::Lesson(lesson) = self.run.activity else { return None };
        self.material.syllabus.unit(lesson)
    }

    pub fn script(&self) -> Option<&Script> {
        match &self.staged.as_ref()?.challenge {
            Challenge::Hand(script) => Some(script),
            Challenge::Question(_) => None,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.staged.as_ref()?.challenge {
            Challenge::Question(question) => Some(question),
            Challenge::Hand(_) => None,
        }
    }

    pub fn hides_totals(&self) -> bool {
        self.question().is_some_and(|it| it.hides_totals) && !self.is_answered()
    }

    /// Whether a placement test has had as many misses as end it.
    pub fn is_cut_short(&self) -> bool {
        self.run.activity == Activity::Placement && self.run.misses() >= PLACEMENT_MISSES
    }

    /// Nobody could know the answer, so no guess is a slip.
    pub fn is_guess(&self) -> bool {
        self.run.activity == Activity::Lesson(Lesson::Earnings)
    }

    pub fn is_counting(&self) -> bool {
        self.step().is_some_and(|it| matches!(it.topic, Topic::Counting(_)))
    }

    pub fn is_answered(&self) -> bool {
        usize::from(self.run.attempt.made) >= self.script().map_or(1, |it| it.moves.len())
    }

    /// Whether every card that the player needs has been shown.
    pub fn is_waiting(&self) -> bool {
        !self.is_answered() && self.staged.as_ref().is_some_and(|it| it.game.coming().is_none())
    }

    /// The move that is due.
    pub fn right_move(&self) -> Option<Move> {
        self.script()?.moves.get(usize::from(self.run.attempt.made)).copied()
    }

    fn is_at_target(&self) -> bool {
        self.script().is_some_and(|it| it.target == usize::from(self.run.attempt.made))
    }

    /// The move that is due, if it is shown: after a slip; where the lessons so far would not find
    /// it; and beside the step's point, unless copying the dealer is known and would find it.
    pub fn shown_move(&self) -> Option<Move> {
        let (right, game) = (self.right_move()?, &self.staged.as_ref()?.game);
        let (syllabus, lesson) = (&self.material.syllabus, self.unit().map(|it| it.lesson));
        let finds = |learner: Learner| {
            Situation::at(game.table())
                .is_none_or(|it| learner.choose(&it) == right || right == Move::PlayOn)
        };
        let is_taught =
            self.own_reason().is_some() || lesson.is_none_or(|it| finds(syllabus.learner(it)));
        let is_plain =
            lesson.is_none_or(|it| it.part() != Part::Game) && finds(Learner::new(syllabus.rules));
        let shows =
            self.run.attempt.slip.is_some() || !is_taught || !self.is_at_target() && !is_plain;
        (shows && game.stage() == Stage::Deciding).then_some(right)
    }

    /// What is taught, for as long as the step's point is still to come.
    pub fn teaching(&self) -> Option<Speech> {
        let is_ahead =
            usize::from(self.run.attempt.made) <= self.script().map_or(0, |it| it.target);
        let teaching = self.step().filter(|it| it.told && is_ahead)?.teaching?;
        Some(words::teaching(teaching, self.unit()?, &self.material.syllabus))
    }

    pub fn can_remind(&self) -> bool {
        let is_untold = self.step().is_some_and(|it| it.teaching.is_some() && !it.told);
        is_untold
            && self.run.attempt.slip.is_none()
            && (self.is_at_target() || self.run.attempt.made == 0)
    }

    /// What the player is asked, if the cards do not say.
    pub fn prompt(&self) -> Option<Message> {
        if let Some(question) = self.question() {
            // A count to carry on from must be known before the cards come.
            return (self.is_waiting() || self.is_counting()).then(|| question.prompt.clone());
        }
        let count = self.script()?.count.filter(|_| self.is_at_target());
        let count = count.map(|(_, count)| {
            msg!(
                "ask-at-count",
                count = signed(count.into(), 0),
                balanced = self.material.syllabus.system.is_balanced()
            )
        });
        let guided = self.shown_move().map(|it| msg!("ask-guided", play = move_name(it)));
        count.or(guided).or(self.teaching().is_none().then(|| msg!("ask-move")))
    }

    /// Whether the last answer was right, and what there is to say about it.
    pub fn verdict(&self) -> Option<(bool, Message)> {
        let (staged, Attempt { made, slip, .. }) = (self.staged.as_ref()?, self.run.attempt);
        let script = match &staged.challenge {
            Challenge::Hand(script) => script,
            Challenge::Question(Question { reason, .. }) if self.is_guess() => {
                return (made > 0).then(|| (true, reason.clone()));
            }
            Challenge::Question(Question { reason, .. }) => {
                let words = msg!("train-verdict", right = slip.is_none(), lesson = reason);
                return (made > 0).then_some((slip.is_none(), words));
            }
        };
        if let Some(slip) = slip {
            let reason = self.own_reason().or_else(|| staged.rebuttal(slip));
            let words = msg!("verdict-slip", play = move_name(self.right_move()?));
            return Some((false, words::together([words].into_iter().chain(reason))));
        }
        let last = script.moves.get(usize::from(made).checked_sub(1)?)?;
        let net = staged.game.scene().seats.first().and_then(|seat| seat.net());
        let is_unlucky = net.is_some_and(|net| net.hundredths() < 0) && *last != Move::Surrender;
        let right = msg!("verdict-right", play = move_name(*last));
        Some((
            true,
            words::together([right].into_iter().chain(is_unlucky.then(|| msg!("verdict-unlucky")))),
        ))
    }

    /// The coach knows nothing of a count that was only stated.
    pub fn own_reason(&self) -> Option<Message> {
        self.script()?
            .count
            .filter(|_| self.is_at_target())
            .map(|it| words::index_rule(&it.0, &self.material.syllabus))
    }

    /// Makes a right move, or holds up a wrong one. Returns what it proves.
    pub fn play(
        &mut self,
        play: Move,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<Option<Evidence>, Message> {
        let (Some(staged), Some(right), true) =
            (&self.staged, self.right_move(), self.is_waiting())
        else {
            return Ok(None);
        };
        let table = staged.game.table();
        table.check(play).map_err(refusal)?;
        let aided = self.shown_move().is_some() || self.teaching().is_some();
        let is_charted = self.script().is_some_and(|it| it.count.is_none());
        let evidence = Evidence::at(&self.material.syllabus.chart, table, play)
            .filter(|_| is_charted && !aided);
        if play == right {
            let attempt = &mut self.run.attempt;
            (attempt.made, attempt.slip) = (attempt.made + 1, None);
            self.staged.iter_mut().for_each(|it| it.advice = None);
            self.at_table(TableAction::Confirm(play), settings, cues);
        } else {
            let elsewhere = Situation::at(table).filter(|_| !self.is_at_target());
            self.slip(
                play as u8,
                elsewhere.map(|it| Topic::of(&it, &self.material.syllabus.chart)),
            );
            cues.push(Cue::Play(Sound::Refusal));
        }
        Ok(evidence)
    }

    pub fn choose(&mut self, choice: usize, settings: &Settings, cues: &mut Vec<Cue>) {
        let open = self.question().filter(|it| self.is_waiting() && choice < it.choices.len());
        let Some(is_right) = open.map(|it| it.right == choice) else { return };
        if !is_right {
            self.slip(choice as u8, None);
        }
        self.run.attempt.made = 1;
        cues.push(Cue::Play(if is_right || self.is_guess() {
            Sound::Chips
        } else {
            Sound::Refusal
        }));
        if let Some(staged) = &mut self.staged {
            Rc::make_mut(&mut staged.game).show.held_at = Some(staged.end);
        }
        self.at_table(TableAction::Advance, settings, cues);
    }

    /// A step's first slip brings another of its kind, or of the `other` topic that it was in.
    fn slip(&mut self, choice: u8, other: Option<Topic>) {
        self.run.attempt.slip = Some(choice);
        if self.is_guess() || std::mem::replace(&mut self.run.attempt.missed, true) {
            return;
        }
        if self.run.activity != Activity::Placement && self.run.misses() < MOST_ADDED {
            let chart = &self.material.syllabus.chart;
            let like = plan::another(&self.run.steps[0], self.unit(), chart, &mut self.random());
            // The very same hand or pair of tables at once would only be copied.
            let is_same = like.topic == self.run.steps[0].topic
                && (self.script().is_some() || matches!(like.topic, Topic::Tables(_)));
            let gap = if is_same { 3 } else { 1 };
            self.run.steps.insert(gap.min(self.run.steps.len()), other.map_or(like, Step::plain));
        }
    }

    /// Leaves an answered step, and returns the lessons that are now proved.
    pub fn go_on(&mut self, settings: &Settings, cues: &mut Vec<Cue>) -> Vec<Lesson> {
        let is_clean = !std::mem::take(&mut self.run.attempt).missed;
        let mut proved = self.run.steps.remove(0).proves;
        if !is_clean {
            let lost = std::mem::take(&mut proved);
            self.run.steps.iter_mut().for_each(|step| step.proves.retain(|it| !lost.contains(it)));
        }
        proved.retain(|it| self.run.steps.iter().all(|step| !step.proves.contains(it)));
        self.run.taken = self.run.taken.saturating_add(1);
        self.run.right = self.run.right.saturating_add(is_clean.into());
        if self.is_cut_short() {
            self.run.steps.clear();
        }
        self.stage(settings, cues);
        proved
    }
}
