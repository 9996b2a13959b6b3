//! What lies on a hand: the player's chips and the house's tokens. The round, the odds and the page
//! all ask here.

use super::{Chips, Hand, Move, Outcome, Rules, Total};

/// One hand of a seat, with its stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct PlayerHand {
    /// The cards.
    pub hand: Hand,
    /// The player's own chips on it, with those of any double that they paid for.
    pub stake: Chips,
    /// What the house's tokens on it stand for. They win like a stake, and cost nothing.
    pub free: Chips,
    /// How it ended, once it is settled.
    pub outcome: Option<Outcome>,
}

impl PlayerHand {
    pub(super) const fn new(stake: Chips) -> Self {
        Self { hand: Hand::EMPTY, stake, free: Chips::ZERO, outcome: None }
    }

    /// Puts down one more bet, of which the player pays the `price` and the house the rest.
    #[inline]
    pub(super) fn raise(&mut self, bet: Chips, price: Chips) {
        self.stake = self.stake.plus_small(price);
        self.free = self.free.plus_small(bet - price);
    }

    /// Whether it wins outright, unless the dealer turns out to have a natural.
    #[inline]
    pub(super) fn has_won(&self, rules: &Rules) -> bool {
        rules.has_outright_wins() && rules.wins_outright(self.hand.total(), self.hand.size())
    }

    #[inline]
    pub(super) fn net(&self, outcome: Outcome, rules: &Rules) -> Chips {
        let tenths = outcome.tenths(rules.natural);
        let free = if rules.variant.has_tokens() && tenths > 0 { self.free } else { Chips::ZERO };
        // A stake is whole, and far too small for this to overflow.
        Chips::from_hundredths(self.stake.plus_small(free).hundredths() / 10 * tenths)
    }
}

impl Rules {
    /// Whether the house pays for a move that a hand of so many cards may make.
    #[inline]
    pub fn is_free(&self, play: Move, total: Total, cards: usize) -> bool {
        self.variant.has_tokens()
            && cards == 2
            && match play {
                Move::Double => matches!(total.best(), 9..=11),
                // Only tens make a pair of 20.
                Move::Split => total.best() != 20,
                _ => false,
            }
    }

    /// What a double or a split costs the player of this hand.
    #[inline]
    pub(super) fn price(&self, play: Move, hand: &Hand, bet: Chips) -> Chips {
        if self.is_free(play, hand.total(), hand.size()) { Chips::ZERO } else { bet }
    }

    /// No less than so many hands of this bet can win, for a player who can stake so many `chips`.
    pub(super) fn most_won(&self, hands: u8, bet: Chips, chips: Chips) -> Chips {
        let undoubled = bet.scaled(hands.into(), 1);
        let staked = undoubled.scaled(1 + i64::from(self.offers(Move::Double)), 1);
        if self.variant.has_tokens() {
            staked
        } else if self.variant.has_bonuses() {
            chips.min(undoubled).scaled(Outcome::SpadesBonus.tenths(self.natural), 10)
        } else {
            chips.min(staked)
        }
    }
}
