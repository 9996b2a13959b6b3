//! The moves, and the reasons for refusing one.

use serde::{Deserialize, Serialize};

use super::Chips;

/// A player's decision during a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Move {
    /// Take a card.
    Hit,
    /// Take no more.
    Stand,
    /// Stake as much again for exactly one card.
    Double,
    /// Make two hands of a pair, for an equal stake.
    Split,
    /// Give up the hand for half the bet.
    Surrender,
    /// Stake half the bet, at 2:1, on the dealer having a natural.
    Insure,
    /// Take 1:1 on a natural now.
    EvenMoney,
    /// Turn down insurance or even money.
    Decline,
    /// Turn down early surrender.
    PlayOn,
    /// Take back a double, and lose the first bet.
    Rescue,
}

impl Move {
    /// Every move.
    pub const ALL: &[Self] = &[
        Self::Hit,
        Self::Stand,
        Self::Double,
        Self::Split,
        Self::Surrender,
        Self::Insure,
        Self::EvenMoney,
        Self::Decline,
        Self::PlayOn,
        Self::Rescue,
    ];

    /// Its letter in saves: one of `HSDPRYENOX`.
    pub const fn letter(self) -> char {
        b"HSDPRYENOX"[self as usize] as char
    }

    /// The move with this [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.letter() == letter)
    }
}

/// Why a bet, a move or a change to the table was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Refusal {
    /// It can only be done between rounds.
    #[error("Finish this round first.")]
    RoundUnderWay,
    /// It can only be done during a round.
    #[error("Deal first.")]
    NoRound,
    /// A round needs one to seven bets.
    #[error("A table has one to seven seats.")]
    SeatCount,
    /// The bet names a bankroll that the table lacks.
    #[error("That player is not at the table.")]
    UnknownPlayer,
    /// The bet is under 1 or has a fraction.
    #[error("A bet is a whole number of chips, at least 1.")]
    BadBet,
    /// The bet is over [`Bet::LIMIT`](super::Bet::LIMIT).
    #[error("That is over the table's limit.")]
    OverLimit,
    /// The bankroll does not cover the stake.
    #[error("That needs {needed} chips.")]
    NotEnoughChips {
        /// The stake.
        needed: Chips,
    },
    /// The offer of insurance or even money comes first.
    #[error("Answer the offer of insurance first.")]
    InsuranceFirst,
    /// Insurance or even money is not on offer.
    #[error("That is not on offer now.")]
    NotOffered,
    /// The rules never allow this move.
    #[error("This table's rules do not allow that.")]
    NotAtThisTable,
    /// The hand has more than two cards.
    #[error("That is only for a hand's first two cards.")]
    NotTwoCards,
    /// The rules do not allow a double on this total.
    #[error("This table does not allow a double on that total.")]
    DoubleTotal,
    /// The move is not allowed on a split hand.
    #[error("That is not allowed after a split.")]
    AfterSplit,
    /// The two cards differ in value.
    #[error("Only two cards of equal value can be split.")]
    NotAPair,
    /// The seat has as many hands as the rules allow.
    #[error("You cannot split to any more hands.")]
    TooManyHands,
    /// A split ace takes no further card.
    #[error("Split aces get one card each.")]
    SplitAces,
    /// The bet is under the table's least.
    #[error("The least bet at this table is {least}.")]
    UnderMinimum {
        /// That limit.
        least: Chips,
    },
    /// The bet is over the table's greatest.
    #[error("The greatest bet at this table is {most}.")]
    OverMaximum {
        /// That limit.
        most: Chips,
    },
    /// A side bet is larger than the bet beside it.
    #[error("A side bet cannot be larger than the main bet.")]
    SideBetTooLarge,
    /// The offer of early surrender comes first.
    #[error("Surrender or play on first.")]
    SurrenderFirst,
    /// The table has no surrender against an ace.
    #[error("This table has no surrender against an ace.")]
    NotAgainstAce,
    /// The table has surrender only before the peek.
    #[error("Surrender here is only before the dealer checks for blackjack.")]
    TooLateToSurrender,
    /// A hand that has doubled takes no further card.
    #[error("After a double you can only stand or rescue.")]
    AfterDouble,
    /// The hand has no double to take back.
    #[error("Only a double can be rescued.")]
    NotDoubled,
}
