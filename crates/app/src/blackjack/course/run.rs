//! An activity under way, as it is saved: the steps still to take, and the score so far.

use std::mem;

use super::lesson::{Activity, Lesson};
use super::topic::Step;
use crate::blackjack::notation;
use crate::blackjack::prelude::*;

/// The placement test runs from easy to hard, and ends at this many misses.
pub const PLACEMENT_MISSES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub activity: Activity,
    #[serde(with = "notation")]
    pub rules: Rules,
    /// Its cards follow from this.
    pub seed: u32,
    /// The current one comes first.
    pub steps: Vec<Step>,
    /// How many steps are behind, and how many of them were right the first time.
    pub taken: u32,
    pub right: u32,
    pub attempt: Attempt,
}

/// How the current step stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// How many moves have been made; or 1, once a question is answered.
    pub made: u8,
    /// The wrong choice, or the wrong move's place in `Move::ALL`, that is being explained.
    #[serde(rename = "slip")]
    pub mistake: Option<u8>,
    pub missed: bool,
}

impl Run {
    pub fn is(&self, activity: &Activity, rules: Rules) -> bool {
        self.activity == *activity && self.rules == rules
    }

    pub fn misses(&self) -> u32 {
        self.taken.saturating_sub(self.right)
    }

    /// Whether a placement test has had as many misses as end it.
    pub fn is_cut_short(&self) -> bool {
        self.activity == Activity::Placement && self.misses() >= PLACEMENT_MISSES
    }

    /// Nobody could know the answers, so no guess is a mistake.
    pub fn is_guesswork(&self) -> bool {
        self.activity == Activity::Lesson(Lesson::Earnings)
    }

    /// The same for as long as the step is, so that a reload deals the same cards.
    pub(super) fn random(&self) -> Random {
        Random::new(Seed::from(u64::from(self.seed) << 32 | u64::from(self.taken)))
    }

    /// Scores the current step and leaves it. Returns the lessons that are now proved.
    pub(super) fn finish_step(&mut self) -> Vec<Lesson> {
        let mut proved = self.steps.remove(0).proves;
        self.taken = self.taken.saturating_add(1);
        if mem::take(&mut self.attempt).missed {
            for step in &mut self.steps {
                step.proves.retain(|lesson| !proved.contains(lesson));
            }
            proved.clear();
        } else {
            self.right = self.right.saturating_add(1);
            proved.retain(|lesson| self.steps.iter().all(|step| !step.proves.contains(lesson)));
        }
        if self.is_cut_short() {
            self.steps.clear();
        }
        proved
    }
}
