//! A block of the chart in which one move is right.

use crate::blackjack::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    /// All of one kind.
    pub rows: Vec<Row>,
    pub ups: Vec<u8>,
    pub play: Move,
    /// It is about hands that have drawn: on two cards the chart has a better move.
    pub drawn: bool,
    /// For any but plain hands, it overrules the rest.
    pub kind: HandKind,
}

impl Block {
    pub fn of_cell(row: Row, up: u8, play: Move) -> Self {
        Self { rows: vec![row], ups: vec![up], play, drawn: false, kind: HandKind::PLAIN }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Row, u8)> {
        self.rows.iter().flat_map(|&row| self.ups.iter().map(move |&up| (row, up)))
    }

    pub fn is_of_pairs(&self) -> bool {
        matches!(self.rows[..], [Row::Pair(_), ..])
    }

    /// Whether it holds the hand, and its move is open.
    pub fn applies(&self, hand: &Situation) -> bool {
        let row = if self.is_of_pairs() { hand.row() } else { hand.total_row() };
        self.rows.contains(&row)
            && self.ups.contains(&hand.up)
            && hand.allows(self.play)
            && (self.kind == HandKind::PLAIN || self.kind.includes(hand.kind))
    }
}

/// The chart's move on two cards; or on more, which can only hit or stand.
pub fn charted(chart: &Chart, row: Row, up: u8, drawn: bool) -> Option<Move> {
    chart.cell(row, up)?;
    Some(chart.choose(row, up, |play| !drawn || matches!(play, Move::Hit | Move::Stand)))
}

/// The points of every two cards that make a hand of this row, unless they are a pair to split.
pub fn openings(rules: &Rules, row: Row) -> impl Iterator<Item = [u8; 2]> {
    let all = (1..=10).flat_map(|first| (1..=10).map(move |second| [first, second]));
    all.filter(move |&cards| Situation::dealt(rules, cards, 2).row() == row)
}
