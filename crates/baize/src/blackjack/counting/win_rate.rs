//! What follows from the mean and the variance of a round.

use std::f64::consts::{SQRT_2, TAU};

use serde::{Deserialize, Serialize};

use crate::sample::ERRORS_IN_95;

/// A round's win in chips, rounds sat out included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct WinRate {
    /// Its mean.
    pub mean: f64,
    /// Its variance.
    pub variance: f64,
    /// How many rounds those were measured over.
    pub rounds: u64,
    /// How many rounds such a table deals in an hour.
    pub rounds_an_hour: f64,
}

impl WinRate {
    /// Half the width of the mean's 95% interval.
    pub fn margin(&self) -> f64 {
        ERRORS_IN_95 * (self.variance / self.rounds.max(1) as f64).sqrt()
    }

    /// The standard deviation of the win over so many rounds.
    pub fn deviation(&self, rounds: f64) -> f64 {
        (self.variance * rounds).sqrt()
    }

    /// The sure win that a round is as good as, to someone with this bankroll.
    pub(super) fn certainty_equivalent(&self, bankroll: f64) -> f64 {
        self.mean - self.variance / (2.0 * bankroll)
    }

    /// The rounds until the expected win equals one standard deviation, if there is a win.
    pub fn n0(&self) -> Option<f64> {
        (self.mean > 0.0).then(|| self.variance / (self.mean * self.mean))
    }

    /// The chance of ever losing the whole bankroll.
    pub fn risk_of_ruin(&self, bankroll: f64) -> f64 {
        if self.variance == 0.0 { 0.0 } else { self.exponent(bankroll).min(0.0).exp() }
    }

    /// The bankroll with this risk of ruin, if there is a win.
    pub fn bankroll_for(&self, risk: f64) -> Option<f64> {
        (self.mean > 0.0).then(|| -self.variance * risk.ln() / (2.0 * self.mean))
    }

    /// The chance of losing the bankroll within so many rounds.
    pub fn trip_risk(&self, bankroll: f64, rounds: f64) -> f64 {
        if self.deviation(rounds) == 0.0 {
            return 0.0;
        }
        let ends_below = normal((-bankroll - self.mean * rounds) / self.deviation(rounds));
        (ends_below + self.rebounds(bankroll, rounds, -bankroll)).min(1.0)
    }

    /// The chance of being ahead after so many rounds, without having gone broke on the way.
    pub fn chance_ahead(&self, bankroll: f64, rounds: f64) -> f64 {
        if self.deviation(rounds) == 0.0 {
            return 0.0;
        }
        let ends_above = normal(self.mean * rounds / self.deviation(rounds));
        (ends_above - self.rebounds(bankroll, rounds, 0.0)).max(0.0)
    }

    fn exponent(&self, bankroll: f64) -> f64 {
        -2.0 * self.mean * bankroll / self.variance
    }

    /// The chance that a walk touches the loss of the bankroll, and yet ends with more than `win`.
    fn rebounds(&self, bankroll: f64, rounds: f64, win: f64) -> f64 {
        let place = (self.mean * rounds - 2.0 * bankroll - win) / self.deviation(rounds);
        // Far out the tail is too small for a float, while a losing game's factor is too large.
        let tail = if place < -30.0 {
            -place * place / 2.0 - (-place * TAU.sqrt()).ln()
        } else {
            normal(place).ln()
        };
        (self.exponent(bankroll) + tail).exp()
    }
}

fn normal(place: f64) -> f64 {
    libm::erfc(-place / SQRT_2) / 2.0
}
