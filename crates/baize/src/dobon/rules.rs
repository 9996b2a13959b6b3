//! The house rules.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Effects;

pub(super) const MOST_PLAYERS: usize = 6;

/// The house rules. The default is four players and eight rounds, with five cards each, and only
/// `counter` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Rules {
    /// Two to six; any other number counts as the nearest of those.
    pub players: u8,
    /// The rounds in a match; 0 counts as 1.
    pub rounds: u8,
    /// Whoever cannot play draws one card only, then plays it or passes.
    pub draw_one: bool,
    /// A wild card names the suit to follow, instead of asking for its colour.
    pub eights_name_suit: bool,
    /// A chain of penalty cards costs 2, 4, 6, 8 instead of 2, 4, 8, 16.
    pub twos_add: bool,
    /// A hand of two cards also calls, or counters, by difference, product or quotient.
    pub arithmetic: bool,
    /// A discarder whose cards make the same number wins against a call.
    pub counter: bool,
    /// The cards dealt to each player, four to seven; any other number counts as the nearest.
    pub cards: u8,
    /// The special ranks.
    pub effects: Effects,
    /// Several cards of one rank can go down as one play: see [`Move::Add`](super::Move::Add).
    pub together: bool,
    /// A player who could play may draw one card and pass instead.
    pub may_draw: bool,
    /// Only a call wins. Whoever plays a last card, and is not called, draws two.
    pub dobon_only: bool,
    /// After a play every other player is asked in turn whether they call, and a false call draws
    /// two. Otherwise only those who can call are asked.
    pub manual_calling: bool,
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
            cards: 5,
            effects: Effects::default(),
            together: false,
            may_draw: false,
            dobon_only: false,
            manual_calling: false,
        }
    }
}

impl Rules {
    /// How many can play.
    pub const PLAYERS: RangeInclusive<u8> = 2..=MOST_PLAYERS as u8;
    /// How many cards each can be dealt.
    pub const CARDS: RangeInclusive<u8> = 4..=7;
    /// The cards drawn for a false call, or for a last card where only a call wins.
    pub const FORFEIT: u8 = 2;

    /// The number of players.
    #[inline]
    pub fn seats(&self) -> u8 {
        self.players.clamp(*Self::PLAYERS.start(), *Self::PLAYERS.end())
    }

    pub(super) fn hand_size(&self) -> usize {
        self.cards.clamp(*Self::CARDS.start(), *Self::CARDS.end()).into()
    }

    /// The cards to draw for a chain of so many penalty cards.
    pub fn penalty(&self, chain: u8) -> u8 {
        if self.twos_add || chain == 0 { 2 * chain.min(4) } else { 1 << chain.min(4) }
    }
}
