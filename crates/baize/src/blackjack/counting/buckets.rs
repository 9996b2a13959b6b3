//! The counts that a ramp has a bet for.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::System;
use super::derivation::CountModel;
use crate::blackjack::Rules;

const MOST_BUCKETS: i32 = 40;
/// A common ramp, by what is like Hi-Lo's true count: at 0 or less, at 1, and so on.
const USUAL_UNITS: [u32; 5] = [1, 2, 4, 8, 12];

/// The counts that a shoe comes to, in buckets numbered from 0. Each holds one whole count, or
/// several for very large tags. The two ends also take in all the counts beyond them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountBuckets {
    first: i32,
    width: i32,
    len: usize,
}

impl CountBuckets {
    /// The buckets for a system at a table.
    pub fn new(rules: &Rules, system: &System) -> Self {
        let model = CountModel { rules: *rules, system: *system };
        let like = |hi_lo: f64| model.count_at(hi_lo * system.scale());
        let mut low = like(-4.0);
        let mut high = like(if rules.decks > 2 { 8.0 } else { 10.0 });
        if !system.is_balanced() {
            // A running count strays less far than that, from a mean that drifts to the cut card.
            let swing = system.deviation() * (13.0 * f64::from(rules.decks)).sqrt();
            let drift = like(0.0) - f64::from(system.start(rules.decks)) / 2.0;
            low = low.max(like(0.0) - swing / 2.0);
            high = high.min(like(0.0) + drift.abs() + 2.0 * swing);
        }
        let first = low.round() as i32;
        let span = (high.round() - low.round()).max(1.0) as i32;
        let width = span / MOST_BUCKETS + 1;
        Self { first, width, len: (span / width) as usize + 1 }
    }

    /// The number of each bucket, from the lowest counts up.
    pub fn all(&self) -> Range<usize> {
        0..self.len
    }

    /// The bucket of a count, which is rounded down.
    #[inline]
    pub fn bucket(&self, count: f64) -> usize {
        // A cast rounds down what is not negative, and takes the rest to 0.
        (((count - f64::from(self.first)) / f64::from(self.width)) as u32 as usize)
            .min(self.len - 1)
    }

    /// The least and the greatest count of a bucket, were it not at an end.
    pub fn counts(&self, bucket: usize) -> [i32; 2] {
        let least = self.first + self.width * bucket as i32;
        [least, least + self.width - 1]
    }

    /// The largest bet of the common ramp, in units.
    #[doc(hidden)]
    pub const USUAL_SPREAD: u32 = USUAL_UNITS[USUAL_UNITS.len() - 1];

    /// The bet at each bucket, in units, of a common ramp from 1 to 12.
    #[doc(hidden)]
    pub fn usual_units(rules: &Rules, system: &System) -> Vec<u32> {
        let buckets = Self::new(rules, system);
        let model = CountModel { rules: *rules, system: *system };
        let units = |bucket| {
            let like = model.lean_at(f64::from(buckets.counts(bucket)[0]) + 0.5) / system.scale();
            USUAL_UNITS[(like as usize).min(USUAL_UNITS.len() - 1)]
        };
        buckets.all().map(units).collect()
    }
}
