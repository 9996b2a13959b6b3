//! The chance of winning with each bet in the last round, for a player who then plays to win.
//!
//! The others play the chart. Given the dealer's hand their results are independent, so all that
//! matters of those who play first is the *bar* that they set: the result that it takes to pass
//! them, against each hand that the dealer may make. The player sees that bar, and plays to it.

use super::hand_tree::{ByDealer, HandTree, LANES, RESULTS, results};
use super::rollout::{bet_the_rest, won};
use super::standings::Finish;
use super::{Bets, SeenBet, rules_of_thumb};
use crate::blackjack::{Chips, Rules};

/// Bars that are rarer than this are left out.
const NEGLIGIBLE: f32 = 2e-4;
/// The places among the results of losing two bets, and of winning two.
const USUAL: std::ops::RangeInclusive<usize> = 2..=8;

/// Twice the number of the player's results that fall short of another's, and one more if the next
/// is a tie.
type Bar = u8;

/// All that the chance depends on. Bets that have the same one are valued once.
#[derive(Clone, PartialEq)]
struct Race {
    can_raise: bool,
    others: Vec<Other>,
}

#[derive(Clone, PartialEq)]
struct Other {
    /// Whether the player will have seen this one's result, and known its size.
    is_seen: bool,
    /// For each bet that they may have made: whether they can double it, and each result's bar.
    bets: Vec<(bool, [Bar; RESULTS])>,
}

/// The chance with each of `amounts`, which rise.
pub(super) fn chances(
    trees: &[HandTree],
    rules: &Rules,
    bets: &Bets,
    (player, is_secret): (usize, bool),
    amounts: &[Chips],
) -> Vec<f64> {
    let mut known: Vec<(Race, f64)> = Vec::new();
    let chance = |&amount: &Chips| {
        let race = Race::new(rules, bets, player, amount, is_secret);
        let outline = race.outline();
        if let Some(&(_, chance)) = known.iter().rfind(|(known, _)| *known == outline) {
            return chance;
        }
        let chance = trees.iter().map(|tree| f64::from(tree.chance * race.against(tree))).sum();
        known.push((outline, chance));
        chance
    };
    amounts.iter().map(chance).collect()
}

impl Race {
    fn new(rules: &Rules, before: &Bets, player: usize, amount: Chips, is_secret: bool) -> Self {
        let standings = before.standings();
        let mut bets = *before;
        bets.place(player, if is_secret { SeenBet::Secret } else { SeenBet::Open(amount) });
        bet_the_rest(&mut bets);
        let can_raise = |player, bet| bet + bet <= standings.chips(player);
        let finishes = |player: usize, bet| -> [Finish; RESULTS] {
            let chips = standings.chips(player);
            results(rules).map(|it| standings.finish(player, chips + won(rules, chips, bet, it)))
        };
        let own = finishes(player, amount);
        let bar = |theirs: Finish| {
            2 * own.partition_point(|&it| it < theirs) as Bar + Bar::from(own.contains(&theirs))
        };
        let other = |other: usize| {
            let amounts = match bets.open(other) {
                Some(amount) => vec![amount],
                None => rules_of_thumb::guesses(before, other).into(),
            };
            let race = |amount| (can_raise(other, amount), finishes(other, amount).map(bar));
            Other {
                is_seen: before.open(other).is_some(),
                bets: amounts.into_iter().map(race).collect(),
            }
        };
        Self {
            can_raise: can_raise(player, amount),
            others: bets.others(player).map(other).collect(),
        }
    }

    /// Without what only a win or a loss of three or four bets would change.
    fn outline(&self) -> Self {
        let mut outline = self.clone();
        for (_, bars) in outline.others.iter_mut().flat_map(|other| &mut other.bets) {
            for (result, bar) in bars.iter_mut().enumerate() {
                let usual = (*bar).clamp(2 * *USUAL.start() as Bar, 2 * *USUAL.end() as Bar + 2);
                *bar = if USUAL.contains(&result) { usual } else { 0 };
            }
        }
        outline
    }

    fn against(&self, tree: &HandTree) -> f32 {
        let past_the_unseen = self.past_the_unseen(tree);
        let bars = self.bars(tree);
        let (mut chance, mut covered) = (0.0, 0.0);
        for cases in bars.chunks(LANES) {
            let mut worth = [[[0.0; LANES]; RESULTS]; 7];
            for (lane, (bar, _)) in cases.iter().enumerate() {
                for (dealer, worth) in worth.iter_mut().enumerate() {
                    for (result, worth) in worth.iter_mut().enumerate() {
                        worth[lane] = past_the_unseen[dealer][result] * passes(result, bar[dealer]);
                    }
                }
            }
            for (value, (_, likelihood)) in tree.best(&worth, self.can_raise).iter().zip(cases) {
                chance += value * likelihood;
                covered += likelihood;
            }
        }
        chance / covered
    }

    /// For each result, the chance that the dealer makes this hand and it passes all who are unseen.
    fn past_the_unseen(&self, tree: &HandTree) -> ByDealer<[f32; RESULTS]> {
        let mut chances = tree.dealer.map(|chance| [chance; RESULTS]);
        for other in self.others.iter().filter(|other| !other.is_seen) {
            let mut passed = [[0.0; RESULTS]; 7];
            for (bar, likelihood) in other.bars(tree) {
                for (passed, bar) in passed.iter_mut().zip(bar) {
                    for (result, passed) in passed.iter_mut().enumerate() {
                        *passed += likelihood * passes(result, bar);
                    }
                }
            }
            for (chance, passed) in chances.as_flattened_mut().iter_mut().zip(passed.as_flattened())
            {
                *chance *= passed;
            }
        }
        chances
    }

    /// The highest bars of those who are seen, each with its chance.
    fn bars(&self, tree: &HandTree) -> Vec<(ByDealer<Bar>, f32)> {
        let mut highest = vec![(ByDealer::<Bar>::default(), 1.0)];
        for other in self.others.iter().filter(|other| other.is_seen) {
            let theirs = other.bars(tree);
            let both = highest.iter().flat_map(|(bar, chance)| {
                theirs.iter().map(move |(other, likelihood)| {
                    (std::array::from_fn(|it| bar[it].max(other[it])), chance * likelihood)
                })
            });
            highest = merged(both.collect());
            highest.retain(|(_, chance)| *chance >= NEGLIGIBLE);
        }
        highest
    }
}

impl Other {
    fn bars(&self, tree: &HandTree) -> Vec<(ByDealer<Bar>, f32)> {
        let share = 1.0 / self.bets.len() as f32;
        let all = self.bets.iter().flat_map(|(can_raise, bars)| {
            tree.by_chart[usize::from(*can_raise)].iter().map(move |(ending, chance)| {
                (ending.map(|result| bars[usize::from(result)]), chance * share)
            })
        });
        merged(all.collect())
    }
}

/// A tie goes to a playoff, which is taken for even.
fn passes(result: usize, bar: Bar) -> f32 {
    (2 * result as i32 + 2 - i32::from(bar)).clamp(0, 2) as f32 / 2.0
}

fn merged(mut bars: Vec<(ByDealer<Bar>, f32)>) -> Vec<(ByDealer<Bar>, f32)> {
    // Stable, so that the sums are made in one order on every platform.
    bars.sort_by_key(|&([a, b, c, d, e, f, g], _)| u64::from_le_bytes([a, b, c, d, e, f, g, 0]));
    bars.dedup_by(|next, kept| {
        let is_same = next.0 == kept.0;
        if is_same {
            kept.1 += next.1;
        }
        is_same
    });
    bars
}
