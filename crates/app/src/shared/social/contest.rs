//! A game that people can play with the same cards, and then compare.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::challenge::{DealId, Performance};
use super::summary::{Comparison, GameInfo, Summary};
use crate::shared::job::{Job, JobRequest};
use crate::shared::message::Message;
use crate::shared::store::Model;

/// Something that is at hand, or that the worker must find.
pub enum Coming<T> {
    Now(T),
    After(JobRequest<T>),
}

impl<T: 'static> Coming<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U + 'static) -> Coming<U> {
        match self {
            Self::Now(it) => Coming::Now(change(it)),
            Self::After(errand) => Coming::After(errand.map(change)),
        }
    }
}

pub trait Contest: Model {
    const GAME_INFO: GameInfo;

    /// How some choices went.
    type Replayed: Serialize + DeserializeOwned + 'static;
    /// It has no answer unless the choices are legal, and play the game exactly to its end.
    type Replay: Job<Answer = Option<Self::Replayed>>;

    /// None if the occasion names no cards of this game.
    fn begin(occasion: &DealId) -> Option<Coming<Self>>;

    /// Whether the action keeps to these cards, and leaves a finished game as it is.
    fn allows(&self, action: &Self::Action) -> bool;

    fn is_finished(&self) -> bool;

    /// What a finished game needs from the worker before it has a score.
    fn grading(&self) -> Option<JobRequest<Self::Action>> {
        None
    }

    /// As JSON that the profile can summarise.
    fn score(&self) -> Option<String>;

    fn performance(&self) -> Performance;

    /// Plays these cards with any choices.
    fn replay(&self, choices: &[u8]) -> Self::Replay;

    /// The result of any finished game with these cards.
    fn summary(side: Side<Self>) -> Summary;

    /// `own` is None while this game is not finished. None if it cannot be compared so far.
    fn compare(&self, own: Option<Side<Self>>, other: Side<Self>) -> Option<Comparison>;

    /// The level and the rules, as an invitation names them.
    fn conditions(&self) -> Vec<Message>;
}

/// One player's game, with its replay.
pub type Side<'a, G> = (&'a <G as Contest>::Replayed, &'a Performance);
