//! How good a layout is: a small neural network, taught by playing against itself. It only adds
//! and multiplies, in a fixed order, so every device agrees to the last bit.

mod features;
#[cfg(not(target_arch = "wasm32"))]
pub mod training;

use std::sync::LazyLock;

use self::features::{FEATURES, features};
use super::layout::Layout;

const UNITS: usize = 32;
/// A row of the units' own weights for each number of deals left follows the features' rows.
const ROWS: usize = FEATURES + 8;
/// A stored weight counts in steps of this size.
const GRAIN: f32 = 1.0 / 128.0;
/// What each buried run costs, before anything is learned.
const RUN_COST: f32 = 0.1;

type Row = [f32; UNITS];

/// The evaluator that Baize plays with. `benches/train.rs` writes its weights.
pub static EVALUATOR: LazyLock<Evaluator> =
    LazyLock::new(|| Evaluator::read(include_bytes!("weights.bin")));

/// The log of the odds of winning, in whole numbers so that it can be sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub i32);

impl Value {
    pub const WON: Self = Self(i32::MAX);
    const SCALE: f32 = 4096.0;

    /// The chance of winning.
    pub fn chance(self) -> f32 {
        logistic(self.0 as f32 / Self::SCALE)
    }
}

/// By `libm`, since platforms' own exponentials differ.
fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

pub struct Evaluator {
    rows: Box<[Row; ROWS]>,
}

impl Evaluator {
    fn read(bytes: &[u8]) -> Self {
        let mut rows = Box::new([[0.0; UNITS]; ROWS]);
        for (weight, &byte) in rows.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) * GRAIN;
        }
        Self { rows }
    }

    /// With a stock, and no card about to turn, it is the value of dealing at once.
    pub fn value(&self, layout: &Layout) -> Value {
        if layout.is_won() {
            return Value::WON;
        }
        Value((self.log_odds(layout, &self.units(layout)) * Value::SCALE) as i32)
    }

    fn units(&self, layout: &Layout) -> Row {
        let mut units = [0.0; UNITS];
        features(layout, &mut |row| {
            units.iter_mut().zip(&self.rows[row]).for_each(|(unit, weight)| *unit += weight);
        });
        units
    }

    /// The first unit counts as it is, and the others where they are above zero.
    fn log_odds(&self, layout: &Layout, units: &Row) -> f32 {
        let weights = &self.rows[FEATURES + layout.deals_left()];
        let rest = units.iter().zip(weights).skip(1).map(|(unit, weight)| unit.max(0.0) * weight);
        units[0] + rest.sum::<f32>() - RUN_COST * layout.buried_runs() as f32
    }
}
