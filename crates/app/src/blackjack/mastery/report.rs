//! The reports by which graded moves reach the stored record.

use baize::blackjack::Chart;

use super::best_moves::BestMoves;
use super::import::EarlierPlay;
use super::{Evidence, KEY, Mastery, Tally};
use crate::prelude::*;
use crate::shared::save::record;

/// Moves at the player's own table, each with its cell's statistics before the move.
pub struct TableMoves(pub Vec<(Evidence, Tally)>);

impl Report for TableMoves {
    fn record(&self, storage: &mut Storage, now: Time) {
        update(storage, &mut |mastery| {
            for &(evidence, before) in &self.0 {
                mastery.note(evidence, before, now.day());
            }
        });
    }
}

/// Moves that the table's statistics do not count. With none, it only stores the import.
pub struct PracticeMoves {
    moves: Vec<Evidence>,
    best: BestMoves,
    drill_misses: Option<Vec<u16>>,
}

impl PracticeMoves {
    pub fn new(chart: &Chart, moves: Vec<Evidence>) -> Self {
        Self { moves, best: BestMoves::of(chart, false), drill_misses: None }
    }

    /// For the drills, whose save holds these moves already: the cells it held as missed before.
    pub fn after_drill_misses(self, cells: Vec<u16>) -> Self {
        Self { drill_misses: Some(cells), ..self }
    }
}

impl Report for PracticeMoves {
    fn record(&self, storage: &mut Storage, now: Time) {
        let mut earlier = EarlierPlay::read(&mut |key| storage.data(key));
        if let Some(cells) = &self.drill_misses {
            earlier.drill_misses.clone_from(cells);
        }
        update(storage, &mut |mastery| {
            earlier.add_to(mastery, &self.best);
            for &evidence in &self.moves {
                mastery.note(evidence, Tally::default(), now.day());
            }
        });
    }
}

fn update(storage: &mut Storage, change: &mut dyn FnMut(&mut Mastery)) {
    record::update(storage, KEY, |mastery: &mut Mastery| {
        change(mastery);
        !mastery.cells.is_empty()
    });
}
