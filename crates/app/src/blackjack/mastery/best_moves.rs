//! A chart in brief, for a page that has no odds engine.

use baize::blackjack::{Chart, Move, Row};
use serde::{Deserialize, Serialize};

use super::{INSURANCE, UNNAMED};

/// In place of the best move of a cell that the rules lack.
const NO_MOVE: char = '.';

/// The letter of each cell's best move, in the order of their numbers. Empty if they are unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestMoves(String);

impl BestMoves {
    pub fn of(chart: &Chart, has_insurance: bool) -> Self {
        let best_in = |cell| {
            let (row, up) = Row::of_cell(cell)?;
            chart.cell(row, up)?.moves().next()
        };
        let moves = (0..INSURANCE).map(best_in).chain([has_insurance.then_some(Move::Decline)]);
        Self(moves.map(|play| play.map_or(NO_MOVE, Move::letter)).collect())
    }

    pub fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// None for a cell that the rules lack.
    pub(super) fn get(&self, cell: u16) -> Option<char> {
        if self.is_unknown() {
            return Some(UNNAMED);
        }
        self.0.chars().nth(cell.into()).filter(|&letter| letter != NO_MOVE)
    }
}
