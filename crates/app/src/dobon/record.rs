//! Wins, calls and counters.

use baize::dobon::Level;
use serde::{Deserialize, Serialize};

use crate::shared::achievement::Achievement;

/// The statistics of player 0 against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub matches: u32,
    pub matches_won: u32,
    pub rounds: u32,
    pub rounds_won: u32,
    pub calls: u32,
    pub counters: u32,
    pub best_total: Option<i32>,
}

/// `records` are in the order of [`Level::ALL`].
pub fn achievements(records: &[Record]) -> Vec<Achievement> {
    let won = |level: Level| records.get(level as usize).is_some_and(|it| it.matches_won > 0);
    vec![
        Achievement::once("call", "!", records.iter().any(|it| it.calls > 0)),
        Achievement::once("counter", "!!", records.iter().any(|it| it.counters > 0)),
        Achievement::once("normal-match", "II", won(Level::Normal) || won(Level::Hard)),
        Achievement::once("hard-match", "III", won(Level::Hard)),
    ]
}
