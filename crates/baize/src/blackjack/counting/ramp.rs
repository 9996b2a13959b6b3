//! The best bet at each count, and what any bets win.

use super::{Results, Simulation, Totals, WinRate};
use crate::blackjack::rounds_an_hour;

/// Far more than it takes for SCORE to stop changing.
const SCORE_PASSES: usize = 200;

/// The bets to choose among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Spread {
    /// The smallest bet.
    pub least: u32,
    /// The largest bet.
    pub most: u32,
    /// Whether a bet may also be nothing.
    pub sits_out: bool,
}

impl Spread {
    /// Any bet from `least` to `most`, in every round.
    pub const fn new(least: u32, most: u32) -> Self {
        Self { least, most, sits_out: false }
    }
}

/// The ramp that wins the most for its risk.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct BestScore {
    /// Its SCORE: a million times the square of a round's mean win, over its variance.
    pub score: f64,
    /// Its bet in each bucket, not rounded.
    pub bets: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Bucket {
    share: f64,
    edge: f64,
    square: f64,
}

/// The player's edge at each count. A higher count is never worse, so where chance has made one look
/// so, the two are taken together. That keeps a ramp from dipping, or from chasing a lucky count.
#[derive(Clone, Debug)]
pub struct Edges {
    buckets: Vec<Bucket>,
    rounds: u64,
    rounds_an_hour: f64,
}

impl Edges {
    /// From a simulation and its own results.
    pub fn new(simulation: &Simulation, results: &Results) -> Self {
        let rounds = results.rounds();
        let share = |it: &Totals| it.rounds as f64 / rounds.max(1) as f64;
        let (one, two) = results.0.split_at(simulation.first_with_two().min(results.0.len()));
        let bucket = |(own, pool): (&Totals, Totals)| Bucket {
            share: share(own),
            edge: pool.edge(),
            square: pool.square(),
        };
        let buckets =
            results.0.iter().zip([pooled(one), pooled(two)].concat()).map(bucket).collect();
        let pace = |more: usize| {
            let hands = usize::from(simulation.players) + more;
            f64::from(rounds_an_hour(hands as u8))
        };
        let with_two: f64 = two.iter().map(share).sum();
        Self {
            buckets,
            rounds,
            rounds_an_hour: 1.0 / ((1.0 - with_two) / pace(0) + with_two / pace(1)),
        }
    }

    /// The mean of a round's win, and of its square.
    fn moments(&self, bet: impl Fn(usize, &Bucket) -> f64) -> (f64, f64) {
        self.buckets.iter().enumerate().fold((0.0, 0.0), |(mean, square), (place, bucket)| {
            let bet = bet(place, bucket);
            (
                mean + bucket.share * bet * bucket.edge,
                square + bucket.share * bet * bet * bucket.square,
            )
        })
    }

    /// What these bets win, given one for each bucket. A bet of 0, or a missing one, sits out.
    pub fn win_rate(&self, bets: &[u32]) -> WinRate {
        let (mean, square) = self.moments(|place, _| bets.get(place).copied().unwrap_or(0).into());
        let variance = (square - mean * mean).max(0.0);
        WinRate { mean, variance, rounds: self.rounds, rounds_an_hour: self.rounds_an_hour }
    }

    /// The bets that make m − v ÷ 2B greatest, among multiples of `chip` and the spread's ends. A
    /// cautious player gives a share of B.
    #[doc(hidden)]
    pub fn best_ramp(&self, spread: Spread, chip: u32, bankroll: f64) -> Vec<u32> {
        let within = |chips: u32| (chips * chip).clamp(spread.least, spread.most);
        let nearest =
            |bet: f64| if bet > 0.0 { within((bet / f64::from(chip)).round() as u32) } else { 0 };
        let mut bets: Vec<u32> =
            self.buckets.iter().map(|it| nearest(it.bet(spread, bankroll))).collect();
        let worth = |bets: &[u32]| self.win_rate(bets).certainty_equivalent(bankroll);
        // The mean's own part in the variance can move a bet by a chip or so.
        loop {
            let before = bets.clone();
            let mut best = worth(&bets);
            for place in 0..bets.len() {
                let mut tried = bets.clone();
                let bet = bets[place];
                let near = [bet.saturating_sub(1) / chip, bet / chip + 1].map(within);
                for other in near.into_iter().chain(spread.sits_out.then_some(0)) {
                    tried[place] = other;
                    if worth(&tried) > best {
                        best = worth(&tried);
                        bets[place] = other;
                    }
                }
            }
            if bets == before {
                return bets;
            }
        }
    }

    /// The greatest SCORE within a spread, and its bets. None if no bets there win.
    pub fn best_score(&self, spread: Spread) -> Option<BestScore> {
        // Those bets are the best for a bankroll of their own mean square over their mean.
        let moments = |bankroll| self.moments(|_, bucket| bucket.bet(spread, bankroll));
        let mut bankroll = f64::from(u32::MAX).powi(2);
        for _ in 0..SCORE_PASSES {
            let (mean, square) = moments(bankroll);
            if mean <= 0.0 {
                return None;
            }
            bankroll = square / mean;
        }
        let (mean, square) = moments(bankroll);
        let bets = self.buckets.iter().map(|bucket| bucket.bet(spread, bankroll)).collect();
        Some(BestScore { score: 1e6 * mean * mean / (square - mean * mean), bets })
    }
}

impl Bucket {
    fn bet(&self, spread: Spread, bankroll: f64) -> f64 {
        let wanted = bankroll * ratio(self.edge, self.square);
        let least = f64::from(spread.least);
        // A bet of twice the best is worth as little as none.
        if spread.sits_out && wanted <= least / 2.0 {
            0.0
        } else {
            wanted.min(spread.most.into()).max(least)
        }
    }
}

fn ratio(edge: f64, square: f64) -> f64 {
    if square > 0.0 { edge / square } else { 0.0 }
}

/// For each bucket, the outcomes of the run of buckets that it is taken together with.
fn pooled(buckets: &[Totals]) -> Vec<Totals> {
    let worth = |it: &Totals| ratio(it.edge(), it.square());
    let mut pools: Vec<(Totals, usize)> = Vec::new();
    for &bucket in buckets {
        let mut pool = bucket;
        let mut length = 1;
        while let Some((last, more)) = pools
            .pop_if(|(last, _)| pool.rounds == 0 || last.rounds == 0 || worth(last) > worth(&pool))
        {
            pool += last;
            length += more;
        }
        pools.push((pool, length));
    }
    pools.into_iter().flat_map(|(pool, length)| std::iter::repeat_n(pool, length)).collect()
}
