use std::rc::Rc;

use baize::blackjack::Rules;
use baize::cards::{Random, Seed};
use baize::jobs::Answer;
use baize::save::training::Training;
use baize::save::{Opened, SaveError};

use super::questions::{self, Question, Shows};
use crate::ui::format::number;
use crate::ui::platform::audio::Sound;
use crate::ui::room::Cue;
use crate::ui::store::Model;
use crate::ui::widgets::card::card_name;

/// How long each card shows. The choice after these is a whole deck, at the player's own pace.
pub const SPEEDS_MS: [u32; 4] = [1500, 1000, 700, 400];

#[derive(Clone, Copy, PartialEq)]
pub enum Drill {
    Strategy,
    RunningCount,
    TrueCount,
    Deviations,
}

#[derive(Clone, Default)]
pub struct Trainer {
    pub training: Training,
    pub question: Option<Question>,
    pub given: Option<usize>,
    /// How many of the running count's cards have been turned, and one more once they are gone.
    pub flipped: usize,
    pub beat: u32,
    /// The chart or the indices that the question came from.
    knowledge: Option<Rc<Answer>>,
    /// When the first card was turned; after the last, how long they all took. In milliseconds.
    clock: f64,
    minus_typed: bool,
}

#[derive(Clone)]
pub enum Action {
    /// A menu, and a place in it.
    Choose(usize, usize),
    Next(Rules, Option<Rc<Answer>>, Seed),
    Flip(f64),
    Give(usize),
    Type(char),
}

impl Trainer {
    pub fn drill(&self) -> Drill {
        [Drill::Strategy, Drill::RunningCount, Drill::TrueCount, Drill::Deviations]
            [usize::from(self.training.choices[0] % 4)]
    }

    fn speed(&self) -> Option<u32> {
        SPEEDS_MS.get(usize::from(self.training.choices[2])).copied()
    }

    fn cards_left(&self) -> bool {
        matches!(&self.question, Some(Question { shows: Shows::Cards(cards), .. }) if self.flipped <= cards.len())
    }

    pub fn flash_pause(&self) -> Option<u32> {
        self.speed().filter(|_| self.flipped > 0 && self.cards_left())
    }

    fn is_right(&self) -> bool {
        self.question.as_ref().is_some_and(|question| self.given == Some(question.right))
    }

    /// Whether the next question comes without being asked for.
    pub fn moves_on(&self) -> bool {
        self.is_right() && self.drill() != Drill::RunningCount
    }

    pub fn verdict(&self) -> String {
        let lesson = self.question.as_ref().map(|it| it.lesson.clone()).unwrap_or_default();
        let verdict = t!("train-verdict", right = self.is_right(), lesson = lesson);
        match (self.drill(), self.speed()) {
            (Drill::RunningCount, None) => {
                format!("{verdict} {}", t!("seconds", number = number(self.clock / 1000.0, 1)))
            }
            _ => verdict,
        }
    }

    fn give(&mut self, place: usize, cues: &mut Vec<Cue>) {
        let Some(question) =
            self.question.as_ref().filter(|_| self.given.is_none() && !self.cards_left())
        else {
            return;
        };
        let (right, drill) = (place == question.right, self.drill());
        match (question.cell, question.answers[place].play, self.knowledge.as_deref()) {
            (Some((row, up)), Some(play), Some(Answer::Chart(chart))) => {
                self.training.answer_cell(chart, row, up, play)
            }
            _ => self.training.score(drill as usize, right),
        }
        if right && drill == Drill::RunningCount && self.speed().is_none() {
            let time = (self.clock / 100.0) as u32;
            self.training.best_deck =
                Some(self.training.best_deck.map_or(time, |best| best.min(time)));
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

    const KEY: &str = "training";

    fn fresh() -> Self {
        Self::default()
    }

    fn open(data: &str) -> Result<Opened<Self>, SaveError> {
        Ok(Opened::Whole(Self { training: Training::open(data)?, ..Self::default() }))
    }

    fn save(&self) -> String {
        self.training.save()
    }

    fn reduce(&mut self, action: Action, cues: &mut Vec<Cue>) -> Result<(), String> {
        self.beat += 1;
        match action {
            Action::Choose(menu, place) => {
                (self.training.choices[menu], self.question, self.given) = (place as u8, None, None)
            }
            Action::Next(rules, knowledge, seed) => {
                let random = &mut Random::new(seed);
                self.question = match (self.drill(), knowledge.as_deref()) {
                    (_, Some(Answer::Chart(chart))) => {
                        questions::strategy(&self.training, chart, random)
                    }
                    (_, Some(Answer::Indices(indices))) => questions::deviation(indices, random),
                    (Drill::TrueCount, _) => {
                        Some(questions::true_count(self.question.as_ref(), rules.decks, random))
                    }
                    _ => Some(questions::running_count(
                        if self.speed().is_some() { 20 } else { 51 },
                        random,
                    )),
                };
                (self.knowledge, self.given, self.flipped) = (knowledge, None, 0);
                cues.extend(
                    self.question
                        .iter()
                        .filter(|_| !self.cards_left())
                        .map(|it| Cue::Say(it.prompt.clone())),
                );
            }
            Action::Flip(now) if self.cards_left() => {
                let Some(Question { shows: Shows::Cards(cards), prompt, .. }) = &self.question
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
            Action::Give(place) => self.give(place, cues),
            Action::Type('-') => self.minus_typed = true,
            Action::Type(key) => {
                let keys = format!(
                    "{}{key}",
                    if std::mem::take(&mut self.minus_typed) { "-" } else { "" }
                );
                let answers = self.question.iter().flat_map(|question| &question.answers);
                if let Some(place) = answers.into_iter().position(|answer| answer.keys == keys) {
                    self.give(place, cues);
                }
            }
        }
        Ok(())
    }
}
