//! A lesson, test or drill in progress: its current step on a table, and what an answer does.

use std::mem;

use baize::blackjack::tournament::{Bets, SeenBet};
use baize::blackjack::{Advice, Table as Engine};

use super::lesson::{Activity, Lesson};
use super::plan;
use super::run::{Attempt, Run};
use super::syllabus::Unit;
use super::task::{Goal, Material, Question, Script, Task};
use super::topic::{Step, Topic};
use crate::blackjack::mastery::Evidence;
use crate::blackjack::mastery::report::PracticeMoves;
use crate::blackjack::odds::Advise;
use crate::blackjack::prelude::*;
use crate::blackjack::table::seats::{Controller, Seat, Seats};
use crate::blackjack::table::{self, Table};

/// The name of the job that finds the reason for a move that was missed.
pub const EXPLAINING: &str = "explain";
/// No more steps than this are added for mistakes, so that a hard lesson still ends.
const MOST_ADDED: u32 = 6;

#[derive(Clone)]
pub struct ActiveLesson {
    pub material: Rc<Material>,
    pub run: Run,
    /// None once every step is taken.
    dealt: Option<DealtStep>,
    /// The coach's advice on the move that the player has just missed.
    pub(super) advice: Option<Advice>,
}

#[derive(Clone)]
struct DealtStep {
    table: Table,
    goal: Goal,
    /// How many events are shown once the player has answered.
    shown_after: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A move reaches the table only if it is the right one.
    Table(table::Action),
    /// Answers a question.
    Choose(usize),
    /// Asks for the lesson's rule.
    Remind,
    Explain(Box<Advice>),
}

impl DealtStep {
    /// With what the player has already done made again.
    fn new(task: Task, attempt: Attempt, previous: Option<&Table>) -> Option<Self> {
        let Task { engine, prelude, shown_before, shown_after, goal } = task;
        let mut table = match &goal {
            Goal::Question(Question { position: Some(bets), .. }) => heads_up(engine, bets),
            Goal::Question(_) | Goal::Hand(_) => Table::solo(engine),
        };
        if let Some(mut moves) = prelude {
            if let Goal::Hand(script) = &goal {
                moves.extend(script.moves.get(..attempt.made.into())?);
            }
            table.replay(&moves).ok()?;
        }
        let mut table = table.following(previous);
        table.stop_after(if attempt.made == 0 { shown_before } else { shown_after });
        Some(Self { table, goal, shown_after })
    }
}

/// A rival who has bet, and you.
fn heads_up(engine: Engine, bets: &Bets) -> Table {
    let mut seats = Seats::empty();
    let bet = if let SeenBet::Open(bet) = bets.of(0) { bet } else { Chips::ZERO };
    seats[0] = Seat::new(Controller::Rival, bet);
    seats[1] = Seat::new(Controller::You, Chips::ZERO);
    Table::new(engine, seats, &|seat| bets.standings().chips(seat))
}

impl ActiveLesson {
    pub fn is_over(&self) -> bool {
        self.dealt.is_none()
    }

    pub fn table(&self) -> Option<&Table> {
        Some(&self.dealt.as_ref()?.table)
    }

    pub fn step(&self) -> Option<&Step> {
        self.run.steps.first()
    }

    /// None for the placement test, a refresher or a drill.
    pub fn unit(&self) -> Option<&Unit> {
        let Activity::Lesson(lesson) = self.run.activity else { return None };
        self.material.syllabus.unit(lesson)
    }

    pub fn script(&self) -> Option<&Script> {
        match &self.dealt.as_ref()?.goal {
            Goal::Hand(script) => Some(script),
            Goal::Question(_) => None,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.dealt.as_ref()?.goal {
            Goal::Question(question) => Some(question),
            Goal::Hand(_) => None,
        }
    }

    pub fn hides_totals(&self) -> bool {
        self.question().is_some_and(|question| question.hides_totals) && !self.is_answered()
    }

    /// Whether moves are made by hand signals.
    pub fn takes_signals(&self) -> bool {
        self.run.activity == Activity::Lesson(Lesson::Signals)
    }

    pub fn is_counting(&self) -> bool {
        self.step().is_some_and(|step| matches!(step.topic, Topic::Counting(_)))
    }

    pub fn is_answered(&self) -> bool {
        usize::from(self.run.attempt.made) >= self.script().map_or(1, |script| script.moves.len())
    }

    /// Whether an answer is due, and every card that it takes has been shown.
    pub fn is_waiting(&self) -> bool {
        !self.is_answered() && self.table().is_some_and(|table| table.coming().is_none())
    }

    pub fn right_move(&self) -> Option<Move> {
        self.script()?.moves.get(usize::from(self.run.attempt.made)).copied()
    }

    /// Whether the next move is the one that the step is about.
    pub(super) fn is_at_target(&self) -> bool {
        self.script().is_some_and(|script| script.target == usize::from(self.run.attempt.made))
    }

    pub fn new(run: Run, material: Rc<Material>, settings: &Settings, cues: &mut Vec<Cue>) -> Self {
        let mut lesson = Self { material, run, dealt: None, advice: None };
        lesson.deal(settings, cues);
        lesson
    }

    pub(super) fn due(&self, conditions: &Conditions) -> Due<Action> {
        let Some(table) = self.table() else { return Due::default() };
        let mut due = table.due(conditions).map(Action::Table);
        let lacks_reason =
            self.advice.is_none() && self.script().is_some() && self.index_rule().is_none();
        if self.run.attempt.mistake.is_some()
            && lacks_reason
            && let Some(decision) = table.decision()
        {
            due.job(
                EXPLAINING,
                JobRequest::new(&Advise(decision, None), |it| Action::Explain(it.into())),
            );
        }
        due
    }

    pub(super) fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Table(table::Action::Play { seat, play }) => {
                self.play(seat, play, settings, cues)?;
            }
            Action::Table(action) => self.at_table(action, settings, cues),
            Action::Choose(choice) => self.choose(choice, settings, cues),
            Action::Remind if self.can_remind() => self.run.steps[0].told = true,
            Action::Remind => {}
            Action::Explain(advice) => self.advice = Some(*advice),
        }
        Ok(())
    }

    /// Sets up the first step that can be dealt under these rules.
    pub(super) fn deal(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        self.advice = None;
        let previous = self.dealt.take().map(|step| step.table);
        while let Some(step) = self.step() {
            let mut task = Task::on(step.topic, &self.material, &mut self.run.random());
            // A test has no use for the rest of the hand.
            if let Some(Task { goal: Goal::Hand(script), .. }) = &mut task
                && self.run.activity == Activity::Placement
            {
                script.moves.truncate(script.target + 1);
            }
            self.dealt =
                task.and_then(|task| DealtStep::new(task, self.run.attempt, previous.as_ref()));
            if self.dealt.is_some() {
                break;
            }
            self.run.steps.remove(0);
            self.run.attempt = Attempt::default();
        }
        self.at_table(table::Action::Advance, settings, cues);
    }

    fn at_table(&mut self, action: table::Action, settings: &Settings, cues: &mut Vec<Cue>) {
        // The spoken log would give the totals away.
        let is_silent = self.hides_totals();
        let Some(dealt) = &mut self.dealt else { return };
        let mut told = Vec::new();
        // Only legal moves get this far.
        let _ = dealt.table.reduce(action, settings, &mut told);
        cues.extend(told.into_iter().filter(|cue| !is_silent || matches!(cue, Cue::Play(_))));
    }

    /// Makes a right move, or holds up a wrong one.
    fn play(
        &mut self,
        seat: usize,
        play: Move,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let (Some(table), Some(right)) = (self.table(), self.right_move()) else { return Ok(()) };
        if !table.awaits(seat) {
            return Ok(());
        }
        table.check(seat, play)?;
        let chart = &self.material.syllabus.chart;
        let is_aided = self.shown_move().is_some() || self.explanation().is_some();
        let is_by_chart = self.script().is_some_and(|script| script.count.is_none());
        if is_by_chart
            && !is_aided
            && let Some(evidence) = Evidence::at(chart, table.engine(), play)
        {
            cues.push(Cue::report(PracticeMoves::new(chart, vec![evidence])));
        }
        if play == right {
            self.run.attempt.made += 1;
            self.run.attempt.mistake = None;
            self.advice = None;
            self.at_table(table::Action::Play { seat, play }, settings, cues);
        } else {
            let hand = if self.is_at_target() { None } else { Situation::at(table.engine()) };
            self.miss(play as u8, hand.map(|hand| Topic::of(&hand, chart)));
            cues.push(Cue::Play(Sound::Refusal));
        }
        Ok(())
    }

    fn choose(&mut self, choice: usize, settings: &Settings, cues: &mut Vec<Cue>) {
        let Some(question) = self.question() else { return };
        if !self.is_waiting() || choice >= question.choices.len() {
            return;
        }
        let is_right = choice == question.right;
        if !is_right {
            self.miss(choice as u8, None);
        }
        self.run.attempt.made = 1;
        let sound = if is_right || self.run.is_guesswork() { Sound::Chips } else { Sound::Refusal };
        cues.push(Cue::Play(sound));
        if let Some(dealt) = &mut self.dealt {
            dealt.table.stop_after(dealt.shown_after);
        }
        self.at_table(table::Action::Advance, settings, cues);
    }

    /// A step's first mistake adds a step of its kind, or on the `other` topic that it was in.
    fn miss(&mut self, choice: u8, other: Option<Topic>) {
        self.run.attempt.mistake = Some(choice);
        if self.run.is_guesswork() || mem::replace(&mut self.run.attempt.missed, true) {
            return;
        }
        if self.run.activity == Activity::Placement || self.run.misses() >= MOST_ADDED {
            return;
        }
        let missed = &self.run.steps[0];
        let chart = &self.material.syllabus.chart;
        let like = plan::another(missed, self.unit(), chart, &mut self.run.random());
        // The very same hand or question at once would only be copied.
        let is_same = like.topic == missed.topic
            && (self.script().is_some()
                || matches!(like.topic, Topic::Tables(_) | Topic::Etiquette(_)));
        let gap = if is_same { 3 } else { 1 };
        self.run.steps.insert(gap.min(self.run.steps.len()), other.map_or(like, Step::plain));
    }
}
