//! The record of one cell of the chart: its latest moves, its level, and when it is due.

use baize::blackjack::{HandKind, Row};
use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::{Evidence, RIGHT, Tally, UNNAMED};

const MOVES_KEPT: usize = 12;

/// Days of play, each a number and its date.
type Dates = [(i32, i32)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// The last move was wrong.
    Missed,
    Unseen,
    Learning,
    /// Right at least twice, with no miss among the last three.
    Known,
}

/// Whether anyone needs to learn the row: nobody hits 19, or stands on 7.
pub fn is_worth_learning(row: Row) -> bool {
    matches!(row, Row::Hard(8..=17) | Row::Soft(13..=20) | Row::Pair(_))
}

/// What is known of the player in one cell, under the rules that give it one best move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellRecord {
    pub cell: u16,
    /// The letter of the move that was best there. Under rules with another, it counts for nothing.
    pub answer: String,
    /// The latest marks with every move open, oldest first.
    pub moves: String,
    /// And those on more cards, with the best move closed, or where the kind of hand changed it.
    pub later: String,
    /// The kind of hand of the last miss among those, if that changed the move.
    #[serde(default, rename = "cards")]
    pub kind: Option<HandKind>,
    /// The numbers of the listed days on which it came up, negative where it was missed.
    pub days: Vec<i32>,
    /// What the days before those came to.
    #[serde(default)]
    pub(super) earlier: Option<Memory>,
}

impl CellRecord {
    /// The statistics know neither the order nor the day, so the misses are spread evenly.
    pub(super) fn from_tally(Tally { cell, made, missed }: Tally, answer: char) -> Self {
        let misses_by = |count: u64| {
            (count * u64::from(missed) + u64::from(made) / 2) / u64::from(made.max(missed))
        };
        let mark = |count| if misses_by(count + 1) > misses_by(count) { UNNAMED } else { RIGHT };
        let moves = (0..made.min(MOVES_KEPT as u32).into()).map(mark).collect();
        Self { cell, answer: answer.into(), moves, ..Self::default() }
    }

    pub(super) fn is_for(&self, best_move: char) -> bool {
        self.answer.starts_with(best_move)
    }

    pub fn count(&self) -> usize {
        self.moves.len() + self.later.len()
    }

    pub fn misses(&self) -> usize {
        self.count() - self.moves.matches(RIGHT).count() - self.later.matches(RIGHT).count()
    }

    pub fn level(&self) -> Level {
        let ends_right = |count| {
            let last = self.moves.chars().rev().take(count);
            last.chain(self.later.chars().rev().take(count)).all(|mark| mark == RIGHT)
        };
        match self.count() {
            0 => Level::Unseen,
            _ if !ends_right(1) => Level::Missed,
            2.. if ends_right(3) => Level::Known,
            _ => Level::Learning,
        }
    }

    /// Whether it is on more than two cards that the player goes wrong.
    pub fn is_weak_when_drawn(&self) -> bool {
        let since_miss = |marks: &str| marks.chars().rev().position(|mark| mark != RIGHT);
        since_miss(&self.later)
            .is_some_and(|later| since_miss(&self.moves).is_none_or(|first| later < first))
    }

    /// A cell that needs no learning is never due unless it was missed. A miss with no date is due
    /// at once, and so is a cell that is dated after today.
    pub(super) fn is_due(&self, dates: &Dates, today: i32) -> bool {
        let was_missed = self.misses() > 0;
        if !was_missed && !Row::of_cell(self.cell).is_some_and(|(row, _)| is_worth_learning(row)) {
            return false;
        }
        match self.memory(dates) {
            Some(memory) => !(memory.date..memory.due_date()).contains(&today),
            None => was_missed,
        }
    }

    pub(super) fn mark(&mut self, mark: char, in_full: bool) {
        let marks = if in_full { &mut self.moves } else { &mut self.later };
        marks.push(mark);
        if marks.len() > MOVES_KEPT {
            marks.remove(0);
        }
    }

    pub(super) fn add(&mut self, mark: char, Evidence { in_full, kind, .. }: Evidence, day: i32) {
        self.mark(mark, in_full);
        if mark != RIGHT && !in_full {
            self.kind = kind;
        }
        let so_far = self.days.pop_if(|last| last.saturating_abs() == day).unwrap_or(day);
        self.days.push(if mark == RIGHT { so_far } else { -day });
    }

    /// After those of its days that are in `dates`.
    pub(super) fn memory(&self, dates: &Dates) -> Option<Memory> {
        let dated = |&day: &i32| {
            let (_, date) = dates.iter().find(|(number, _)| *number == day.saturating_abs())?;
            Some((*date, day > 0))
        };
        let days: Vec<(i32, bool)> = self.days.iter().filter_map(dated).collect();
        let Some(&(first, _)) = days.first() else { return self.earlier };
        // Misses with no day, from the statistics or from version 1, come just before the first.
        let has_dated_miss = self.earlier.is_some() || self.days.iter().any(|&day| day < 0);
        let undated = if has_dated_miss { 0 } else { self.misses() as i32 };
        let before = (first.saturating_sub(undated)..first).map(|date| (date, false));
        let by_date = days.chunk_by(|a, b| a.0 == b.0);
        let reviews = by_date.map(|same| (same[0].0, same.iter().all(|&(_, is_right)| is_right)));
        Memory::after(self.earlier, before.chain(reviews))
    }
}
