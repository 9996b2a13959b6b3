//! The lab's run: what a chip wins at each count, through the table's own round code.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::counter::Counter;
use super::{Ladder, System};
use crate::blackjack::{Playbook, Round, Rules};
use crate::cards::Seed;
use crate::sample::ERRORS_IN_95;

/// The hands in the first batch, which is small so that figures show at once. Each batch has as
/// many more, up to [`FULL_GROWTH`] times as many.
const FIRST_BATCH: u64 = 250_000;
const FULL_GROWTH: u64 = 12;

/// All that a run depends on, besides the indices. Bets are no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub rules: Rules,
    pub system: System,
    /// The counter included. The others play by the chart.
    pub players: u8,
    /// The step of the [`Ladder`] from which the counter plays two hands.
    pub two_hands: Option<usize>,
    pub rounds: u64,
    pub seed: u64,
}

/// The results of some rounds, in hundredths of the bet on each hand. Being whole numbers, they add
/// up to the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcomes {
    pub rounds: u64,
    pub sum: i64,
    pub squares: u64,
}

/// By the step of the [`Ladder`] that the count stood on before the deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings(pub Vec<Outcomes>);

impl Trial {
    pub const MOST_ROUNDS: u64 = 2_000_000_000;

    pub fn ladder(&self) -> Ladder {
        Ladder::new(&self.rules, &self.system)
    }

    /// The first step with two hands, which is past the last if there is none.
    pub fn first_with_two(&self) -> usize {
        self.two_hands
            .filter(|_| usize::from(self.players) < Round::MAX_SEATS)
            .unwrap_or(usize::MAX)
    }

    fn others(&self) -> usize {
        usize::from(self.players).clamp(1, Round::MAX_SEATS) - 1
    }

    /// The rounds in the batch with this number: none once the run is over.
    pub fn batch_rounds(&self, batch: u32) -> u64 {
        let (unit, batch) = (FIRST_BATCH / (self.others() as u64 + 1), u64::from(batch));
        let growing = batch.min(FULL_GROWTH);
        let before = growing * (growing + 1) / 2 + (batch - growing) * FULL_GROWTH;
        self.rounds.saturating_sub(unit * before).min(unit * (batch + 1).min(FULL_GROWTH))
    }

    /// The number of the batch that begins once so many rounds are played, if one does.
    pub fn batch_after(&self, played: u64) -> Option<u32> {
        let (mut batch, mut left) = (0, played);
        while left > 0 && self.batch_rounds(batch) > 0 {
            left = left.checked_sub(self.batch_rounds(batch))?;
            batch += 1;
        }
        (self.batch_rounds(batch) > 0).then_some(batch)
    }

    /// Plays one batch. Its shuffles depend only on the seed and its number, so batches can be
    /// shared out among any number of threads.
    pub fn batch(&self, playbook: &Playbook, batch: u32) -> Findings {
        let (ladder, others, two) = (self.ladder(), self.others(), self.first_with_two());
        let mut counter =
            Counter::new(self.rules, &self.system, playbook, Seed::from(self.seed), batch);
        let mut steps = vec![Outcomes::default(); ladder.steps()];
        for _ in 0..self.batch_rounds(batch) {
            let step = ladder.step(counter.count());
            // Named apart, the commonest case compiles with its numbers known.
            let net = match (others, step >= two) {
                (0, false) => counter.round(0, 1, |_, _, _, _, _| {}),
                (_, has_two) => counter.round(others, 1 + usize::from(has_two), |_, _, _, _, _| {}),
            };
            steps[step] += Outcomes { rounds: 1, sum: net, squares: (net * net) as u64 };
        }
        Findings(steps)
    }

    /// Plays every batch on this thread, telling `progress` what share is done.
    pub fn run(&self, playbook: &Playbook, progress: &dyn Fn(f64)) -> Findings {
        let mut findings = Findings::default();
        for batch in (0..).take_while(|&batch| self.batch_rounds(batch) > 0) {
            findings.add(&self.batch(playbook, batch));
            progress(findings.rounds() as f64 / self.rounds as f64);
        }
        findings
    }
}

impl Outcomes {
    /// The mean result, per unit bet.
    pub fn edge(&self) -> f64 {
        self.sum as f64 / 100.0 / self.rounds.max(1) as f64
    }

    /// The mean of the results' squares.
    pub fn square(&self) -> f64 {
        self.squares as f64 / 10_000.0 / self.rounds.max(1) as f64
    }

    /// Half the width of the edge's 95% interval.
    pub fn margin(&self) -> f64 {
        ERRORS_IN_95
            * ((self.square() - self.edge().powi(2)).max(0.0) / self.rounds.max(1) as f64).sqrt()
    }
}

impl AddAssign for Outcomes {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.rounds = self.rounds.wrapping_add(other.rounds);
        self.sum = self.sum.wrapping_add(other.sum);
        self.squares = self.squares.wrapping_add(other.squares);
    }
}

impl Findings {
    pub fn add(&mut self, other: &Self) {
        self.0.resize(other.0.len().max(self.0.len()), Outcomes::default());
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own += other);
    }

    pub fn rounds(&self) -> u64 {
        self.0.iter().fold(0, |sum, it| sum.saturating_add(it.rounds))
    }
}
