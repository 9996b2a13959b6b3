//! How often something happened, beside how often it was likely to.

use std::ops::RangeInclusive;

/// How often a fair deal stays within [`Spread::usual`], at least.
pub const CONFIDENCE: f64 = 0.95;

/// The times that something could have happened, each with its own chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trials {
    chances: Vec<f64>,
    /// How many times it did.
    pub happened: usize,
}

impl Trials {
    /// One with no chance at all is no trial.
    pub fn add(&mut self, chance: f64, happened: bool) {
        if chance > 0.0 {
            self.chances.push(chance);
            self.happened += usize::from(happened);
        }
    }

    pub fn count(&self) -> usize {
        self.chances.len()
    }

    pub fn expected(&self) -> f64 {
        self.chances.iter().sum()
    }

    /// The Poisson binomial distribution, built up one trial at a time.
    pub fn spread(&self) -> Spread {
        let mut spread = vec![1.0];
        for chance in &self.chances {
            spread.push(0.0);
            for times in (1..spread.len()).rev() {
                spread[times] = spread[times] * (1.0 - chance) + spread[times - 1] * chance;
            }
            spread[0] *= 1.0 - chance;
        }
        Spread(spread)
    }
}

/// The chance of its happening no times, once, twice and so on.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread(pub Vec<f64>);

impl Spread {
    /// The range that chance predicts.
    pub fn usual(&self) -> RangeInclusive<usize> {
        self.middle(CONFIDENCE)
    }

    /// The counts that hold at least this share of the chances, with at most half of the rest on
    /// either side.
    pub fn middle(&self, share: f64) -> RangeInclusive<usize> {
        let tail = (1.0 - share) / 2.0;
        let within_tail = |sum: &mut f64, chance: &f64| {
            *sum += chance;
            (*sum <= tail).then_some(())
        };
        let below = self.0.iter().scan(0.0, within_tail).count();
        let above = self.0.iter().rev().scan(0.0, within_tail).count();
        below..=self.0.len() - 1 - above
    }
}
