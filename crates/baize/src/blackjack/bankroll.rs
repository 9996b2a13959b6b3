//! A player's chips.

use super::{Chips, Refusal};

/// A player's chips that are not at stake. It is never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bankroll(Chips);

impl Bankroll {
    /// What a player starts with, and gets from a reset.
    pub const START: Self = Self(Chips::whole(1000));

    /// A bankroll of these chips, or an empty one if the amount is negative.
    pub fn new(chips: Chips) -> Self {
        Self(chips.max(Chips::ZERO))
    }

    /// What it holds.
    pub const fn chips(self) -> Chips {
        self.0
    }

    /// Whether it holds less than one chip.
    pub fn is_broke(self) -> bool {
        self.0 < Chips::whole(1)
    }

    #[inline]
    pub(super) fn covers(self, needed: Chips) -> Result<(), Refusal> {
        if needed <= self.0 { Ok(()) } else { Err(Refusal::NotEnoughChips { needed }) }
    }

    #[inline]
    pub(super) fn stake(&mut self, amount: Chips) {
        self.0 -= amount;
    }

    #[inline]
    pub(super) fn collect(&mut self, amount: Chips) {
        self.0 += amount;
    }
}
