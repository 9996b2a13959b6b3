//! What happens in a round.

use super::{Chips, Move, Outcome, PayLine, SideBet, Spot};
use crate::cards::Card;

/// Something that happened at the table. Events come in order, and tell only what the players see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Event {
    /// The whole shoe was shuffled before the round.
    Shuffled,
    /// The shoe ran dry, and the discards went back in.
    DiscardsShuffled,
    /// The shoe ran dry with no discards, and a deck was added.
    PackOpened,
    /// The next seat placed its bet.
    Bet(super::Bet),
    /// A player's hand got a card.
    Dealt(Spot, Card),
    /// The dealer got a card face up.
    DealerDealt(Card),
    /// The dealer got the hole card, face down.
    HoleDealt,
    /// This seat is offered insurance or even money.
    Offered(usize),
    /// The dealer looked at the hole card.
    Peeked,
    /// This hand is to play.
    Turn(Spot),
    /// A player made a move. A split puts the second card in a new hand right after this one.
    Moved(Spot, Move),
    /// The dealer turned the hole card.
    HoleTurned(Card),
    /// A seat's insurance was paid or taken.
    InsuranceSettled {
        /// The seat.
        seat: usize,
        /// The gain or loss.
        net: Chips,
    },
    /// A hand was paid or taken.
    Settled {
        /// The hand.
        spot: Spot,
        /// How it ended.
        outcome: Outcome,
        /// The gain or loss.
        net: Chips,
    },
    /// Every stake is settled.
    RoundOver,
    /// This seat is asked to surrender or play on, before the peek.
    AskedEarly(usize),
    /// A side bet was paid or taken.
    SideSettled {
        /// The seat.
        seat: usize,
        /// Which of its side bets.
        side: SideBet,
        /// What it won with, if it did.
        line: Option<PayLine>,
        /// The gain or loss.
        net: Chips,
    },
    /// The dealer's natural gave back what a seat had lost beyond its first bet.
    Refunded {
        /// The seat.
        seat: usize,
        /// What came back.
        amount: Chips,
    },
}
