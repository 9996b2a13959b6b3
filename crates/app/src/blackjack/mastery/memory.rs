//! When a cell is due again, by the Free Spaced Repetition Scheduler (FSRS-5) with its published
//! weights. It is due on the day that the chance of recalling it falls to nine in ten.

use rs_fsrs::{Parameters, Rating};
use serde::{Deserialize, Serialize};

const MILLION: f64 = 1e6;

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
        let model = Parameters::default();
        reviews.fold(start, |memory, (date, is_right)| {
            let figures = match memory {
                Some(memory) => memory.next(&model, date, is_right),
                None => {
                    let rating = if is_right { Rating::Easy } else { Rating::Again };
                    [model.init_stability(rating), model.init_difficulty(rating)]
                }
            };
            let [stability, difficulty] = figures.map(|it| (it * MILLION).round() as u64);
            Some(Self { stability, difficulty, date })
        })
    }

    fn next(self, model: &Parameters, date: i32, is_right: bool) -> [f64; 2] {
        let [stability, difficulty] =
            [self.stability, self.difficulty].map(|it| it as f64 / MILLION);
        let elapsed = date.saturating_sub(self.date).max(0);
        let recall = Parameters::forgetting_curve(elapsed.into(), stability);
        let rating = if is_right { Rating::Good } else { Rating::Again };
        let stability = if is_right {
            model.next_recall_stability(difficulty, stability, recall, rating)
        } else {
            model.next_forget_stability(difficulty, stability, recall)
        };
        [stability, model.next_difficulty(difficulty, rating)]
    }

    /// At nine in ten, the interval is the stability by its definition.
    pub fn due_date(self) -> i32 {
        self.date.saturating_add(((self.stability as f64 / MILLION).round() as i32).max(1))
    }
}
