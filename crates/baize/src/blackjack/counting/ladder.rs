//! The counts that a plan has a bet for.

use serde::{Deserialize, Serialize};

use super::System;
use super::derivation::Gauge;
use crate::blackjack::Rules;

const MOST_STEPS: i32 = 40;
/// A common ramp, by what is like Hi-Lo's true count: at 0 or less, at 1, and so on.
const USUAL_UNITS: [u32; 5] = [1, 2, 4, 8, 12];

/// Steps of one count each, or of several for very large tags. The two ends take in all beyond them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    first: i32,
    width: i32,
    steps: usize,
}

impl Ladder {
    pub fn new(rules: &Rules, system: &System) -> Self {
        let gauge = Gauge { rules: *rules, system: *system };
        let like = |hi_lo: f64| gauge.count_at(hi_lo * system.scale());
        let (mut low, mut high) = (like(-4.0), like(if rules.decks > 2 { 8.0 } else { 10.0 }));
        if !system.is_balanced() {
            // A running count strays less far than that, from a mean that drifts to the cut card.
            let swing = system.deviation() * (13.0 * f64::from(rules.decks)).sqrt();
            let drift = like(0.0) - f64::from(system.start(rules.decks)) / 2.0;
            low = low.max(like(0.0) - swing / 2.0);
            high = high.min(like(0.0) + drift.abs() + 2.0 * swing);
        }
        let (first, span) = (low.round() as i32, (high.round() - low.round()).max(1.0) as i32);
        let width = span / MOST_STEPS + 1;
        Self { first, width, steps: (span / width) as usize + 1 }
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The step of a count, which is rounded down.
    #[inline]
    pub fn step(&self, count: f64) -> usize {
        // A cast rounds down what is not negative, and takes the rest to 0.
        (((count - f64::from(self.first)) / f64::from(self.width)) as u32 as usize)
            .min(self.steps - 1)
    }

    /// The least and the greatest count of a step, were it not at an end.
    pub fn counts(&self, step: usize) -> [i32; 2] {
        let least = self.first + self.width * step as i32;
        [least, least + self.width - 1]
    }

    /// The bet at each step, in units, of a common ramp from 1 to 12.
    pub fn usual_units(rules: &Rules, system: &System) -> Vec<u32> {
        let (ladder, gauge) = (Self::new(rules, system), Gauge { rules: *rules, system: *system });
        let units = |step| {
            let like = gauge.lean_at(f64::from(ladder.counts(step)[0]) + 0.5) / system.scale();
            USUAL_UNITS[(like as usize).min(USUAL_UNITS.len() - 1)]
        };
        (0..ladder.steps).map(units).collect()
    }
}
