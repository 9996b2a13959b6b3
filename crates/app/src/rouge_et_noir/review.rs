//! What the solver has to say of a game that is over.

use baize::game::History;
use baize::rouge_et_noir::{Board, Move};
use serde::{Deserialize, Serialize};

use super::narration::deed;
use crate::shared::message::Message;

/// Where a game stopped being winnable, as far as is known.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The moves after which a win is known. The next is the one in question.
    pub kept: usize,
    /// Whether the game is proved lost after that next one.
    pub is_proved: bool,
    /// From the start, by way of the moves kept.
    pub win: Vec<Move>,
}

impl TurningPoint {
    pub fn culprit(&self, history: &History<Board>) -> Option<Move> {
        history.made().get(self.kept).copied()
    }

    pub fn words(&self, history: &History<Board>) -> Message {
        let deed = self.culprit(history).map(|play| deed(&history.at(self.kept), play));
        msg!(
            "patience-turning",
            number = self.kept + 1,
            deed = deed.unwrap_or_default(),
            proved = self.is_proved
        )
    }
}

/// What a won game is compared with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Par {
    /// The solver's win, without idle moves.
    pub win: Vec<Move>,
    /// The solver has found none, and this is the player's own.
    pub is_own: bool,
    /// How many of the player's own moves could have been left out.
    pub idle: usize,
}
