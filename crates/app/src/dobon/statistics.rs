//! The owner's wins, calls and counters, and the achievements that they earn.

use baize::dobon::{Ending, Level, Match};

use crate::prelude::*;

/// The owner's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub matches: u32,
    pub matches_won: u32,
    pub rounds: u32,
    pub rounds_won: u32,
    pub calls: u32,
    pub counters: u32,
    pub best_total: Option<i32>,
}

impl Statistics {
    /// Counts the round that has just ended so, and the match if that was its last.
    pub fn add_round(&mut self, game: &Match, ending: Ending, seat: u8) {
        let has_won = ending.winner() == Some(seat);
        for (count, happened) in [
            (&mut self.rounds, true),
            (&mut self.rounds_won, has_won),
            (&mut self.calls, has_won && matches!(ending, Ending::Dobon { .. })),
            (&mut self.counters, has_won && matches!(ending, Ending::Counter { .. })),
            (&mut self.matches, game.is_over()),
            (&mut self.matches_won, game.is_over() && game.leaders().contains(&seat)),
        ] {
            *count = count.saturating_add(happened.into());
        }
        if game.is_over() {
            self.best_total = self.best_total.max(Some(game.totals()[usize::from(seat)]));
        }
    }
}

/// `levels` are in the order of [`Level::ALL`].
pub fn achievements(levels: &[Statistics]) -> Vec<Achievement> {
    let won = |level: Level| levels.get(level as usize).is_some_and(|it| it.matches_won > 0);
    vec![
        Achievement::once("call", levels.iter().any(|level| level.calls > 0)),
        Achievement::once("counter", levels.iter().any(|level| level.counters > 0)),
        Achievement::once("normal-match", won(Level::Normal) || won(Level::Hard)),
        Achievement::once("hard-match", won(Level::Hard)),
    ]
}
