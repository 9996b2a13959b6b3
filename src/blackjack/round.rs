use arrayvec::ArrayVec;

use super::{Chips, Hand, Payout};
use crate::cards::Card;

/// A seat's opening stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bet {
    /// Which of the table's bankrolls pays. One player may take several seats.
    pub player: usize,
    /// The stake.
    pub amount: Chips,
}

impl Bet {
    /// The largest bet, a million million chips, which keeps every sum exact.
    pub const LIMIT: Chips = Chips::whole(1_000_000_000_000);

    /// A bet by this player.
    pub const fn new(player: usize, amount: Chips) -> Self {
        Self { player, amount }
    }
}

/// Where a hand lies, counting from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// Its seat, in dealing order.
    pub seat: usize,
    /// Its place among the seat's split hands.
    pub hand: usize,
}

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// This seat's answer to the offer of insurance or even money.
    Insurance(usize),
    /// A move on this hand.
    Playing(Spot),
    /// Nothing: the next round can be dealt.
    Over,
}

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A natural, paid at the table's rate.
    Natural,
    /// A natural that took 1:1 before the peek.
    EvenMoney,
    /// It beat the dealer.
    Win,
    /// It tied.
    Push,
    /// The dealer beat it.
    Lose,
    /// It went over 21.
    Bust,
    /// It was given up for half the bet.
    Surrendered,
}

impl Outcome {
    #[inline]
    pub(super) fn net(self, stake: Chips, natural: Payout) -> Chips {
        // Looked up, not matched: who won is a coin toss that the processor cannot predict.
        let tenths = [natural.tenths(), 10, 10, 0, -10, -10, -5];
        stake.scaled(tenths[self as usize], 10)
    }
}

/// One hand of a seat, with its stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerHand {
    /// The cards.
    pub hand: Hand,
    /// The stake, doubled if the hand was.
    pub stake: Chips,
    /// How it ended, once it is settled.
    pub outcome: Option<Outcome>,
}

impl PlayerHand {
    pub(super) const fn new(stake: Chips) -> Self {
        Self { hand: Hand::EMPTY, stake, outcome: None }
    }
}

/// One place at the table during a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) bet: Bet,
    pub(super) hands: ArrayVec<PlayerHand, 4>,
    /// Insurance that is still at stake.
    pub(super) insurance: Chips,
    pub(super) net: Chips,
}

impl Seat {
    /// Its opening bet.
    pub fn bet(&self) -> Bet {
        self.bet
    }

    /// Its hands: more than one after a split.
    #[inline]
    pub fn hands(&self) -> &[PlayerHand] {
        &self.hands
    }

    /// What it has won or lost so far in this round.
    #[inline]
    pub fn net(&self) -> Chips {
        self.net
    }

    /// What it has on the table, not yet settled.
    pub fn at_stake(&self) -> Chips {
        let open = self.hands.iter().filter(|hand| hand.outcome.is_none());
        self.insurance + open.map(|hand| hand.stake).sum()
    }

    /// Whether it was dealt 21 on its first two cards.
    #[inline]
    pub fn has_natural(&self) -> bool {
        matches!(self.hands(), [only] if only.hand.is_two_card_21())
    }

    /// What insurance costs it.
    pub fn insurance_price(&self) -> Chips {
        self.bet.amount.scaled(1, 2)
    }
}

/// The round under way, or the last one once it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) seats: ArrayVec<Seat, { Round::MAX_SEATS }>,
    pub(super) dealer: Hand,
    pub(super) hole: Option<Card>,
    pub(super) phase: Phase,
}

impl Round {
    /// The most seats in a round.
    pub const MAX_SEATS: usize = 7;

    pub(super) const NONE: Self =
        Self { seats: ArrayVec::new_const(), dealer: Hand::EMPTY, hole: None, phase: Phase::Over };

    /// The seats in dealing order; none before the first deal.
    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The dealer's face-up cards.
    #[inline]
    pub fn dealer(&self) -> &Hand {
        &self.dealer
    }

    /// Whether the dealer has a card face down.
    pub fn has_hole_card(&self) -> bool {
        self.hole.is_some()
    }

    /// What the round is waiting for.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The hand that the next move is for.
    #[inline]
    pub fn turn(&self) -> Option<Spot> {
        match self.phase {
            Phase::Insurance(seat) => Some(Spot { seat, hand: 0 }),
            Phase::Playing(spot) => Some(spot),
            Phase::Over => None,
        }
    }
}
