//! Looking back over a game: replays, the move that lost it, and how a win compares.

use baize::game::History;
use baize::rouge_et_noir::{Board, Move};

use super::narration::past_move;
use crate::prelude::*;

/// A moment of a game, shown without changing the one in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    pub kind: ReplayKind,
    /// How many moves have been shown.
    pub at: usize,
    pub is_running: bool,
}

/// Whose moves a replay shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayKind {
    Played,
    /// Those that finish a routine game, which are only paced and have no controls.
    Finish,
    /// The solver's win.
    Solution,
}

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
    pub fn losing_move(&self, history: &History<Board>) -> Option<Move> {
        history.made().get(self.kept).copied()
    }

    pub fn text(&self, history: &History<Board>) -> Message {
        let play = self.losing_move(history).map(|play| past_move(&history.at(self.kept), play));
        let play = play.unwrap_or_default();
        msg!("solitaire-turning", number = self.kept + 1, play = play, proved = self.is_proved)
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
