//! Money.

use std::iter::Sum;
use std::{fmt, ops};

use serde::{Deserialize, Serialize};

/// An amount of money, exact to a hundredth of a chip. Arithmetic saturates instead of wrapping.
///
/// ```
/// use baize::blackjack::Chips;
///
/// assert_eq!(Chips::whole(5).scaled(3, 2).to_string(), "7.50");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Chips(i64);

impl Chips {
    /// For stakes and what they win, which are far from any limit and so need no check.
    #[inline]
    pub(super) const fn plus_small(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// No money.
    pub const ZERO: Self = Self(0);

    /// So many whole chips.
    pub const fn whole(chips: i64) -> Self {
        Self(chips.saturating_mul(100))
    }

    /// So many hundredths of a chip.
    pub const fn from_hundredths(hundredths: i64) -> Self {
        Self(hundredths)
    }

    /// The amount in hundredths of a chip.
    pub const fn hundredths(self) -> i64 {
        self.0
    }

    /// The number of whole chips, without the fraction.
    pub const fn whole_part(self) -> i64 {
        self.0 / 100
    }

    /// Whether there is no fraction.
    pub const fn is_whole(self) -> bool {
        self.0 % 100 == 0
    }

    /// The amount times `numerator / denominator`: exact for every payout on a whole bet.
    ///
    /// # Panics
    /// If `denominator` is 0.
    pub const fn scaled(self, numerator: i64, denominator: u8) -> Self {
        Self(self.0.saturating_mul(numerator) / denominator as i64)
    }

    /// The amount in chips, for display and statistics.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl ops::Add for Chips {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::Sub for Chips {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::Neg for Chips {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl ops::AddAssign for Chips {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::SubAssign for Chips {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let digits = match (size / 100, size % 100) {
            (whole, 0) => whole.to_string(),
            (whole, fraction) => format!("{whole}.{fraction:02}"),
        };
        f.pad_integral(self.0 >= 0, "", &digits)
    }
}
