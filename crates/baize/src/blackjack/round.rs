//! The state of a round: its seats, their bets and hands, and whose turn it is.

use std::fmt;

use arrayvec::ArrayVec;

use super::{Chips, Hand, PlayerHand, SideBet};
use crate::cards::Card;

/// A seat's opening stake.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Bet {
    /// Which of the table's bankrolls pays. One player may take several seats.
    pub player: usize,
    /// The stake.
    pub amount: Chips,
    /// What lies beside it on each side bet, in the order of [`SideBet::ALL`].
    #[doc(hidden)]
    pub sides: Sides,
}

/// An amount for each side bet.
pub type Sides = [Chips; 3];

impl Bet {
    /// The largest bet, a million million chips, which keeps every sum exact.
    pub const LIMIT: Chips = Chips::whole(1_000_000_000_000);

    /// A bet by this player.
    pub const fn new(player: usize, amount: Chips) -> Self {
        Self { player, amount, sides: [Chips::ZERO; 3] }
    }

    /// The same bet, with this stake on a side bet.
    #[must_use]
    pub const fn with_side(mut self, side: SideBet, stake: Chips) -> Self {
        self.sides[side as usize] = stake;
        self
    }

    /// Its stake on a side bet.
    pub const fn side(&self, side: SideBet) -> Chips {
        self.sides[side as usize]
    }

    /// The stake and the side bets together.
    #[inline]
    pub fn total(&self) -> Chips {
        self.amount + self.sides.into_iter().sum()
    }

    #[inline]
    pub(super) fn has_sides(&self) -> bool {
        self.sides != [Chips::ZERO; 3]
    }
}

impl fmt::Debug for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Bet");
        fields.field("player", &self.player).field("amount", &self.amount);
        if self.has_sides() {
            fields.field("sides", &self.sides);
        }
        fields.finish()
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
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Phase {
    /// This seat's answer to the offer of insurance or even money.
    Insurance(usize),
    /// A move on this hand.
    Playing(Spot),
    /// Nothing: the next round can be dealt.
    Over,
    /// This seat's answer to the offer of early surrender.
    EarlySurrender(usize),
    /// Whether this hand, which has doubled, stands or is rescued.
    Doubled(Spot),
}

impl Phase {
    /// Whether the hands are being played, so that any peek is over.
    #[inline]
    pub(super) fn is_in_play(self) -> bool {
        matches!(self, Self::Playing(_) | Self::Doubled(_))
    }
}

/// One place at the table during a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) bet: Bet,
    pub(super) hands: ArrayVec<PlayerHand, 4>,
    /// Insurance that is still at stake.
    pub(super) insurance: Chips,
    /// Lucky Ladies, while it waits for the dealer's second card.
    pub(super) waiting_side: Chips,
    pub(super) net: Chips,
    pub(super) side_nets: Sides,
}

impl Seat {
    #[cold]
    pub(super) fn new(bet: Bet) -> Self {
        let none = Chips::ZERO;
        let hands = [PlayerHand::new(bet.amount)].into_iter().collect();
        Self { bet, hands, insurance: none, waiting_side: none, net: none, side_nets: [none; 3] }
    }

    /// Makes a seat whose round is over ready for its first card, without moving all its bytes.
    #[inline(always)]
    pub(super) fn reopen(&mut self, bet: Bet) {
        self.hands.truncate(1);
        self.hands[0].stake = bet.amount;
        self.hands[0].free = Chips::ZERO;
        self.hands[0].outcome = None;
        self.bet = bet;
        self.net = Chips::ZERO;
        self.side_nets = Sides::default();
    }

    /// Its opening bet.
    pub fn bet(&self) -> Bet {
        self.bet
    }

    /// Its hands: more than one after a split.
    #[inline]
    pub fn hands(&self) -> &[PlayerHand] {
        &self.hands
    }

    /// What it has won or lost so far in this round, side bets included.
    #[inline]
    pub fn net(&self) -> Chips {
        self.net
    }

    /// The part of that which came from a side bet.
    pub fn side_net(&self, side: SideBet) -> Chips {
        self.side_nets[side as usize]
    }

    /// The part of its net which came from all its side bets.
    pub fn sides_net(&self) -> Chips {
        self.side_nets.into_iter().sum()
    }

    /// What it has on the table, not yet settled.
    pub fn at_stake(&self) -> Chips {
        let open = self.hands.iter().filter(|hand| hand.outcome.is_none());
        self.insurance + self.waiting_side + open.map(|hand| hand.stake).sum()
    }

    /// Whether it was dealt 21 on its first two cards.
    #[inline]
    pub fn has_natural(&self) -> bool {
        matches!(self.hands(), [only] if only.hand.is_two_card_21())
    }

    /// What it has staked on doubles and splits.
    pub(super) fn later_stakes(&self) -> Chips {
        self.hands.iter().map(|hand| hand.stake).sum::<Chips>() - self.bet.amount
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
    /// Most rounds have no insurance, side bet or refund to look for at their end.
    pub(super) has_other_stakes: bool,
}

impl Round {
    /// The most seats in a round.
    pub const MAX_SEATS: usize = 7;

    pub(super) const NONE: Self = Self {
        seats: ArrayVec::new_const(),
        dealer: Hand::EMPTY,
        hole: None,
        phase: Phase::Over,
        has_other_stakes: false,
    };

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

    /// The points of the dealer's first card; meaningless before the first deal.
    #[inline]
    pub fn up(&self) -> u8 {
        self.dealer.first()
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
            Phase::Insurance(seat) | Phase::EarlySurrender(seat) => Some(Spot { seat, hand: 0 }),
            Phase::Playing(spot) | Phase::Doubled(spot) => Some(spot),
            Phase::Over => None,
        }
    }
}
