//! The house rules.

use serde::{Deserialize, Serialize};

pub(super) const MOST_PLAYERS: usize = 5;

/// The house rules. The default is four players and eight rounds, with only `counter` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Rules {
    /// Three to five; any other number counts as the nearest of those.
    pub players: u8,
    /// The rounds in a match; 0 counts as 1.
    pub rounds: u8,
    /// Whoever cannot play draws one card only, then plays it or passes.
    pub draw_one: bool,
    /// An 8 names the suit to follow, instead of asking for its colour.
    pub eights_name_suit: bool,
    /// A chain of 2s costs 2, 4, 6, 8 instead of 2, 4, 8, 16.
    pub twos_add: bool,
    /// A hand of two cards also calls, or counters, by difference, product or quotient.
    pub arithmetic: bool,
    /// A discarder whose cards make the same number wins against a call.
    pub counter: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            players: 4,
            rounds: 8,
            draw_one: false,
            eights_name_suit: false,
            twos_add: false,
            arithmetic: false,
            counter: true,
        }
    }
}

impl Rules {
    /// The number of players.
    #[inline]
    pub fn seats(&self) -> u8 {
        self.players.clamp(3, MOST_PLAYERS as u8)
    }

    /// The cards to draw for a chain of so many 2s.
    pub fn penalty(&self, chain: u8) -> u8 {
        if self.twos_add || chain == 0 { 2 * chain.min(4) } else { 1 << chain.min(4) }
    }
}
