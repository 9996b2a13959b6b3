//! The cells of a chart, in words.

use crate::blackjack::prelude::*;

pub fn card_label(points: u8) -> String {
    if points == 1 { "A".into() } else { points.to_string() }
}

pub fn row_name(row: Row) -> Message {
    match row {
        Row::Hard(total) => msg!("row-hard", total = total),
        Row::Soft(total) => msg!("row-soft", total = total),
        Row::Pair(points) => msg!("row-pair", points = points),
    }
}

pub fn cell_name(row: Row, up: u8) -> Message {
    msg!("cell-name", hand = row_name(row), up = card_label(up))
}

/// The best move and its first fallback.
pub fn moves(chart: &Chart, row: Row, up: u8) -> Vec<Move> {
    moves_on(2, chart, row, up)
}

pub fn moves_on(cards: u8, chart: &Chart, row: Row, up: u8) -> Vec<Move> {
    chart.cell_for(cards, row, up).map(|cell| cell.moves().take(2).collect()).unwrap_or_default()
}

pub fn advice(chart: &Chart, row: Row, up: u8) -> Message {
    in_words(&moves(chart, row, up))
}

pub fn in_words(moves: &[Move]) -> Message {
    match *moves {
        [first, second] => msg!("cell-else", first = move_name(first), second = move_name(second)),
        ref only => only.first().copied().map(move_name).unwrap_or_default(),
    }
}

/// The rows that so many cards play otherwise than two, against some up card.
pub fn rows_changed_by(cards: u8, chart: &Chart) -> impl Iterator<Item = Row> {
    Row::all().filter(move |&row| (1..=10).any(|up| chart.exception(cards, row, up).is_some()))
}

/// Neighboring rows that are played alike against every card, and so share a line of the chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub rows: Vec<Row>,
    /// How many cards its hands have.
    pub cards: u8,
}

impl Band {
    pub fn merged(cards: u8, chart: &Chart, rows: &[Row]) -> Vec<Self> {
        let plays = |row| Chart::UP_CARDS.map(|up| moves_on(cards, chart, row, up));
        let follows = |a, b| Row::all().skip_while(|&it| it != a).nth(1) == Some(b);
        rows.chunk_by(|&a, &b| {
            (a, cards) != (Row::Soft(12), 2) && follows(a, b) && plays(a) == plays(b)
        })
        .map(|rows| Self { rows: rows.into(), cards })
        .collect()
    }

    /// As a chart writes it: `13–14`, `A,7` or `A,4–5`, and `2,2–3,3`. Long hands go by totals.
    pub fn label(&self) -> String {
        if self.cards > 2 {
            return self.totals();
        }
        let first = match self.rows[0] {
            Row::Hard(total) => total.to_string(),
            // Two aces that cannot be split, as a note under the chart says.
            Row::Soft(12) => "A,A*".into(),
            Row::Soft(total) => format!("A,{}", card_label(total - 11)),
            Row::Pair(points) => format!("{0},{0}", card_label(points)),
        };
        match self.rows[..] {
            [] | [_] => first,
            [.., Row::Hard(total)] => format!("{first}–{total}"),
            [.., Row::Soft(total)] => format!("{first}–{}", card_label(total - 11)),
            [.., Row::Pair(points)] => format!("{first}–{0},{0}", card_label(points)),
        }
    }

    fn totals(&self) -> String {
        let total = |row: &Row| row.total().map_or(0, Total::best);
        match &self.rows[..] {
            [first, .., last] => format!("{}–{}", total(first), total(last)),
            rows => total(&rows[0]).to_string(),
        }
    }

    pub fn cell_name(&self, up: u8) -> Message {
        let hand = match self.rows[..] {
            [first, .., last] => msg!("row-range", first = row_name(first), last = row_name(last)),
            _ => row_name(self.rows[0]),
        };
        let name = msg!("cell-name", hand = hand, up = card_label(up));
        if self.cards > 2 { msg!("cell-on-cards", cell = name, cards = self.cards) } else { name }
    }
}

/// Where the course deals hands of these cells.
pub fn drill_address(cells: &[u16]) -> String {
    let cells: Vec<String> = cells.iter().map(u16::to_string).collect();
    format!("#/blackjack/learn?drill={}", cells.join(","))
}
