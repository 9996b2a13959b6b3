//! When a cell is due again, by the Free Spaced Repetition Scheduler (FSRS-5) with its published
//! weights. It is due on the day that the chance of recalling it falls to nine in ten.

use rs_fsrs::{Parameters, Rating, Seed};
use serde::{Deserialize, Serialize};

const MILLION: f64 = 1e6;

/// The crate's defaults. `Parameters::default` also reads the clock, for a seed that we never use.
static MODEL: Parameters = Parameters {
    w: [
        0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824,
        1.9813, 0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
    ],
    request_retention: 0.9,
    maximum_interval: 36500,
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    enable_short_term: true,
    enable_fuzz: false,
    seed: Seed::Empty,
};

/// All that the scheduler needs of a cell's past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// In millionths, as the difficulty is.
    stability: u64,
    difficulty: u64,
    /// Of the last review.
    pub date: i32,
}

impl Memory {
    /// After these reviews, each a date and whether it had no miss. A cell that was right at first
    /// sight was known already.
    pub fn after(start: Option<Self>, reviews: impl Iterator<Item = (i32, bool)>) -> Option<Self> {
        reviews.fold(start, |memory, (date, is_right)| {
            let figures = match memory {
                Some(memory) => memory.next(date, is_right),
                None => {
                    let rating = if is_right { Rating::Easy } else { Rating::Again };
                    [MODEL.init_stability(rating), MODEL.init_difficulty(rating)]
                }
            };
            let [stability, difficulty] = figures.map(|it| (it * MILLION).round() as u64);
            Some(Self { stability, difficulty, date })
        })
    }

    fn next(self, date: i32, is_right: bool) -> [f64; 2] {
        let [stability, difficulty] =
            [self.stability, self.difficulty].map(|it| it as f64 / MILLION);
        let elapsed = date.saturating_sub(self.date).max(0);
        let recall = Parameters::forgetting_curve(elapsed.into(), stability);
        let rating = if is_right { Rating::Good } else { Rating::Again };
        let stability = if is_right {
            MODEL.next_recall_stability(difficulty, stability, recall, rating)
        } else {
            MODEL.next_forget_stability(difficulty, stability, recall)
        };
        [stability, MODEL.next_difficulty(difficulty, rating)]
    }

    /// At nine in ten, the interval is the stability by its definition.
    pub fn due_date(self) -> i32 {
        self.date.saturating_add(((self.stability as f64 / MILLION).round() as i32).max(1))
    }
}
