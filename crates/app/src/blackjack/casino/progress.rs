//! The one quiet line between rounds. It tells of skill and of other things to play, never of chips.

use super::statistics::Totals;
use crate::prelude::*;

/// A newcomer's first rounds have the table to themselves.
const FIRST_ROUND: u32 = 3;
/// An unplayed daily is mentioned once in so many rounds.
const DAILY_EVERY: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Today's daily is still to be played.
    Daily,
    /// A run of right moves is on its way to this achievement.
    Near(Achievement),
    Rounds(u32),
}

impl Progress {
    /// `skips_daily` may read a save, so it is asked only when that matters.
    pub fn of(totals: &Totals, skips_daily: impl FnOnce() -> bool) -> Option<Self> {
        if totals.rounds < FIRST_ROUND {
            None
        } else if totals.rounds.is_multiple_of(DAILY_EVERY) && !skips_daily() {
            Some(Self::Daily)
        } else {
            Some(totals.highlights.within_reach().map_or(Self::Rounds(totals.rounds), Self::Near))
        }
    }
}
