//! The state of the drills, what each action does to it, and what is due.

use std::mem;

use super::exercise::{About, Exercise, Shown};
use super::progress::{self, Drill, DrillProgress, Hands};
use super::{counting, deviations, strategy};
use crate::blackjack::mastery::Evidence;
use crate::blackjack::mastery::report::PracticeMoves;
use crate::blackjack::prelude::*;
use crate::blackjack::study::jobs::{DeriveIndices, DrawChart};
use crate::shared::cards::card_name;

/// The name of the job for the chart or the indices, whichever the drill needs.
pub const PREPARING: &str = "drill";
/// A right answer moves on by itself after this long.
const PRAISE_MS: u32 = 700;
/// How many cards are counted at a set speed, and the most in a timed deck.
const FLASHED_CARDS: usize = 20;
const TIMED_CARDS: usize = 51;

/// What is drilled: the rules of the player's table, and how they count.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub method: Method,
}

#[derive(Clone, Default)]
pub struct Drills {
    pub progress: DrillProgress,
    /// None until the page has said.
    pub setup: Option<Setup>,
    chart: Option<Rc<Chart>>,
    indices: Option<Rc<Indices>>,
    pub exercise: Option<Exercise>,
    /// The place of the answer that the player gave.
    pub given: Option<usize>,
    /// How many of the running count's cards have been turned, and one more once they are gone.
    pub flipped: usize,
    /// When the first card was turned; after the last, how long they all took.
    clock_ms: f64,
    hidden_since_ms: Option<f64>,
    minus_typed: bool,
    /// Rises with every action, which starts the timers over.
    step: u32,
}

/// Times are in milliseconds, on a steady clock.
#[derive(Clone, Debug)]
pub enum Action {
    SetUp(Setup),
    ChartDrawn(Rc<Chart>),
    IndicesDerived(Rc<Indices>),
    SetDrill(Drill),
    SetHands(Hands),
    SetSpeed(Option<u32>),
    Next(Seed),
    /// Turns the running count's next card.
    Flip(f64),
    /// The drill has come into sight or gone out of it.
    SetInSight(bool, f64),
    Give(usize),
    Type(char),
}

impl Drills {
    /// The running count's cards, for as long as any is still to be turned or is on show.
    pub fn cards_being_turned(&self) -> Option<&[Card]> {
        match &self.exercise.as_ref()?.shown {
            Shown::Cards(cards) if self.flipped <= cards.len() => Some(cards),
            Shown::Cards(_) | Shown::Hand(..) | Shown::Tray { .. } => None,
        }
    }

    pub fn is_turning(&self) -> bool {
        self.cards_being_turned().is_some()
    }

    pub fn is_right(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| self.given == Some(exercise.answers.right))
    }

    /// Whether the next exercise comes without being asked for.
    pub fn moves_on(&self) -> bool {
        self.is_right() && self.progress.drill != Drill::RunningCount
    }

    /// Whether the deviations drill has nothing to ask.
    pub fn lacks_indices(&self) -> bool {
        self.progress.drill == Drill::Deviations
            && self.indices.as_ref().is_some_and(|indices| indices.all().is_empty())
    }

    fn is_timed(&self) -> bool {
        self.progress.drill == Drill::RunningCount && self.progress.card_ms.is_none()
    }

    pub fn verdict(&self) -> Message {
        let lesson = self.exercise.as_ref().map(|it| it.explanation.clone()).unwrap_or_default();
        let mut sentences = vec![msg!("train-verdict", right = self.is_right(), lesson = lesson)];
        if self.is_timed() {
            sentences.push(msg!("seconds", number = number(self.clock_ms / 1000.0, 1)));
        }
        Message::Joined(sentences, " ")
    }

    /// The job whose answer the drill still lacks.
    fn preparation(&self, Setup { rules, method }: &Setup) -> Option<JobRequest<Action>> {
        match self.progress.drill {
            Drill::Strategy if self.chart.is_none() => {
                Some(JobRequest::new(&DrawChart(*rules), |chart| Action::ChartDrawn(chart.into())))
            }
            Drill::Deviations if self.indices.is_none() => {
                let job = DeriveIndices(*rules, method.clone());
                Some(JobRequest::new(&job, |indices| Action::IndicesDerived(indices.into())))
            }
            Drill::Strategy | Drill::Deviations | Drill::RunningCount | Drill::TrueCount => None,
        }
    }

    fn set_up(&mut self, setup: Setup) {
        let Some(old) = self.setup.replace(setup.clone()) else { return };
        if old.rules != setup.rules {
            self.chart = None;
        }
        if old.method != setup.method {
            self.exercise = None;
        }
        self.indices = None;
    }

    fn next_exercise(&self, random: &mut Random) -> Option<Exercise> {
        let Setup { rules, method: Method { system, .. } } = self.setup.as_ref()?;
        match self.progress.drill {
            Drill::Strategy => {
                strategy::exercise(&self.progress, rules, self.chart.as_ref()?, random)
            }
            Drill::Deviations => {
                deviations::exercise(&self.progress, self.indices.as_ref()?, system, random)
            }
            Drill::RunningCount => {
                let cards = if self.is_timed() { TIMED_CARDS } else { FLASHED_CARDS };
                Some(counting::running_count(cards, system, random))
            }
            Drill::TrueCount => {
                Some(counting::true_count(self.exercise.as_ref(), rules.decks, system, random))
            }
        }
    }

    fn say_prompt(&self, cues: &mut Vec<Cue>) {
        if let Some(exercise) = &self.exercise
            && !self.is_turning()
        {
            cues.push(Cue::Say(exercise.prompt.clone()));
        }
    }

    fn flip(&mut self, now_ms: f64, cues: &mut Vec<Cue>) {
        let Some(cards) = self.cards_being_turned() else { return };
        cues.push(Cue::Play(Sound::Card));
        match cards.get(self.flipped) {
            Some(&card) => cues.push(Cue::Say(card_name(card))),
            None => self.clock_ms = now_ms - self.clock_ms,
        }
        if self.flipped == 0 {
            self.clock_ms = now_ms;
        }
        self.flipped += 1;
        self.say_prompt(cues);
    }

    fn give(&mut self, place: usize, cues: &mut Vec<Cue>) {
        self.minus_typed = false;
        let Some(Exercise { answers, about, .. }) = &self.exercise else { return };
        if self.given.is_some() || self.is_turning() {
            return;
        }
        let is_right = place == answers.right;
        match (about, answers.all[place].play) {
            (About::Move { question, hand, chart }, Some(play)) => {
                let moves = Evidence::of(chart, hand, play).into_iter().collect();
                let misses = self.progress.missed_cells();
                cues.push(Cue::report(PracticeMoves::new(chart, moves).after_drill_misses(misses)));
                if let Some(charted) = chart.cell_as(hand.kind, hand.row(), hand.up) {
                    self.progress.answer_move(*question, charted, play);
                }
            }
            (About::Move { question, .. } | About::Deviation(question), _) => {
                self.progress.answer_question(*question, (!is_right).then_some(0));
            }
            (About::DecksLeft | About::Count, _) => {
                self.progress.answer(self.progress.drill, is_right);
            }
        }
        if is_right && self.is_timed() {
            let best = self.progress.best_deck_ms.unwrap_or(u32::MAX);
            self.progress.best_deck_ms = Some(best.min(self.clock_ms as u32));
        }
        self.given = Some(place);
        cues.push(Cue::Play(if is_right { Sound::Win } else { Sound::Loss }));
        cues.push(Cue::Say(self.verdict()));
    }

    fn type_key(&mut self, key: char, cues: &mut Vec<Cue>) {
        let sign = if mem::replace(&mut self.minus_typed, key == '-') { "-" } else { "" };
        let keys = format!("{sign}{key}");
        let Some(exercise) = &self.exercise else { return };
        if let Some(place) = exercise.answers.all.iter().position(|answer| answer.keys == keys) {
            self.give(place, cues);
        }
    }
}

impl Model for Drills {
    type Action = Action;

    const KEY: SaveKey = progress::KEY;

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(Opened::Whole(Self { progress: serde_json::from_str(data)?, ..Self::default() }))
    }

    fn save(&self) -> String {
        to_json(&self.progress)
    }

    fn adopt(&mut self, saved: Self) {
        let Self { setup, chart, indices, .. } = mem::take(self);
        *self = Self { setup, chart, indices, ..saved };
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = Due::default();
        let Some(setup) = &self.setup else { return due };
        if let Some(job) = self.preparation(setup) {
            due.job(PREPARING, job);
        } else if self.exercise.is_none() && !self.lacks_indices() {
            due.timer_with("next", self.step, 0, |ring| Action::Next(ring.entropy()));
        }
        if !conditions.is_visible || conditions.has_dialog {
            return due;
        }
        if self.moves_on() {
            due.timer_with("next", self.step, PRAISE_MS, |ring| Action::Next(ring.entropy()));
        }
        if let Some(card_ms) = self.progress.card_ms
            && self.flipped > 0
            && self.is_turning()
        {
            due.timer_with("flip", self.step, card_ms, |ring| Action::Flip(ring.now_ms));
        }
        due
    }

    fn reduce(&mut self, action: Action, _: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.step += 1;
        if let Action::SetDrill(_) | Action::SetHands(_) | Action::SetSpeed(_) = action {
            self.exercise = None;
        }
        match action {
            Action::SetUp(setup) => self.set_up(setup),
            Action::ChartDrawn(chart) => self.chart = Some(chart),
            Action::IndicesDerived(indices) => self.indices = Some(indices),
            Action::SetDrill(drill) => self.progress.drill = drill,
            Action::SetHands(hands) => self.progress.hands = hands,
            Action::SetSpeed(card_ms) => self.progress.card_ms = card_ms,
            Action::Next(seed) => {
                self.exercise = self.next_exercise(&mut Random::new(seed));
                self.given = None;
                self.flipped = 0;
                self.say_prompt(cues);
            }
            Action::Flip(now_ms) => self.flip(now_ms, cues),
            Action::SetInSight(false, now_ms) => self.hidden_since_ms = Some(now_ms),
            Action::SetInSight(true, now_ms) => {
                if let Some(since_ms) = self.hidden_since_ms.take()
                    && self.is_turning()
                {
                    self.clock_ms += now_ms - since_ms;
                }
            }
            Action::Give(place) => self.give(place, cues),
            Action::Type(key) => self.type_key(key, cues),
        }
        Ok(())
    }
}
