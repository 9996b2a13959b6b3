//! The cells of a chart, in words.

use std::mem::discriminant;

use crate::blackjack::prelude::*;
use crate::blackjack::table::narration::move_key;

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

/// Its name in messages.
pub fn kind_id(kind: HandKind) -> &'static str {
    match kind {
        HandKind::Cards(_) => "cards",
        HandKind::BonusDraw(suiting) => ["mixed", "suited", "spades"][suiting as usize],
        HandKind::Token => "token",
        HandKind::Doubled => "doubled",
    }
}

/// Such as "with 4 cards" or "after a double". A title begins with a capital.
pub fn kind_name(kind: HandKind, is_title: bool) -> Message {
    let name = kind_id(kind);
    if is_title {
        msg!("kind-title", kind = name, cards = kind.cards())
    } else {
        msg!("kind-name", kind = name, cards = kind.cards())
    }
}

/// The name of a cell, for one kind of hand.
pub fn of_kind(cell: Message, kind: HandKind) -> Message {
    if kind == HandKind::PLAIN {
        return cell;
    }
    msg!("cell-of-kind", cell = cell, kind = kind_name(kind, false))
}

/// The best move and its first fallback.
pub fn moves(chart: &Chart, row: Row, up: u8) -> Vec<Move> {
    moves_on(HandKind::PLAIN, chart, row, up)
}

/// A rescue is always open where it is the move, so it needs no fallback.
pub fn moves_on(kind: HandKind, chart: &Chart, row: Row, up: u8) -> Vec<Move> {
    let most = if kind == HandKind::Doubled { 1 } else { 2 };
    chart.cell_as(kind, row, up).map(|cell| cell.moves().take(most).collect()).unwrap_or_default()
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

/// The rows that a kind of hand plays otherwise than the chart proper, against some up card.
pub fn rows_changed_by(kind: HandKind, chart: &Chart) -> impl Iterator<Item = Row> {
    Row::all().filter(move |&row| (1..=10).any(|up| chart.exception(kind, row, up).is_some()))
}

/// Neighboring rows that are played alike against every card, and so share a line of the chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub rows: Vec<Row>,
    pub kind: HandKind,
}

impl Band {
    pub fn merged(kind: HandKind, chart: &Chart, rows: &[Row]) -> Vec<Self> {
        let plays = |row| Chart::UP_CARDS.map(|up| moves_on(kind, chart, row, up));
        let follows = |a, b| Row::all().skip_while(|&it| it != a).nth(1) == Some(b);
        rows.chunk_by(|&a, &b| {
            let stands_alone =
                matches!(kind, HandKind::BonusDraw(_)) || (a, kind.cards()) == (Row::Soft(12), 2);
            let is_of_a_kind = discriminant(&a) == discriminant(&b);
            !stands_alone && is_of_a_kind && follows(a, b) && plays(a) == plays(b)
        })
        .map(|rows| Self { rows: rows.into(), kind })
        .collect()
    }

    /// As a chart writes it: `13–14`, `A,7` or `A,4–5`, and `2,2–3,3`. Long hands go by totals.
    pub fn label(&self) -> String {
        match (self.kind, &self.rows[..]) {
            (HandKind::BonusDraw(_), [Row::Hard(total)]) => {
                let low = 6 + u8::from(*total == 15);
                return format!("{low},{}", total - low);
            }
            (HandKind::Cards(3..) | HandKind::Doubled, _) => return self.totals(),
            (HandKind::Cards(_) | HandKind::BonusDraw(_) | HandKind::Token, _) => {}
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
        of_kind(msg!("cell-name", hand = hand, up = card_label(up)), self.kind)
    }
}

/// The letters of a cell's best move and of its fallback, such as `Dh`.
pub fn code(moves: &[Move]) -> String {
    let fallback = moves.get(1).map(|play| play.letter().to_ascii_lowercase());
    moves.first().map(|&play| move_key(play)).into_iter().chain(fallback).collect()
}

/// One of a chart's tables.
pub struct Section {
    pub title: Message,
    pub kind: HandKind,
    pub rows: Vec<Row>,
}

impl Section {
    /// The three of the chart proper.
    pub fn plain(chart: &Chart) -> [Self; 3] {
        let section = |title, is_wanted: fn(Row) -> bool| {
            let rows = Row::all().filter(|&row| is_wanted(row) && chart.cell(row, 2).is_some());
            Self { title, kind: HandKind::PLAIN, rows: rows.collect() }
        };
        [
            section(msg!("strategy-hard"), |row| matches!(row, Row::Hard(_))),
            section(msg!("strategy-soft"), |row| matches!(row, Row::Soft(..21))),
            section(msg!("strategy-pairs"), |row| matches!(row, Row::Pair(_))),
        ]
    }

    /// Those of the rows that other kinds of hand play otherwise.
    pub fn further(chart: &Chart, rules: &Rules) -> Vec<Self> {
        let mut sections = Vec::new();
        for &kind in &chart.kinds()[1..] {
            let mut add = |title, is_wanted: fn(&Row) -> bool| {
                let rows = rows_changed_by(kind, chart).filter(is_wanted).collect();
                sections.push(Self { title, kind, rows });
            };
            match kind {
                HandKind::Cards(cards) => {
                    let more = rules.charlie.is_none() && cards == chart.longest();
                    let title =
                        |soft| msg!("strategy-long", soft = soft, cards = cards, more = more);
                    add(title(false), |row| matches!(row, Row::Hard(_)));
                    add(title(true), |row| matches!(row, Row::Soft(_)));
                }
                // Once a hand has doubled, a soft total is played like a hard one.
                HandKind::Doubled => add(kind_name(kind, true), |row| matches!(row, Row::Hard(_))),
                HandKind::BonusDraw(_) | HandKind::Token => add(kind_name(kind, true), |_| true),
            }
        }
        sections.retain(|section| !section.rows.is_empty());
        sections
    }

    pub fn bands(&self, chart: &Chart) -> Vec<Band> {
        Band::merged(self.kind, chart, &self.rows)
    }
}

/// Where the course deals hands of these cells.
pub fn drill_address(cells: &[u16]) -> String {
    let cells: Vec<String> = cells.iter().map(u16::to_string).collect();
    format!("#/blackjack/learn?drill={}", cells.join(","))
}
