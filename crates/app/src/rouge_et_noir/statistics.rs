//! Wins, streaks and best times, and the achievements that they earn.

use baize::rouge_et_noir::{Grade, Preset};

use crate::prelude::*;

const SWIFT_SECONDS: u32 = 600;

/// The results under one preset. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub played: u32,
    pub won: u32,
    pub unaided: u32,
    /// Of those, the deals that were graded hard.
    #[serde(default)]
    pub hard_unaided: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_score: u32,
    pub best_time: Option<u32>,
    pub best_unaided_time: Option<u32>,
}

impl Statistics {
    pub fn add_win(&mut self, seconds: u32, aided: bool, grade: Option<Grade>) {
        let faster = |best: Option<u32>| Some(best.map_or(seconds, |best| best.min(seconds)));
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        self.best_time = faster(self.best_time);
        if !aided {
            self.unaided = self.unaided.saturating_add(1);
            self.hard_unaided =
                self.hard_unaided.saturating_add((grade == Some(Grade::Hard)).into());
            self.best_unaided_time = faster(self.best_unaided_time);
        }
    }
}

/// `presets` are in the order of [`Preset::ALL`].
pub fn achievements(presets: &[Statistics]) -> Vec<Achievement> {
    let most = |figure: fn(&Statistics) -> u32| presets.iter().map(figure).max().unwrap_or(0);
    let mut times = presets.iter().filter_map(|preset| preset.best_unaided_time);
    let deep_wins = presets.get(Preset::Deep as usize).map_or(0, |deep| deep.won);
    vec![
        Achievement::new("unaided", most(|it| it.unaided), 1),
        Achievement::new("hard-deal", most(|it| it.hard_unaided), 1),
        Achievement::once("swift", times.any(|seconds| seconds <= SWIFT_SECONDS))
            .with_figure(SWIFT_SECONDS / 60),
        Achievement::new("five-deals", most(|it| it.best_streak), 5),
        Achievement::new("deep", deep_wins, 1),
    ]
}
