//! Works out the dealer's formula for many shoes at once.

use serde::{Deserialize, Serialize};

use super::Composition;
use super::formula::{BUST, ENDINGS, Formula, MOST_DRAWS, NATURAL, Step, Term, Terms, ending_on};
use super::hands::HANDS;
use crate::blackjack::Rules;

/// How many shoes go through the arithmetic side by side, for the compiler to vectorise.
const LANES: usize = 16;
type Lanes = [f64; LANES];

/// A hand has at most 21 cards.
type SingleChances = [f64; 21 + MOST_DRAWS];

/// A dealer with these points to draw from always reaches 17.
const DEALER_NEEDS: u32 = 17;

/// The chances of the dealer's final hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct DealerOdds {
    /// Of standing on 17, 18, 19, 20 and 21.
    pub totals: [f64; 5],
    /// Of going over 21, and so losing.
    pub bust: f64,
    /// Of ending on 22 in Free Bet, where that pushes; 0 in any other game.
    #[serde(default)]
    pub twenty_two: f64,
    /// Of a natural; 0 once a peek has ruled it out.
    pub natural: f64,
}

impl DealerOdds {
    /// Before any peek.
    pub(in crate::blackjack) fn new(rules: &Rules, up: u8, unseen: &Composition) -> Self {
        Dealer::new(rules, up).odds(unseen)
    }

    /// The chance that standing on this total wins.
    pub fn beaten_by(&self, total: u8) -> f64 {
        let lower = self.totals.iter().zip(17..).filter(|&(_, dealer)| dealer < total);
        self.bust + lower.map(|(chance, _)| chance).sum::<f64>()
    }
}

/// Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Product(Lanes);

/// The dealer with one up card.
pub(super) struct Dealer {
    rules: Rules,
    up: u8,
    products: Vec<Product>,
    /// The chance of any one sequence of so many particular cards.
    shares: [Lanes; MOST_DRAWS + 1],
}

impl Dealer {
    pub fn new(rules: &Rules, up: u8) -> Self {
        Self { rules: *rules, up, products: Vec::new(), shares: [[1.0; LANES]; MOST_DRAWS + 1] }
    }

    fn odds(&mut self, unseen: &Composition) -> DealerOdds {
        let formula = self.formula(unseen, 0);
        let counts = unseen.0.map(|count| [count.into(); LANES]);
        self.set_shares(0, 0, &single_chances(unseen), formula.most_draws);
        let chances = self.endings(formula, &counts, ENDINGS).map(|lanes| lanes[0]);
        DealerOdds {
            totals: [17, 18, 19, 20, 21].map(|total| chances[ending_on(total)]),
            bust: chances[BUST].max(0.0),
            twenty_two: chances[ending_on(22)],
            natural: chances[NATURAL],
        }
    }

    /// Fills in `values` for standing on each of `hands`, whose cards are still in `shoe`. A
    /// natural counts as `natural`. Unless `wins` is empty, it gets the chance that each wins.
    pub fn value_stands(
        &mut self,
        shoe: &Composition,
        hands: &[u16],
        natural: f64,
        values: &mut [f64],
        wins: &mut [f64],
    ) {
        let stands = Stands { dealer: self, shoe, hands, natural, values, wins };
        // x86-64 promises only two lanes at a time, so ask the processor whether it has more.
        #[cfg(target_arch = "x86_64")]
        pulp::Arch::new().dispatch(stands);
        #[cfg(not(target_arch = "x86_64"))]
        stands.work_out();
    }

    /// Unless the cards may run out, a bust is what the other endings leave, which is quicker.
    fn formula(&mut self, shoe: &Composition, player_takes: u32) -> &'static Formula {
        let may_run_out = shoe.total_points() < player_takes + DEALER_NEEDS;
        let formula = Formula::of(&self.rules, self.up, may_run_out);
        self.products.resize(formula.steps.len() + 1, Product([1.0; LANES]));
        formula
    }

    /// For a lane whose hand has so many cards.
    #[inline(always)]
    fn set_shares(&mut self, lane: usize, held: u8, singles: &SingleChances, most: usize) {
        let mut chance = 1.0;
        for (share, single) in self.shares[1..=most].iter_mut().zip(&singles[held.into()..]) {
            chance *= single;
            share[lane] = chance;
        }
    }

    /// The chances of the endings. Any beyond the best `wanted` may be counted as busts.
    #[inline(always)]
    fn endings(
        &mut self,
        formula: &Formula,
        counts: &[Lanes; 10],
        wanted: usize,
    ) -> [Lanes; ENDINGS] {
        let sums_busts = formula.endings.len() == ENDINGS;
        let endings = &formula.endings[..if sums_busts { ENDINGS } else { wanted.min(BUST) }];
        multiply(&mut self.products, &formula.steps[..endings[endings.len() - 1].steps], counts);

        let mut chances = [[0.0; LANES]; ENDINGS];
        let mut rest = [1.0; LANES];
        for (ending, chance) in endings.iter().zip(&mut chances) {
            for (size, terms) in &ending.sizes {
                add_up(&self.products, terms, &self.shares[*size], chance);
            }
            rest = lanes(|lane| rest[lane] - chance[lane]);
        }
        if !sums_busts {
            chances[BUST] = rest;
        }
        chances
    }
}

/// The chance of any one particular card, once so many are gone from a shoe. Where none is left the
/// terms are 0, and any factor will do.
fn single_chances(shoe: &Composition) -> SingleChances {
    let size = f64::from(shoe.size());
    std::array::from_fn(|gone| 1.0 / at_least(size - gone as f64, 1.0))
}

// These two loops are nearly all the work. A browser keeps their lanes in registers only if they
// stand alone, whereas `pulp` needs them inlined.

#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn multiply(products: &mut [Product], steps: &[Step], counts: &[Lanes; 10]) {
    for (place, step) in steps.iter().enumerate() {
        let (made, rest) = products.split_at_mut(place + 1);
        let earlier = &made[usize::from(step.earlier)].0;
        let count = &counts[usize::from(step.rank)];
        rest[0].0 = lanes(|lane| earlier[lane] * (count[lane] - step.gone));
    }
}

#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn add_up(products: &[Product], terms: &Terms, share: &Lanes, total: &mut Lanes) {
    let sum = add([0.0; LANES], products, &terms.0);
    let sum = add(add(add(sum, products, &terms.1), products, &terms.2), products, &terms.3);
    *total = lanes(|lane| total[lane] + sum[lane] * share[lane]);
}

#[inline(always)]
fn add<const N: usize>(mut sum: Lanes, products: &[Product], terms: &[Term<N>]) -> Lanes {
    for Term { low, highs, orders } in terms {
        let low = &products[usize::from(*low)].0;
        let mut read = [&products[0].0; N];
        for place in 0..N {
            read[place] = &products[usize::from(highs[place])].0;
        }
        for lane in 0..LANES {
            let mut high = orders[0] * read[0][lane];
            for place in 1..N {
                high += orders[place] * read[place][lane];
            }
            sum[lane] += low[lane] * high;
        }
    }
    sum
}

/// The arguments of [`Dealer::value_stands`], for `pulp` to compile once for each instruction set.
struct Stands<'a> {
    dealer: &'a mut Dealer,
    shoe: &'a Composition,
    hands: &'a [u16],
    natural: f64,
    values: &'a mut [f64],
    wins: &'a mut [f64],
}

impl Stands<'_> {
    #[inline(always)]
    fn work_out(self) {
        let formula = self.dealer.formula(self.shoe, 21);
        let nodes = &HANDS[..];
        let singles = single_chances(self.shoe);
        // The spare lanes of a last, short batch keep what they had.
        let mut counts = [[0.0; LANES]; 10];
        let mut totals = [0.0; LANES];
        for batch in self.hands.chunks(LANES) {
            let mut lowest = 21;
            for (lane, &id) in batch.iter().enumerate() {
                let hand = &nodes[usize::from(id)];
                for ((count, held), all) in counts.iter_mut().zip(hand.cards).zip(self.shoe.0) {
                    count[lane] = (i32::from(all) - i32::from(held)).into();
                }
                self.dealer.set_shares(lane, hand.size, &singles, formula.most_draws);
                totals[lane] = hand.total.best().into();
                lowest = lowest.min(hand.total.best());
            }
            // To these hands, any ending below the lowest of them is as good as a bust.
            let chances = self.dealer.endings(formula, &counts, ending_on(lowest.max(17)) + 1);
            let mut worth =
                lanes(|lane| chances[BUST][lane] + self.natural * chances[NATURAL][lane]);
            for total in 17..=21 {
                let result =
                    |lane: usize| -at_least(-at_least(totals[lane] - f64::from(total), -1.0), -1.0);
                worth = lanes(|lane| worth[lane] + result(lane) * chances[ending_on(total)][lane]);
            }
            for (&id, worth) in batch.iter().zip(worth) {
                self.values[usize::from(id)] = worth;
            }
            if !self.wins.is_empty() {
                for (lane, &id) in batch.iter().enumerate() {
                    let beaten = (17..totals[lane] as u8).map(ending_on).chain([BUST]);
                    self.wins[usize::from(id)] = beaten.map(|ending| chances[ending][lane]).sum();
                }
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
impl pulp::WithSimd for Stands<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        self.work_out();
    }
}

/// `array::from_fn` is not always inlined, and would then lose the wider instructions.
#[inline(always)]
fn lanes(value: impl Fn(usize) -> f64) -> Lanes {
    let mut lanes = [0.0; LANES];
    for (lane, it) in lanes.iter_mut().enumerate() {
        *it = value(lane);
    }
    lanes
}

/// One instruction, which `f64::max` is not, for its care over NaN.
#[inline(always)]
fn at_least(value: f64, least: f64) -> f64 {
    if value < least { least } else { value }
}
