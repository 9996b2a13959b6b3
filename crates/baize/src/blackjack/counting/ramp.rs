//! The best bet at each count, and what any bets win.

use super::{Findings, Outcomes, Outlook, ROUNDS_AN_HOUR, Trial};

/// Far more than it takes for SCORE to stop changing.
const SCORE_PASSES: usize = 200;

/// The bets to choose among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub least: u32,
    pub most: u32,
    /// Whether a bet may also be nothing.
    pub sits_out: bool,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    share: f64,
    edge: f64,
    square: f64,
}

/// What a run says of each count. A higher count is never worse, so where chance has made one look
/// so, the two are taken together. That keeps a ramp from dipping, or from chasing a lucky count.
#[derive(Clone, Debug)]
pub struct Edges {
    steps: Vec<Step>,
    rounds: u64,
    rounds_an_hour: f64,
}

impl Edges {
    pub fn new(trial: &Trial, findings: &Findings) -> Self {
        let rounds = findings.rounds();
        let share = |it: &Outcomes| it.rounds as f64 / rounds.max(1) as f64;
        let (one, two) = findings.0.split_at(trial.first_with_two().min(findings.0.len()));
        let step = |(own, pool): (&Outcomes, Outcomes)| Step {
            share: share(own),
            edge: pool.edge(),
            square: pool.square(),
        };
        let steps = findings.0.iter().zip([pooled(one), pooled(two)].concat()).map(step).collect();
        let pace = |more: usize| {
            let hands = usize::from(trial.players) + more;
            f64::from(ROUNDS_AN_HOUR[hands.clamp(1, ROUNDS_AN_HOUR.len()) - 1])
        };
        let with_two: f64 = two.iter().map(share).sum();
        Self {
            steps,
            rounds,
            rounds_an_hour: 1.0 / ((1.0 - with_two) / pace(0) + with_two / pace(1)),
        }
    }

    /// The mean of a round's win, and of its square.
    fn moments(&self, bet: impl Fn(usize, &Step) -> f64) -> (f64, f64) {
        self.steps.iter().enumerate().fold((0.0, 0.0), |(mean, square), (place, step)| {
            let bet = bet(place, step);
            (mean + step.share * bet * step.edge, square + step.share * bet * bet * step.square)
        })
    }

    pub fn outlook(&self, bets: &[u32]) -> Outlook {
        let (mean, square) = self.moments(|place, _| bets.get(place).copied().unwrap_or(0).into());
        let variance = (square - mean * mean).max(0.0);
        Outlook { mean, variance, rounds: self.rounds, rounds_an_hour: self.rounds_an_hour }
    }

    /// The bets that make m − v ÷ 2B greatest, among multiples of `chip` and the spread's ends. A
    /// cautious player gives a share of B.
    pub fn best_ramp(&self, spread: Spread, chip: u32, bankroll: f64) -> Vec<u32> {
        let within = |chips: u32| (chips * chip).clamp(spread.least, spread.most);
        let nearest =
            |bet: f64| if bet > 0.0 { within((bet / f64::from(chip)).round() as u32) } else { 0 };
        let mut bets: Vec<u32> =
            self.steps.iter().map(|it| nearest(it.bet(spread, bankroll))).collect();
        let worth = |bets: &[u32]| self.outlook(bets).worth(bankroll);
        // The mean's own part in the variance can move a bet by a chip or so.
        loop {
            let (before, mut best) = (bets.clone(), worth(&bets));
            for place in 0..bets.len() {
                let (mut tried, bet) = (bets.clone(), bets[place]);
                let near = [bet.saturating_sub(1) / chip, bet / chip + 1].map(within);
                for other in near.into_iter().chain(spread.sits_out.then_some(0)) {
                    tried[place] = other;
                    if worth(&tried) > best {
                        (best, bets[place]) = (worth(&tried), other);
                    }
                }
            }
            if bets == before {
                return bets;
            }
        }
    }

    /// The greatest SCORE within a spread, and its bets. None if no bets there win.
    pub fn best_score(&self, spread: Spread) -> Option<(f64, Vec<f64>)> {
        // Those bets are the best for a bankroll of their own mean square over their mean.
        let moments = |bankroll| self.moments(|_, step| step.bet(spread, bankroll));
        let mut bankroll = f64::from(u32::MAX).powi(2);
        for _ in 0..SCORE_PASSES {
            let (mean, square) = Some(moments(bankroll)).filter(|it| it.0 > 0.0)?;
            bankroll = square / mean;
        }
        let ((mean, square), bets) =
            (moments(bankroll), self.steps.iter().map(|it| it.bet(spread, bankroll)));
        Some((1e6 * mean * mean / (square - mean * mean), bets.collect()))
    }
}

impl Step {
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

/// For each step, the outcomes of the run of steps that it is taken together with.
fn pooled(steps: &[Outcomes]) -> Vec<Outcomes> {
    let worth = |it: &Outcomes| ratio(it.edge(), it.square());
    let mut pools: Vec<(Outcomes, usize)> = Vec::new();
    for &step in steps {
        let (mut pool, mut length) = (step, 1);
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
