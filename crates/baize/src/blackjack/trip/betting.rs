//! The betting systems that players hear of.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde::{Deserialize, Serialize};

use crate::blackjack::Chips;

/// How the bet follows from the rounds before. A round is won or lost by its net result, and a
/// push repeats the bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum BettingSystem {
    /// Always the same bet.
    #[default]
    Flat,
    /// Doubles after each loss, and starts over after a win.
    Martingale,
    /// Doubles after each win, and starts over after a loss or a third win.
    Paroli,
    /// Bets 1, 3, 2 and 6 units while it wins, and starts over after a loss or a fourth win.
    OneThreeTwoSix,
    /// One unit more after a loss, and one less after a win.
    DAlembert,
}

impl BettingSystem {
    /// Every system, flat betting first.
    pub const ALL: &[Self] =
        &[Self::Flat, Self::Martingale, Self::Paroli, Self::OneThreeTwoSix, Self::DAlembert];

    /// Its name in arguments.
    pub const fn name(self) -> &'static str {
        ["flat", "martingale", "paroli", "1-3-2-6", "dalembert"][self as usize]
    }

    /// How many first bets it stakes at a step, counted from 0.
    pub(super) fn units(self, step: u32) -> i64 {
        match self {
            Self::Flat => 1,
            Self::Martingale | Self::Paroli => 2_i64.saturating_pow(step),
            Self::OneThreeTwoSix => [1, 3, 2, 6][step as usize],
            Self::DAlembert => 1 + i64::from(step),
        }
    }

    /// The step that follows a round with this result.
    pub(super) fn step_after(self, step: u32, net: Chips) -> u32 {
        match (self, net.cmp(&Chips::ZERO)) {
            (Self::Flat, _) | (_, Equal) => step,
            (Self::Martingale | Self::DAlembert, Less) => step + 1,
            (Self::Martingale, Greater) | (Self::Paroli | Self::OneThreeTwoSix, Less) => 0,
            (Self::Paroli, Greater) => (step + 1) % 3,
            (Self::OneThreeTwoSix, Greater) => (step + 1) % 4,
            (Self::DAlembert, Greater) => step.saturating_sub(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_bets_as_it_is_described() {
        let results = [-1, -2, 0, -1, 1, 2, 0, 1, 1, 1, -1];
        let expected = [
            [1; 12],
            [1, 2, 4, 4, 8, 1, 1, 1, 1, 1, 1, 2],
            [1, 1, 1, 1, 1, 2, 4, 4, 1, 2, 4, 1],
            [1, 1, 1, 1, 1, 3, 2, 2, 6, 1, 3, 1],
            [1, 2, 3, 3, 4, 3, 2, 2, 1, 1, 1, 2],
        ];
        for (system, expected) in BettingSystem::ALL.iter().zip(expected) {
            let mut steps = vec![0];
            for net in results {
                steps.push(system.step_after(steps[steps.len() - 1], Chips::whole(net)));
            }
            assert!(steps.iter().map(|&step| system.units(step)).eq(expected), "{system:?}");
        }
    }
}
