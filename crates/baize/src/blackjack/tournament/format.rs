//! The terms of a tournament.

use crate::blackjack::{Bet, Chips, Round, RuleOptions, Rules};

/// How many play, for how long, and within what limits. Start from a named format or from
/// [`Format::new`], and change its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// Two to seven.
    pub players: u8,
    /// 1 to [`Format::MOST_ROUNDS`], without playoffs.
    pub rounds: u8,
    /// What each player starts with.
    pub chips: Chips,
    /// The minimum bet. A player who cannot make it is out.
    pub min_bet: u32,
    /// The maximum bet, if there is one.
    pub max_bet: Option<u32>,
    /// Whether each player may make one bet that the others learn only when the round is paid.
    pub secret_bet: bool,
    /// The terms of a party game that 0.2.0 saved: a bet of nothing sits the round out, the button
    /// moves on by a seat even if its player is out, and equal chips share a rank.
    #[doc(hidden)]
    pub is_informal: bool,
    /// A bit for each round that ends in an elimination.
    eliminations: u64,
}

/// Terms or chips that make no tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum FormatError {
    /// Too few or too many players, or not one stack for each.
    #[error("a tournament has two to seven players")]
    Players,
    /// No such round.
    #[error("a tournament has 1 to {} rounds", Format::MOST_ROUNDS)]
    Rounds,
    /// The limits are out of range, or the wrong way round.
    #[error("the limits must be from 1 to {}, the minimum first", Rules::HIGHEST_LIMIT)]
    Limits,
    /// A stack is negative or vast, or fewer than two can make the minimum bet.
    #[error("two players must have chips for the minimum bet, and nobody less than none")]
    Chips,
}

impl Format {
    /// The most rounds that a format can have.
    pub const MOST_ROUNDS: u8 = 60;

    /// Four players and six rounds.
    pub const QUICK: Self = Self::new(4, 6);

    /// Six players and twelve rounds, with three eliminations and a secret bet.
    pub const STANDARD: Self = Self::new(6, 12).with_eliminations(&[4, 7, 10]).with_secret_bet();

    /// The formats that have names in addresses and arguments.
    pub const NAMED: [(&str, Self); 2] = [("quick", Self::QUICK), ("standard", Self::STANDARD)];

    /// A thousand chips each and limits of 10 to 500, with no elimination or secret bet.
    pub const fn new(players: u8, rounds: u8) -> Self {
        Self {
            players,
            rounds,
            chips: Chips::whole(1000),
            min_bet: 10,
            max_bet: Some(500),
            secret_bet: false,
            is_informal: false,
            eliminations: 0,
        }
    }

    /// The same, with the lowest stack going out after each of these rounds.
    #[must_use]
    pub const fn with_eliminations(mut self, mut rounds: &[u8]) -> Self {
        self.eliminations = 0;
        while let [round, rest @ ..] = rounds {
            if *round <= Self::MOST_ROUNDS {
                self.eliminations |= 1 << *round;
            }
            rounds = rest;
        }
        self
    }

    /// The same, with one secret bet for each player.
    #[must_use]
    pub const fn with_secret_bet(mut self) -> Self {
        self.secret_bet = true;
        self
    }

    /// The same, with other limits.
    #[must_use]
    pub const fn with_limits(mut self, min_bet: u32, max_bet: u32) -> Self {
        self.min_bet = min_bet;
        self.max_bet = Some(max_bet);
        self
    }

    /// Whether the lowest stack goes out after this round. The last has a winner instead.
    pub fn eliminates_after(&self, round: u8) -> bool {
        round < self.rounds && self.eliminations.checked_shr(round.into()).unwrap_or(0) & 1 == 1
    }

    /// The rounds that end in an elimination.
    pub fn eliminations(&self) -> impl Iterator<Item = u8> {
        (1..self.rounds).filter(|&round| self.eliminates_after(round))
    }

    /// The minimum bet, in chips.
    pub fn minimum(&self) -> Chips {
        Chips::whole(self.min_bet.into())
    }

    /// The most that a player with these chips can bet.
    pub fn maximum(&self, chips: Chips) -> Chips {
        let limit = self.max_bet.map_or(Bet::LIMIT, |most| Chips::whole(most.into()));
        Chips::whole(chips.whole_part()).min(limit)
    }

    /// A table's rules with this format's limits, and a fresh shoe for every round.
    pub(super) fn table_rules(&self, rules: Rules) -> Rules {
        let Self { min_bet, max_bet, .. } = *self;
        Rules(RuleOptions { min_bet, max_bet, shuffle_at: 0, ..rules.options() })
    }

    pub(super) fn check(&self) -> Result<(), FormatError> {
        if !(2..=Round::MAX_SEATS).contains(&self.players.into()) {
            return Err(FormatError::Players);
        } else if !(1..=Self::MOST_ROUNDS).contains(&self.rounds) {
            return Err(FormatError::Rounds);
        }
        let rules = self.table_rules(Rules::default());
        Rules::new(rules.options()).map(drop).map_err(|_| FormatError::Limits)
    }
}
