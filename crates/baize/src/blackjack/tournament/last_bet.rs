//! The chance of winning with each bet in the last round, for a player who then plays to win.
//!
//! The others play the chart. Given the dealer's hand their results are independent, so all that
//! matters of those who play first is the *bar* that they set: the result that it takes to pass
//! them, against each hand that the dealer may make. The player sees that bar, and plays to it.
//! Of those who play later the player sees two cards, and what that adds is found from a sample.

use super::hand_tree::{ByDealer, DEALER_HANDS, Ending, HandTree, LANES, RESULTS, Worth, results};
use super::rollout::{bet_the_rest, won};
use super::standings::Finish;
use super::{Bets, SeenBet, rules_of_thumb};
use crate::blackjack::{Chips, Rules};

/// Bars that are rarer than this are left out.
const NEGLIGIBLE: f32 = 2e-4;
/// How many batches of the others' cards are sampled, over all the up cards.
const BATCHES: f32 = 25.0;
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

/// What the player will know of another when it is time to play.
#[derive(Clone, Copy, PartialEq)]
enum Sight {
    /// Their bet and how their hand ended.
    Everything,
    /// How their hand ended, but not their secret bet.
    Hand,
    /// Their bet and their first two cards.
    FirstCards,
}

/// The chance that each of the player's results passes, against each hand of the dealer's.
type Passing = ByDealer<[f32; RESULTS]>;

#[derive(Clone, PartialEq)]
struct Other {
    sight: Sight,
    /// For each bet that they may have made: whether they can double it, and each result's bar,
    /// without a dealer's natural and with one.
    bets: Vec<(bool, [[Bar; RESULTS]; 2])>,
}

/// The chance with each of `amounts`, which rise.
pub(super) fn chances(
    trees: &[HandTree],
    rules: &Rules,
    bets: &Bets,
    (player, is_secret): (usize, bool),
    amounts: &[Chips],
) -> Vec<f64> {
    let (mut plain, mut insured) = (Valued::default(), Valued::default());
    let chance = |&amount: &Chips| {
        let race = |insurance| Race::new(rules, bets, (player, is_secret), amount, insurance);
        let by_up_card = plain.chances(race(Chips::ZERO), trees);
        let premium = amount.scaled(1, 2);
        let can_insure = rules.insurance && amount + premium <= bets.standings().chips(player);
        // The ace's tree is the first. The player insures against it if that is better on the whole.
        let gain =
            can_insure.then(|| insured.chances(race(premium), &trees[..1])[0] - by_up_card[0]);
        by_up_card.iter().sum::<f64>() + gain.unwrap_or(0.0).max(0.0)
    };
    amounts.iter().map(chance).collect()
}

/// The races that have been valued, by their outlines.
#[derive(Default)]
struct Valued(Vec<(Race, Vec<f64>)>);

impl Valued {
    /// For each tree, the chance of meeting its up card and winning.
    fn chances(&mut self, race: Race, trees: &[HandTree]) -> &[f64] {
        let outline = race.outline();
        let place = self.0.iter().rposition(|(known, _)| *known == outline).unwrap_or_else(|| {
            let chances = trees.iter().map(|tree| f64::from(tree.chance * race.against(tree)));
            self.0.push((outline, chances.collect()));
            self.0.len() - 1
        });
        &self.0[place].1
    }
}

impl Race {
    fn new(
        rules: &Rules,
        before: &Bets,
        (player, is_secret): (usize, bool),
        amount: Chips,
        insurance: Chips,
    ) -> Self {
        let standings = before.standings();
        let mut bets = *before;
        bets.place(player, if is_secret { SeenBet::Secret } else { SeenBet::Open(amount) });
        bet_the_rest(&mut bets);
        let finishes = |player: usize, chips, bet| -> [Finish; RESULTS] {
            results(rules).map(|it| standings.finish(player, chips + won(rules, chips, bet, it)))
        };
        let chips = standings.chips(player) - insurance;
        let own = [chips, chips + insurance.scaled(3, 1)].map(|chips| {
            // A bar counts on their rising, but a double that cannot be paid for is under a natural.
            let mut own = finishes(player, chips, amount);
            (1..RESULTS).for_each(|result| own[result] = own[result].max(own[result - 1]));
            own
        });
        let bar = |own: &[Finish; RESULTS], theirs: Finish| {
            2 * own.partition_point(|&it| it < theirs) as Bar + Bar::from(own.contains(&theirs))
        };
        let other = |other: usize| {
            let amounts = match bets.open(other) {
                Some(amount) => vec![amount],
                None => rules_of_thumb::guesses(before, other).into(),
            };
            let chips = standings.chips(other);
            let race = |amount| {
                let theirs = finishes(other, chips, amount);
                (amount + amount <= chips, own.each_ref().map(|own| theirs.map(|it| bar(own, it))))
            };
            Other {
                sight: match before.of(other) {
                    SeenBet::Open(_) => Sight::Everything,
                    SeenBet::Secret => Sight::Hand,
                    SeenBet::Waiting => Sight::FirstCards,
                },
                bets: amounts.into_iter().map(race).collect(),
            }
        };
        Self {
            can_raise: amount + amount <= chips,
            others: bets.others(player).map(other).collect(),
        }
    }

    /// Without what only a win or a loss of three or four bets would change.
    fn outline(&self) -> Self {
        let mut outline = self.clone();
        let bets = outline.others.iter_mut().flat_map(|other| &mut other.bets);
        for bars in bets.flat_map(|(_, bars)| bars) {
            for (result, bar) in bars.iter_mut().enumerate() {
                let usual = (*bar).clamp(2 * *USUAL.start() as Bar, 2 * *USUAL.end() as Bar + 2);
                *bar = if USUAL.contains(&result) { usual } else { 0 };
            }
        }
        outline
    }

    fn against(&self, tree: &HandTree) -> f32 {
        let passing =
            self.passing_the_rest(tree, |_, other| other.passing(|it| &tree.by_chart[it]));
        let bars = self.bars(tree);
        let (mut chance, mut covered) = (0.0, 0.0);
        for cases in bars.chunks(LANES) {
            let worth = worth(cases.iter().map(|(bar, _)| (passing, *bar)));
            for (value, (_, likelihood)) in tree.best(&worth, self.can_raise).iter().zip(cases) {
                chance += value * likelihood;
                covered += likelihood;
            }
        }
        chance / covered + self.gain_from_looking(tree, &passing, &bars)
    }

    /// How much better the player does for seeing the cards of those who set no bar. Each sample is
    /// played with and without looking, so that its own luck cancels.
    fn gain_from_looking(
        &self,
        tree: &HandTree,
        blind: &Passing,
        bars: &[(ByDealer<Bar>, f32)],
    ) -> f32 {
        if self.others.iter().all(|other| other.sight == Sight::Everything) {
            return 0.0;
        }
        let batches = (tree.chance * BATCHES).ceil() as usize;
        let mut gain = 0.0;
        for batch in 0..batches {
            let samples: [_; LANES] = std::array::from_fn(|lane| {
                let sample = usize::from(tree.up) * 100 + batch * LANES + lane;
                let seen = self
                    .passing_the_rest(tree, |place, other| other.seen(tree, spread(sample, place)));
                (seen, *pick(bars, spread(sample, self.others.len())))
            });
            let seen = worth(samples.into_iter());
            let unseen = worth(samples.into_iter().map(|(_, bar)| (*blind, bar)));
            gain += tree.best(&seen, self.can_raise).iter().sum::<f32>();
            gain -= tree.guided(&seen, &unseen, self.can_raise).iter().sum::<f32>();
        }
        gain / (batches * LANES) as f32
    }

    /// The chance that the dealer makes each hand, and that each result then passes all who set no bar.
    fn passing_the_rest(
        &self,
        tree: &HandTree,
        passing: impl Fn(usize, &Other) -> Passing,
    ) -> Passing {
        let mut chances = tree.dealer.map(|chance| [chance; RESULTS]);
        let rest = self.others.iter().enumerate().filter(|it| it.1.sight != Sight::Everything);
        for passed in rest.map(|(place, other)| passing(place, other)) {
            for (chance, passed) in chances.as_flattened_mut().iter_mut().zip(passed.as_flattened())
            {
                *chance *= passed;
            }
        }
        chances
    }

    /// The highest bars of those whose results are seen, each with its chance.
    fn bars(&self, tree: &HandTree) -> Vec<(ByDealer<Bar>, f32)> {
        let mut highest = vec![(ByDealer::<Bar>::default(), 1.0)];
        for other in self.others.iter().filter(|other| other.sight == Sight::Everything) {
            let theirs = merged(other.bars(|it| &tree.by_chart[it]).collect());
            let both = highest.iter().flat_map(|(bar, chance)| {
                theirs.iter().map(move |(other, likelihood)| {
                    (std::array::from_fn(|it| bar[it].max(other[it])), chance * likelihood)
                })
            });
            highest = merged(both.filter(|(_, chance)| *chance >= NEGLIGIBLE / 20.0).collect());
            highest.retain(|(_, chance)| *chance >= NEGLIGIBLE);
        }
        highest
    }
}

impl Other {
    /// `endings` gives those of a player who cannot raise for 0, and of one who can for 1.
    fn bars<'a>(
        &'a self,
        endings: impl Fn(usize) -> &'a [(Ending, f32)],
    ) -> impl Iterator<Item = (ByDealer<Bar>, f32)> {
        let share = 1.0 / self.bets.len() as f32;
        self.bets.iter().flat_map(move |(can_raise, bars)| {
            endings(usize::from(*can_raise)).iter().map(move |(ending, chance)| {
                let bar = |dealer: usize| {
                    bars[usize::from(DEALER_HANDS[dealer].is_natural())]
                        [usize::from(ending[dealer])]
                };
                (std::array::from_fn(bar), chance * share)
            })
        })
    }

    fn passing<'a>(&'a self, endings: impl Fn(usize) -> &'a [(Ending, f32)]) -> Passing {
        let mut chances = ByDealer::<[f32; 2 * RESULTS + 1]>::default();
        for (bars, chance) in self.bars(endings) {
            chances
                .iter_mut()
                .zip(bars)
                .for_each(|(chances, bar)| chances[usize::from(bar)] += chance);
        }
        chances.map(|chances| {
            let mut below = 0.0;
            std::array::from_fn(|result| {
                let [under, level] = [chances[2 * result], chances[2 * result + 1]];
                below += under + level;
                below - level / 2.0
            })
        })
    }

    /// The same, once the player has seen the cards at this `share` of the way through all of them.
    fn seen(&self, tree: &HandTree, share: f32) -> Passing {
        if self.sight == Sight::Hand {
            let endings = tree.by_chart.each_ref().map(|it| [(*pick(it, share), 1.0)]);
            return self.passing(|it| &endings[it]);
        }
        let endings = pick(&tree.by_first_cards, share);
        self.passing(|it| &endings[it])
    }
}

/// A lane for each case.
fn worth(cases: impl Iterator<Item = (Passing, ByDealer<Bar>)>) -> Worth {
    let mut worth = Worth::default();
    for (lane, (passing, bar)) in cases.enumerate() {
        for (dealer, worth) in worth.iter_mut().enumerate() {
            for (result, worth) in worth.iter_mut().enumerate() {
                worth[lane] = passing[dealer][result] * passes(result, bar[dealer]);
            }
        }
    }
    worth
}

/// From 0 to 1. Multiples of square roots cover that more evenly than random numbers do.
fn spread(sample: usize, dimension: usize) -> f32 {
    const PRIMES: [f64; 7] = [2.0, 3.0, 5.0, 7.0, 11.0, 13.0, 17.0];
    (sample as f64 * PRIMES[dimension].sqrt()).fract() as f32
}

/// The item at this share of the way through their chances.
fn pick<T>(items: &[(T, f32)], share: f32) -> &T {
    let mut left = share * items.iter().map(|item| item.1).sum::<f32>();
    let found = items.iter().position(|item| {
        left -= item.1;
        left < 0.0
    });
    &items[found.unwrap_or(items.len() - 1)].0
}

/// A tie goes to a playoff, which is taken for even.
fn passes(result: usize, bar: Bar) -> f32 {
    (2 * result as i32 + 2 - i32::from(bar)).clamp(0, 2) as f32 / 2.0
}

fn merged(mut bars: Vec<(ByDealer<Bar>, f32)>) -> Vec<(ByDealer<Bar>, f32)> {
    // Stable, so that the sums are made in one order on every platform.
    bars.sort_by_key(|&(bars, _)| u64::from_le_bytes(bars));
    bars.dedup_by(|next, kept| {
        let is_same = next.0 == kept.0;
        if is_same {
            kept.1 += next.1;
        }
        is_same
    });
    bars
}
