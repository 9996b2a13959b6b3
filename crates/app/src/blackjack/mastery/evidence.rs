//! A move, graded against the chart.

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Chart, HandKind, Move, Table};
use serde::{Deserialize, Serialize};

use super::INSURANCE;

/// The mark of the chart's move. A wrong move is marked by its letter.
pub const RIGHT: char = '+';
/// The mark of a wrong move whose letter is not known.
pub const UNNAMED: char = '?';

/// One decision, as it bears on the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub cell: u16,
    /// The letter of the cell's best move.
    pub answer: char,
    /// Whether that move was open, on two cards.
    pub in_full: bool,
    /// The kind of hand, if that changed the move.
    #[serde(default, rename = "cards")]
    pub kind: Option<HandKind>,
    /// [`RIGHT`], or the wrong move's letter. None if the move proves nothing.
    pub mark: Option<char>,
}

impl Evidence {
    pub fn of(chart: &Chart, situation: &Situation, play: Move) -> Option<Self> {
        let row = situation.row();
        let up = situation.up;
        let answer = chart.cell(row, up)?.moves().next()?;
        let best = chart.choose_in(situation);
        let mark = if play == Move::PlayOn {
            // It shows only that the player would not surrender.
            (best == Move::Surrender).then_some(UNNAMED)
        } else {
            Some(if play == best { RIGHT } else { play.letter() })
        };
        let kind = chart.exceptional_kind(situation);
        let in_full = situation.cards == 2 && situation.allows(answer) && kind.is_none();
        Some(Self { cell: row.cell(up)?, answer: answer.letter(), in_full, kind, mark })
    }

    /// For the move that is about to be made at a table.
    pub fn at(chart: &Chart, table: &Table, play: Move) -> Option<Self> {
        if let Some(situation) = Situation::at(table) {
            return Self::of(chart, &situation, play);
        }
        let answer = Move::Decline.letter();
        let mark = Some(if play == Move::Decline { RIGHT } else { Move::Insure.letter() });
        Some(Self { cell: INSURANCE, answer, in_full: true, kind: None, mark })
    }

    /// The same, unless the answer was showing.
    pub fn unless(self, aided: bool) -> Self {
        if aided { Self { mark: None, ..self } } else { self }
    }
}

/// One cell of the table's statistics, which count every move for ever, aided or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub cell: u16,
    pub made: u32,
    pub missed: u32,
}
