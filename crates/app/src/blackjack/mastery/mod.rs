//! The mastery record: what the player knows, for each cell of the strategy chart.
//!
//! The table, count mode, the drills and the course each grade a move as [`Evidence`], and send it
//! in a [`report`]. Nothing else changes the record. It holds only what happened: a cell's level
//! and the day on which it is due are worked out when it is read.

pub mod best_moves;
pub mod cell;
pub mod dates;
mod evidence;
pub mod habits;
pub mod import;
mod memory;
pub mod report;

use baize::blackjack::{Chart, Row};

use self::best_moves::BestMoves;
use self::cell::{CellRecord, Level, is_worth_learning};
pub use self::evidence::{Evidence, RIGHT, Tally, UNNAMED};
use crate::prelude::*;

pub const KEY: SaveKey = SaveKey::named("mastery").with_steps(&[Step::AddedFields]);
pub const FORMAT: Format = Format::plain::<Mastery>(KEY);

/// The offer of insurance counts as one more cell, after the chart's.
pub const INSURANCE: u16 = 380;
/// So many moves tell enough of the player to compare one day with another, or to plan a trip by.
pub const ENOUGH_MOVES: usize = 50;
/// The latest days of play are listed, so that their dates can still be corrected.
const DAYS_KEPT: usize = 30;
/// More are listed while any of them is in doubt, up to this many.
const MOST_DAYS: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mastery {
    pub cells: Vec<CellRecord>,
    /// Whether the misses that the drills held before there was a record have been imported.
    drills_counted: bool,
    /// The listed days of play, each a number and the date that the clock showed. The number is the
    /// date, unless it must be higher to keep rising.
    #[serde(default)]
    calendar: Vec<(i32, i32)>,
}

impl Mastery {
    /// Only the cells that were played with these best moves. While those are unknown, each cell's
    /// first record stands for it.
    pub fn under(mut self, best: &BestMoves) -> Self {
        if best.is_unknown() {
            self.cells.sort_by_key(|record| record.cell);
            self.cells.dedup_by_key(|record| record.cell);
        } else {
            self.cells.retain(|it| best.get(it.cell).is_some_and(|best| it.is_for(best)));
        }
        self
    }

    pub fn cell(&self, cell: u16) -> Option<&CellRecord> {
        self.cells.iter().find(|record| record.cell == cell)
    }

    /// How many moves it rests on.
    pub fn moves(&self) -> usize {
        self.cells.iter().map(CellRecord::count).sum()
    }

    pub fn level(&self, cell: u16) -> Level {
        self.cell(cell).map_or(Level::Unseen, CellRecord::level)
    }

    /// The cells that it is time to practice again.
    pub fn due(&self, today: i32) -> Vec<&CellRecord> {
        let dates = self.dates(today);
        self.cells.iter().filter(|record| record.is_due(&dates, today)).collect()
    }

    /// How many of the cells worth learning are known, and how many there are.
    pub fn known(&self, chart: &Chart) -> (usize, usize) {
        let cells = cells_to_learn(chart);
        (cells.iter().filter(|&&cell| self.level(cell) == Level::Known).count(), cells.len())
    }

    /// `before` is the cell's part of the statistics, with which its first record starts. Even a
    /// move that proves nothing starts that, or the statistics would bring the move in later.
    pub fn note(&mut self, evidence: Evidence, before: Tally, today: i32) {
        let Evidence { cell, answer, mark, .. } = evidence;
        if self.cell(cell).is_none() {
            self.cells.push(CellRecord::from_tally(Tally { cell, ..before }, answer));
        }
        let Some(mark) = mark else { return };
        let day = self.begin_day(today);
        let place = self.cells.iter().position(|it| it.cell == cell && it.is_for(answer));
        let place = place.unwrap_or_else(|| {
            self.cells.push(CellRecord::from_tally(Tally { cell, ..Tally::default() }, answer));
            self.cells.len() - 1
        });
        self.cells[place].add(mark, evidence, day);
    }

    /// Play under a wrong clock counts for the next day of play. Until there is one, it counts for
    /// the last, so that it still falls due.
    fn dates(&self, today: i32) -> Vec<(i32, i32)> {
        let (numbers, shown): (Vec<i32>, Vec<i32>) = self.listed_days().into_iter().unzip();
        let mut dates = dates::corrected(&shown, today);
        let last_right = dates.iter().zip(&shown).rposition(|(date, shown)| date == shown);
        let date = last_right.map_or(today.saturating_sub(1), |place| dates[place]);
        dates[last_right.unwrap_or(0)..].fill(date);
        numbers.into_iter().zip(dates).collect()
    }

    /// Version 1 has no calendar, and numbers each day by its date. This is no migration, since a
    /// record of version 2 can also lack one until its next move.
    fn listed_days(&self) -> Vec<(i32, i32)> {
        if !self.calendar.is_empty() {
            return self.calendar.clone();
        }
        let days = self.cells.iter().flat_map(|it| &it.days).map(|day| day.saturating_abs());
        let mut listed = Vec::new();
        for day in days {
            if let Err(place) = listed.binary_search(&(day, day)) {
                listed.insert(place, (day, day));
            }
        }
        listed
    }

    /// Returns today's number.
    fn begin_day(&mut self, today: i32) -> i32 {
        self.calendar = self.listed_days();
        let number = match self.calendar.last() {
            Some(&(number, date)) if date == today && number > 0 => return number,
            Some(&(number, _)) => today.max(number.saturating_add(1)).max(1),
            None => today.max(1),
        };
        self.calendar.push((number, today));
        self.sum_up_old_days(today);
        number
    }

    /// It cannot be undone, so it waits for a clock that has run steadily.
    fn sum_up_old_days(&mut self, today: i32) {
        let Some(last_old) = self.calendar.len().checked_sub(DAYS_KEPT + 1) else { return };
        let dates = self.dates(today);
        let is_steady = self.calendar[last_old..] == dates[last_old..];
        if !is_steady && self.calendar.len() <= MOST_DAYS {
            return;
        }
        self.calendar.drain(..=last_old);
        let first_kept = self.calendar[0].0;
        for record in &mut self.cells {
            record.earlier = record.memory(&dates[..=last_old]);
            record.days.retain(|day| day.saturating_abs() >= first_kept);
        }
    }
}

pub fn cells_to_learn(chart: &Chart) -> Vec<u16> {
    let rows = Row::all().filter(|&row| is_worth_learning(row) && chart.cell(row, 2).is_some());
    rows.flat_map(|row| Chart::UP_CARDS.map(|up| row.cell(up))).flatten().collect()
}
