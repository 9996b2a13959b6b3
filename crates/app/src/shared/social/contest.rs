//! A game that people can play with the same cards, and then compare.

use serde::de::DeserializeOwned;

use super::{Comparison, DealId, GameInfo, Playthrough, Summary};
use crate::prelude::*;

/// A value that is ready, or that the worker must find.
pub enum Deferred<T> {
    Ready(T),
    Pending(JobRequest<T>),
}

/// A model that can be a daily and a challenge. [`Attempts`](super::attempts::Attempts) holds it.
pub trait Contest: Model {
    const GAME_INFO: GameInfo;

    /// What a replay finds out about a game.
    type Replayed: Serialize + DeserializeOwned + 'static;
    /// It has no answer unless the choices are legal, and play the game exactly to its end.
    type Replay: Job<Answer = Option<Self::Replayed>>;

    /// None if this game has no such cards.
    fn begin(deal: &DealId) -> Option<Deferred<Self>>;

    /// Whether the action keeps to these cards, and leaves a finished game as it is.
    fn allows(&self, action: &Self::Action) -> bool;

    fn is_finished(&self) -> bool;

    /// What a finished game needs from the worker before it has a score.
    fn grading(&self) -> Option<JobRequest<Self::Action>> {
        None
    }

    /// As JSON that [`GameInfo::summarize`] reads.
    fn score(&self) -> Option<String>;

    fn playthrough(&self) -> Playthrough;

    /// Plays these cards with any choices.
    fn replay(&self, choices: &[u8]) -> Self::Replay;

    /// The result of any finished game with these cards.
    fn summary(side: PlayedGame<Self>) -> Summary;

    /// `own` is None while this game is not finished. None if it cannot be compared so far.
    fn compare(&self, own: Option<PlayedGame<Self>>, other: PlayedGame<Self>)
    -> Option<Comparison>;

    /// The level and the rules, as an invitation names them.
    fn conditions(&self) -> Vec<Message>;
}

/// One player's game: what its replay found, and what was played.
pub type PlayedGame<'a, G> = (&'a <G as Contest>::Replayed, &'a Playthrough);
