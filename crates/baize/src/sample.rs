//! Statistics of a simulation.

use serde::{Deserialize, Serialize};

/// The standard errors on each side of a mean that make a 95% interval.
pub const ERRORS_IN_95: f64 = 1.96;

/// The running mean and spread of the results of a simulation.
///
/// ```
/// let mut sample = baize::Sample::default();
/// [1.0, 3.0, 5.0].into_iter().for_each(|result| sample.add(result));
/// assert_eq!((sample.count(), sample.mean(), sample.deviation()), (3, 3.0, 2.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    count: u64,
    sum: f64,
    squares: f64,
}

impl Sample {
    pub(crate) fn from_sums(count: u64, sum: f64, squares: f64) -> Self {
        Self { count, sum, squares }
    }

    /// Takes in one result.
    #[inline]
    pub fn add(&mut self, result: f64) {
        self.count += 1;
        self.sum += result;
        self.squares += result * result;
    }

    /// How many results there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their mean; 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// Their standard deviation.
    pub fn deviation(&self) -> f64 {
        ((self.squares - self.sum * self.mean()).max(0.0) / (self.count.max(2) - 1) as f64).sqrt()
    }

    /// The standard error of their mean.
    pub fn standard_error(&self) -> f64 {
        self.deviation() / (self.count.max(1) as f64).sqrt()
    }

    /// Half the width of the 95% interval around their mean.
    pub fn margin(&self) -> f64 {
        ERRORS_IN_95 * self.standard_error()
    }
}
