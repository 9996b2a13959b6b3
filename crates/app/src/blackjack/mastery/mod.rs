//! The one record of what the player knows, cell by cell. The table, the drills and the course
//! feed it. It holds only what happened: all that follows from that is worked out when it is read.

pub mod dates;
mod memory;

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Chart, Move, Table};
use serde::{Deserialize, Serialize};

use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Format, Opened, SaveKey, salvage, slot};

pub use self::memory::Memory;

pub const KEY: SaveKey = SaveKey::new("mastery", 2);
pub const FORMAT: Format = Format::plain::<Mastery>(KEY);

/// The offer of insurance counts as one more cell, after the chart's.
pub const INSURANCE: u16 = 380;
/// In place of a move's letter: the chart's move, and a wrong one that the statistics did not name.
pub const RIGHT: char = '+';
pub const UNNAMED: char = '?';
const MOVES_KEPT: usize = 12;
/// The latest days of play are listed, so that their dates can still be corrected.
const DAYS_KEPT: usize = 30;
/// More are listed while any of them is in doubt, up to this many.
const MOST_DAYS: usize = 300;

/// One decision, as it bears on the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub cell: u16,
    /// The letter of the cell's best move.
    pub answer: char,
    /// Whether that move was open, on two cards.
    pub in_full: bool,
    /// How many cards the hand had, if that changed the move.
    #[serde(default)]
    pub cards: Option<u8>,
    /// [`RIGHT`], or the wrong move's letter. None if the move proves nothing.
    pub mark: Option<char>,
}

impl Evidence {
    pub fn of(chart: &Chart, situation: &Situation, play: Move) -> Option<Self> {
        let (row, up) = (situation.row(), situation.up);
        let answer = chart.cell(row, up)?.moves().next()?;
        let best = chart.choose_in(situation);
        let mark = if play == Move::PlayOn {
            // It shows only that the player would not surrender.
            (best == Move::Surrender).then_some(UNNAMED)
        } else {
            Some(if play == best { RIGHT } else { play.letter() })
        };
        let in_full = situation.cards == 2 && situation.allows(answer);
        let cards = chart.exception(situation.cards, row, up).map(|_| situation.cards);
        Some(Self { cell: row.cell(up)?, answer: answer.letter(), in_full, cards, mark })
    }

    /// For the move that is about to be made at a table.
    pub fn at(chart: &Chart, table: &Table, play: Move) -> Option<Self> {
        let Some(situation) = Situation::at(table) else {
            let mark = Some(if play == Move::Decline { RIGHT } else { Move::Insure.letter() });
            return Some(Self {
                cell: INSURANCE,
                answer: Move::Decline.letter(),
                in_full: true,
                cards: None,
                mark,
            });
        };
        Self::of(chart, &situation, play)
    }

    /// The same, unless the answer was showing.
    pub fn unless(self, aided: bool) -> Self {
        Self { mark: self.mark.filter(|_| !aided), ..self }
    }
}

/// One cell of the table's statistics, which count every move for ever, aided or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub cell: u16,
    pub made: u32,
    pub missed: u32,
}

/// What is known of the player in one cell, under the rules that give it one best move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    pub cell: u16,
    /// The letter of the move that was best there. Under rules with another, it counts for nothing.
    pub answer: String,
    /// The latest marks with every move open, oldest first.
    pub moves: String,
    /// And those on more cards, or with the best move closed.
    pub later: String,
    /// How many cards the last miss among those had, if that changed the move.
    #[serde(default)]
    pub cards: Option<u8>,
    /// The numbers of the listed days on which it came up, negative where it was missed.
    pub days: Vec<i32>,
    /// What the days before those came to.
    #[serde(default)]
    pub earlier: Option<Memory>,
}

impl Trace {
    /// From statistics, which know neither the order nor the day: the misses are spread evenly.
    pub fn inherited(Tally { cell, made, missed }: Tally, answer: char) -> Self {
        let misses_by = |count: u64| {
            (count * u64::from(missed) + u64::from(made) / 2) / u64::from(made.max(missed))
        };
        let mark = |count| if misses_by(count + 1) > misses_by(count) { UNNAMED } else { RIGHT };
        let moves = (0..made.min(MOVES_KEPT as u32).into()).map(mark).collect();
        Self { cell, answer: answer.into(), moves, ..Self::default() }
    }

    pub fn mark(&mut self, mark: char, in_full: bool) {
        let marks = if in_full { &mut self.moves } else { &mut self.later };
        marks.push(mark);
        if marks.len() > MOVES_KEPT {
            marks.remove(0);
        }
    }

    pub fn count(&self) -> usize {
        self.moves.len() + self.later.len()
    }

    pub fn misses(&self) -> usize {
        self.count() - self.moves.matches(RIGHT).count() - self.later.matches(RIGHT).count()
    }

    fn add(&mut self, mark: char, Evidence { in_full, cards, .. }: Evidence, day: i32) {
        self.mark(mark, in_full);
        if mark != RIGHT && !in_full {
            self.cards = cards;
        }
        let so_far = self.days.pop_if(|last| last.saturating_abs() == day).unwrap_or(day);
        self.days.push(if mark == RIGHT { so_far } else { -day });
    }

    /// After those of its days that are in `dates`.
    pub fn memory(&self, dates: &Dates) -> Option<Memory> {
        let dated = |&day: &i32| {
            let (_, date) = dates.iter().find(|it| it.0 == day.saturating_abs())?;
            Some((*date, day > 0))
        };
        let days: Vec<(i32, bool)> = self.days.iter().filter_map(dated).collect();
        let Some(&(first, _)) = days.first() else { return self.earlier };
        // Misses that have no day, from the statistics or from format 1, come just before the first.
        let has_dated_miss = self.earlier.is_some() || self.days.iter().any(|&it| it < 0);
        let undated = if has_dated_miss { 0 } else { self.misses() as i32 };
        let before = (first.saturating_sub(undated)..first).map(|date| (date, false));
        let reviews =
            days.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.iter().all(|it| it.1)));
        Memory::after(self.earlier, before.chain(reviews))
    }
}

/// Days of play, each a number and its date.
pub type Dates = [(i32, i32)];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mastery {
    pub cells: Vec<Trace>,
    /// Whether the misses that the drills held before there was a record have been counted in.
    pub drills_counted: bool,
    /// The listed days of play, each a number and the date that the clock showed. The number is the
    /// date, unless it must be higher to keep rising.
    #[serde(default)]
    pub calendar: Vec<(i32, i32)>,
}

impl Mastery {
    pub fn open(data: &str) -> Option<Self> {
        salvage::open(data).ok().map(Opened::value)
    }

    /// Reads the stored record, and writes back whatever `change` makes of it.
    pub fn update(storage: &mut Storage, change: &mut dyn FnMut(&mut Self)) {
        slot::update(storage, KEY, |mastery: &mut Self| {
            change(mastery);
            !mastery.cells.is_empty()
        });
    }

    /// `before` is the cell's part of the statistics, with which its first trace starts. Even a move
    /// that proves nothing starts that, or the statistics would bring the move in later.
    pub fn note(&mut self, evidence: Evidence, before: Tally, today: i32) {
        let Evidence { cell, answer, mark, .. } = evidence;
        if self.cells.iter().all(|it| it.cell != cell) {
            self.cells.push(Trace::inherited(Tally { cell, ..before }, answer));
        }
        let Some(mark) = mark else { return };
        let day = self.begin_day(today);
        let place =
            self.cells.iter().position(|it| it.cell == cell && it.answer.starts_with(answer));
        let place = place.unwrap_or_else(|| {
            self.cells.push(Trace::inherited(Tally { cell, ..Tally::default() }, answer));
            self.cells.len() - 1
        });
        self.cells[place].add(mark, evidence, day);
    }

    /// Play under a wrong clock counts for the next day of play. Until there is one, it counts for
    /// the last, so that it still falls due.
    pub fn dates(&self, today: i32) -> Vec<(i32, i32)> {
        let (numbers, shown): (Vec<i32>, Vec<i32>) = self.listed_days().into_iter().unzip();
        let mut dates = dates::corrected(&shown, today);
        let last_right = dates.iter().zip(&shown).rposition(|(date, shown)| date == shown);
        let (start, date) = last_right.map_or((0, today.saturating_sub(1)), |it| (it, dates[it]));
        dates[start..].fill(date);
        numbers.into_iter().zip(dates).collect()
    }

    /// Format 1 has no calendar, and numbers each day by its date.
    fn listed_days(&self) -> Vec<(i32, i32)> {
        if !self.calendar.is_empty() {
            return self.calendar.clone();
        }
        let days = self.cells.iter().flat_map(|it| &it.days).map(|it| it.saturating_abs());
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
            last => today.max(last.map_or(1, |it| it.0.saturating_add(1).max(1))),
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
        for trace in &mut self.cells {
            trace.earlier = trace.memory(&dates[..=last_old]);
            trace.days.retain(|it| it.saturating_abs() >= first_kept);
        }
    }
}
