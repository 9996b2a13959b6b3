//! The state of the drills, and what each action does to it.

use std::rc::Rc;

use baize::blackjack::{Chart, Indices, Rules};
use baize::cards::{Random, Seed};

use super::exercises::{self, Exercise, Shows};
use super::inheritance;
use super::training::{self, Drill, Hands, Training};
use crate::blackjack::mastery::Evidence;
use crate::blackjack::method;
use crate::shared::cards::card_name;
use crate::shared::clock::Time;
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::{Message, number};
use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Opened, SaveError, SaveKey};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

/// What the worker has worked out for a drill.
#[derive(Clone, Debug, Default)]
pub enum Knowledge {
    /// Counting needs none.
    #[default]
    None,
    Chart(Rc<Chart>),
    Indices(Rc<Indices>),
}

#[derive(Clone, Default)]
pub struct Trainer {
    pub training: Training,
    pub exercise: Option<Exercise>,
    pub given: Option<usize>,
    /// How many of the running count's cards have been turned, and one more once they are gone.
    pub flipped: usize,
    pub beat: u32,
    /// What the exercise came from.
    knowledge: Knowledge,
    /// When the first card was turned; after the last, how long they all took. In milliseconds.
    clock: f64,
    /// Since when the drill has been out of sight.
    left_at: Option<f64>,
    minus_typed: bool,
    /// An answer on its way to the mastery record, with the cells that were missed before it.
    unfiled: Option<(Evidence, Vec<u16>)>,
}

#[derive(Clone, Debug)]
pub enum Action {
    SetDrill(Drill),
    SetHands(Hands),
    SetSpeed(Option<u32>),
    Next(Rules, Knowledge, Seed),
    Flip(f64),
    /// The drill has come into sight or gone out of it, at this time.
    Watch(bool, f64),
    Give(usize),
    Type(char),
}

impl Trainer {
    pub fn cards_left(&self) -> bool {
        let shows = self.exercise.as_ref().map(|exercise| &exercise.shows);
        matches!(shows, Some(Shows::Cards(cards)) if self.flipped <= cards.len())
    }

    pub fn flash_pause(&self) -> Option<u32> {
        self.training.card_ms.filter(|_| self.flipped > 0 && self.cards_left())
    }

    pub fn is_right(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| self.given == Some(exercise.right))
    }

    /// Whether the next exercise comes without being asked for.
    pub fn moves_on(&self) -> bool {
        self.is_right() && self.training.drill != Drill::RunningCount
    }

    pub fn verdict(&self) -> Message {
        let lesson = self.exercise.as_ref().map(|it| it.lesson.clone()).unwrap_or_default();
        let verdict = msg!("train-verdict", right = self.is_right(), lesson = lesson);
        let is_timed =
            self.training.drill == Drill::RunningCount && self.training.card_ms.is_none();
        let time = is_timed.then(|| msg!("seconds", number = number(self.clock / 1000.0, 1)));
        Message::Joined([verdict].into_iter().chain(time).collect(), " ")
    }

    fn give(&mut self, place: usize, cues: &mut Vec<Cue>) {
        let Some(exercise) =
            self.exercise.as_ref().filter(|_| self.given.is_none() && !self.cards_left())
        else {
            return;
        };
        let (right, drill) = (place == exercise.right, self.training.drill);
        let play = exercise.answers[place].play;
        match (exercise.question, exercise.situation.zip(play), &self.knowledge) {
            (Some(question), Some((hand, play)), Knowledge::Chart(chart)) => {
                let evidence = Evidence::of(chart, &hand, play);
                self.unfiled = evidence.map(|it| (it, self.training.missed_cells()));
                if let Some(charted) = chart.cell_for(hand.cards, hand.row(), hand.up) {
                    self.training.answer_move(question, charted, play);
                }
            }
            (Some(question), ..) => self.training.answer_question(question, (!right).then_some(0)),
            (None, ..) => self.training.answer(drill, right),
        }
        if right && drill == Drill::RunningCount && self.training.card_ms.is_none() {
            let (time, best) = (self.clock as u32, &mut self.training.best_deck_ms);
            *best = Some(best.map_or(time, |best| best.min(time)));
        }
        self.given = Some(place);
        cues.extend([
            Cue::Play(if right { Sound::Win } else { Sound::Loss }),
            Cue::Say(self.verdict()),
        ]);
    }
}

impl Model for Trainer {
    type Action = Action;

    const KEY: SaveKey = training::KEY;

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(Opened::Whole(Self { training: Training::open(data)?, ..Self::default() }))
    }

    fn save(&self) -> String {
        self.training.save()
    }

    fn file(&mut self, storage: &mut Storage, now: Time) {
        if let (Some((evidence, misses)), Knowledge::Chart(chart)) =
            (self.unfiled.take(), &self.knowledge)
        {
            inheritance::note(storage, chart, misses, &[evidence], now.day());
        }
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        self.beat += 1;
        match action {
            Action::SetDrill(drill) => (self.training.drill, self.exercise) = (drill, None),
            Action::SetHands(hands) => (self.training.hands, self.exercise) = (hands, None),
            Action::SetSpeed(ms) => (self.training.card_ms, self.exercise) = (ms, None),
            Action::Next(rules, knowledge, seed) => {
                let (random, system) = (&mut Random::new(seed), &method::system(settings));
                self.exercise = match (self.training.drill, &knowledge) {
                    (_, Knowledge::Chart(chart)) => {
                        exercises::strategy(&self.training, &rules, chart, random)
                    }
                    (_, Knowledge::Indices(indices)) => {
                        exercises::deviation(&self.training, indices, system, random)
                    }
                    (Drill::TrueCount, _) => Some(exercises::true_count(
                        self.exercise.as_ref(),
                        rules.decks,
                        system,
                        random,
                    )),
                    (Drill::Strategy | Drill::Deviations, Knowledge::None) => None,
                    (Drill::RunningCount, Knowledge::None) => Some(exercises::running_count(
                        if self.training.card_ms.is_some() { 20 } else { 51 },
                        system,
                        random,
                    )),
                };
                (self.knowledge, self.given, self.flipped) = (knowledge, None, 0);
                cues.extend(
                    self.exercise
                        .iter()
                        .filter(|_| !self.cards_left())
                        .map(|it| Cue::Say(it.prompt.clone())),
                );
            }
            Action::Flip(now) if self.cards_left() => {
                let Some(Exercise { shows: Shows::Cards(cards), prompt, .. }) = &self.exercise
                else {
                    return Ok(());
                };
                let card = cards.get(self.flipped);
                self.clock = match card {
                    Some(_) if self.flipped == 0 => now,
                    Some(_) => self.clock,
                    None => now - self.clock,
                };
                cues.extend([
                    Cue::Play(Sound::Card),
                    Cue::Say(card.map_or_else(|| prompt.clone(), |&it| card_name(it))),
                ]);
                self.flipped += 1;
            }
            Action::Flip(_) => {}
            Action::Watch(false, now) => self.left_at = Some(now),
            Action::Watch(true, now) => {
                let left_at = self.left_at.take().filter(|_| self.cards_left());
                self.clock += left_at.map_or(0.0, |left_at| now - left_at);
            }
            Action::Give(place) => {
                self.minus_typed = false;
                self.give(place, cues);
            }
            Action::Type('-') => self.minus_typed = true,
            Action::Type(key) => {
                let keys = format!(
                    "{}{key}",
                    if std::mem::take(&mut self.minus_typed) { "-" } else { "" }
                );
                let answers = self.exercise.iter().flat_map(|exercise| &exercise.answers);
                if let Some(place) = answers.into_iter().position(|answer| answer.keys == keys) {
                    self.give(place, cues);
                }
            }
        }
        Ok(())
    }
}
