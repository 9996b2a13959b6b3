//! Brings into the record what was played before there was one: the table's statistics, and the
//! drills' misses.
//!
//! Neither says what the rules were, so they count for the present ones. That takes the chart,
//! which only the worker has, so this cannot be a migration. It is stored with a practice report.

use serde::{Deserialize, Serialize};

use super::best_moves::BestMoves;
use super::cell::CellRecord;
use super::{KEY, Mastery, Tally, UNNAMED};
use crate::blackjack::casino::format::Saved;
use crate::blackjack::study::drills::progress::{self, DrillProgress};
use crate::shared::save::{Saves, record};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierPlay {
    tallies: Vec<Tally>,
    pub(super) drill_misses: Vec<u16>,
}

impl EarlierPlay {
    pub fn read(saves: &mut Saves) -> Self {
        let table = Saved::read(saves);
        let drills: Option<DrillProgress> = record::read(saves, progress::KEY);
        Self {
            tallies: table.map(|table| table.totals.cells).unwrap_or_default(),
            drill_misses: drills.unwrap_or_default().missed_cells(),
        }
    }

    /// Doing it again changes nothing.
    pub fn add_to(&self, mastery: &mut Mastery, best: &BestMoves) {
        let misses = if mastery.drills_counted { &[][..] } else { &self.drill_misses };
        let only_drilled = misses.iter().map(|&cell| Tally { cell, ..Tally::default() });
        for tally in self.tallies.iter().copied().chain(only_drilled) {
            if let (None, Some(answer)) = (mastery.cell(tally.cell), best.get(tally.cell)) {
                mastery.cells.push(CellRecord::from_tally(tally, answer));
            }
        }
        for record in mastery.cells.iter_mut().filter(|record| misses.contains(&record.cell)) {
            record.mark(UNNAMED, true);
        }
        mastery.drills_counted = true;
    }
}

/// All that is stored of what the player knows, for a page that only reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMastery {
    mastery: Mastery,
    earlier: EarlierPlay,
}

impl StoredMastery {
    pub fn read(saves: &mut Saves) -> Self {
        Self { mastery: record::read_or_default(saves, KEY), earlier: EarlierPlay::read(saves) }
    }

    pub fn under(&self, best: &BestMoves) -> Mastery {
        let mut mastery = self.mastery.clone();
        self.earlier.add_to(&mut mastery, best);
        mastery.under(best)
    }
}
