//! Simulates a counter through the table's own round code, to find what a chip wins at each count.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::counter::Counter;
use super::{CountBuckets, MoveTable, System};
use crate::blackjack::{Round, Rules};
use crate::cards::Seed;
use crate::sample::ERRORS_IN_95;

/// The hands in the first batch, which is small so that figures show at once. Each batch has as
/// many more, up to [`FULL_GROWTH`] times as many.
const FIRST_BATCH: u64 = 250_000;
const FULL_GROWTH: u64 = 12;

/// A flawless counter in the last seat, who knows exactly how many cards are left. Every bet is one
/// chip: [`Edges`](super::Edges) scales the results to any others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Simulation {
    /// The table's rules. Its betting limits are ignored.
    pub rules: Rules,
    /// What the counter counts by.
    pub system: System,
    /// From 1 to 7, the counter included. The others play by the chart.
    pub players: u8,
    /// The bucket from which the counter plays two hands, if a seat is free.
    pub two_hands: Option<usize>,
    /// How many rounds to play.
    pub rounds: u64,
    /// It decides every shuffle.
    pub seed: u64,
}

/// The results of some rounds, in hundredths of the bet on each hand. Being whole numbers, they add
/// up to the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Totals {
    pub rounds: u64,
    pub sum: i64,
    pub squares: u64,
}

/// What the rounds of a [`Simulation`] won, by the bucket that the count was in before each deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results(#[doc(hidden)] pub Vec<Totals>);

impl Simulation {
    /// The most rounds that a simulation is meant for.
    pub const MOST_ROUNDS: u64 = 2_000_000_000;

    /// One hand, alone at the table, with a seed of 1.
    pub fn new(rules: Rules, system: System, rounds: u64) -> Self {
        Self { rules, system, players: 1, two_hands: None, rounds, seed: 1 }
    }

    /// The buckets that its results are sorted into.
    pub fn buckets(&self) -> CountBuckets {
        CountBuckets::new(&self.rules, &self.system)
    }

    /// The first bucket with two hands, which is past the last if there is none.
    #[doc(hidden)]
    pub fn first_with_two(&self) -> usize {
        match self.two_hands {
            Some(first) if usize::from(self.players) < Round::MAX_SEATS => first,
            _ => usize::MAX,
        }
    }

    fn others(&self) -> usize {
        usize::from(self.players).clamp(1, Round::MAX_SEATS) - 1
    }

    /// The rounds in the batch with this number: none once the run is over.
    #[doc(hidden)]
    pub fn batch_rounds(&self, batch: u32) -> u64 {
        let unit = FIRST_BATCH / (self.others() as u64 + 1);
        let batch = u64::from(batch);
        let growing = batch.min(FULL_GROWTH);
        let before = growing * (growing + 1) / 2 + (batch - growing) * FULL_GROWTH;
        self.rounds.saturating_sub(unit * before).min(unit * (batch + 1).min(FULL_GROWTH))
    }

    /// The number of the batch that begins once so many rounds are played, if one does.
    #[doc(hidden)]
    pub fn batch_after(&self, played: u64) -> Option<u32> {
        let mut batch = 0;
        let mut left = played;
        while left > 0 && self.batch_rounds(batch) > 0 {
            left = left.checked_sub(self.batch_rounds(batch))?;
            batch += 1;
        }
        (self.batch_rounds(batch) > 0).then_some(batch)
    }

    /// Plays one batch. Its shuffles depend only on the seed and its number, so batches can be
    /// shared out among any number of threads.
    #[doc(hidden)]
    pub fn batch(&self, moves: &MoveTable, batch: u32) -> Results {
        let buckets = self.buckets();
        let others = self.others();
        let two = self.first_with_two();
        let mut counter =
            Counter::new(self.rules, &self.system, moves, Seed::from(self.seed), batch);
        let mut totals = vec![Totals::default(); buckets.all().len()];
        for _ in 0..self.batch_rounds(batch) {
            let bucket = buckets.bucket(counter.count());
            // Named apart, the commonest case compiles with its numbers known.
            let net = match (others, bucket >= two) {
                (0, false) => counter.round(0, 1, |_, _, _, _, _| {}),
                (_, has_two) => counter.round(others, 1 + usize::from(has_two), |_, _, _, _, _| {}),
            };
            totals[bucket] += Totals { rounds: 1, sum: net, squares: (net * net) as u64 };
        }
        Results(totals)
    }

    /// Plays every round on this thread, telling `progress` now and then what share is done. The
    /// moves must be for the same rules and system.
    pub fn run(&self, moves: &MoveTable, progress: &dyn Fn(f64)) -> Results {
        let mut results = Results::default();
        for batch in (0..).take_while(|&batch| self.batch_rounds(batch) > 0) {
            results.add(&self.batch(moves, batch));
            progress(results.rounds() as f64 / self.rounds as f64);
        }
        results
    }
}

impl Totals {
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

impl AddAssign for Totals {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.rounds = self.rounds.wrapping_add(other.rounds);
        self.sum = self.sum.wrapping_add(other.sum);
        self.squares = self.squares.wrapping_add(other.squares);
    }
}

impl Results {
    #[doc(hidden)]
    pub fn add(&mut self, other: &Self) {
        self.0.resize(other.0.len().max(self.0.len()), Totals::default());
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own += other);
    }

    /// How many rounds were played.
    pub fn rounds(&self) -> u64 {
        self.0.iter().fold(0, |sum, it| sum.saturating_add(it.rounds))
    }
}
