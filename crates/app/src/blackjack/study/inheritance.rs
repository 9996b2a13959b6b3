//! Counts into the mastery record what was played before there was one.

use baize::blackjack::{Chart, Row};

use super::training::{self, Training};
use crate::blackjack::casino::state::Blackjack;
use crate::blackjack::casino::tile::Outline;
use crate::blackjack::mastery::{Evidence, Mastery, Tally, Trace, UNNAMED};
use crate::shared::save::slot;
use crate::shared::save::storage::holding::Storage;
use crate::shared::store::Model;

/// The table's statistics, and the cells that the drills hold as missed.
pub struct Inheritance {
    tallies: Vec<Tally>,
    misses: Vec<u16>,
}

impl Inheritance {
    /// `table` is the data of its save.
    pub fn new(table: Option<String>, misses: Vec<u16>) -> Self {
        let outline = table.as_deref().and_then(Outline::read);
        Self { tallies: outline.map(|it| it.totals.cells).unwrap_or_default(), misses }
    }

    /// Doing it again changes nothing. `answer` gives the letter of a cell's best move.
    pub fn add_to(&self, mastery: &mut Mastery, answer: &dyn Fn(u16) -> Option<char>) {
        let misses = if mastery.drills_counted { &[][..] } else { &self.misses };
        let missed = misses.iter().map(|&cell| Tally { cell, ..Tally::default() });
        for tally in self.tallies.iter().copied().chain(missed) {
            if mastery.cells.iter().all(|it| it.cell != tally.cell) {
                mastery.cells.extend(answer(tally.cell).map(|it| Trace::inherited(tally, it)));
            }
        }
        for trace in mastery.cells.iter_mut().filter(|it| misses.contains(&it.cell)) {
            trace.mark(UNNAMED, true);
        }
        mastery.drills_counted = true;
    }
}

/// The letter of a cell's best move.
pub fn answer_in(chart: &Chart, cell: u16) -> Option<char> {
    let (row, up) = Row::of_cell(cell)?;
    Some(chart.cell(row, up)?.moves().next()?.letter())
}

/// Counts it all in, lets `change` add to the record, and stores it. Neither the statistics nor
/// the drills say what the rules were, so they count for those of `chart`.
fn update(
    storage: &mut Storage,
    chart: &Chart,
    misses: Vec<u16>,
    change: &mut dyn FnMut(&mut Mastery),
) {
    let inheritance = Inheritance::new(slot::read(storage, Blackjack::KEY), misses);
    Mastery::update(storage, &mut |mastery| {
        inheritance.add_to(mastery, &|cell| answer_in(chart, cell));
        change(mastery);
    });
}

/// Stores moves that were made away from the table, which has no statistics of them.
pub fn note(storage: &mut Storage, chart: &Chart, misses: Vec<u16>, moves: &[Evidence], day: i32) {
    update(storage, chart, misses, &mut |mastery| {
        moves.iter().for_each(|&it| mastery.note(it, Tally::default(), day));
    });
}

/// The cells that the drills hold as missed, from the data of their save.
pub fn drill_misses(data: Option<String>) -> Vec<u16> {
    data.and_then(|it| Training::open(&it).ok()).map(|it| it.missed_cells()).unwrap_or_default()
}

/// The stored record, with all of it counted in.
pub fn load(storage: &mut Storage, chart: &Chart) -> Mastery {
    let (misses, mut loaded) =
        (drill_misses(slot::read(storage, training::KEY)), Mastery::default());
    update(storage, chart, misses, &mut |mastery| loaded.clone_from(mastery));
    loaded
}
