//! The dealer's final totals, for many shoes at once.
//!
//! Every order of the same cards is equally likely, so each chance is a sum over a fixed list of
//! card multisets: the number of orders that the dealer would draw, times a falling product of
//! counts. Each product is split into its low and its high cards, and the halves are shared.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::blackjack::{Rules, Total};

/// How many shoes go through the arithmetic side by side, for the compiler to vectorise.
pub(super) const LANES: usize = 16;
pub(super) type Lanes = [f64; LANES];

const BUST: usize = 5;
const NATURAL: usize = 6;
/// Aces to fours are the low cards.
const LOW_RANKS: usize = 4;
const MOST_DRAWS: usize = 13;

type Drawn = [u8; 10];

/// The chances of the dealer's final hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DealerOdds {
    /// Of standing on 17, 18, 19, 20 and 21.
    pub totals: [f64; 5],
    /// Of going over 21.
    pub bust: f64,
    /// Of a natural; 0 once a peek has ruled it out.
    pub natural: f64,
}

impl DealerOdds {
    /// The chance that standing on this total wins.
    pub fn beaten_by(&self, total: u8) -> f64 {
        let lower = self.totals.iter().zip(17..).filter(|&(_, dealer)| dealer < total);
        self.bust + lower.map(|(chance, _)| chance).sum::<f64>()
    }

    /// The chance that standing on this total loses to anything but a natural.
    pub(super) fn beats(&self, total: u8) -> f64 {
        let higher = self.totals.iter().zip(17..).filter(|&(_, dealer)| dealer > total);
        higher.map(|(chance, _)| chance).sum()
    }
}

/// A product that extends an earlier one by one card, of which `gone` are already drawn.
struct Step {
    earlier: u16,
    rank: u8,
    gone: f64,
}

/// One multiset: two products, and the number of orders in which the dealer would draw it.
struct Term {
    low: u16,
    high: u16,
    orders: f64,
}

/// The multisets with one ending and one size, which share a denominator.
struct Group {
    ending: usize,
    size: usize,
    terms: Vec<Term>,
}

#[derive(Default)]
struct Formula {
    steps: Vec<Step>,
    groups: Vec<Group>,
}

/// Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Product(Lanes);

/// The dealer with one up card, under one rule for soft 17.
pub(super) struct Dealer {
    formula: &'static Formula,
    sums_busts: bool,
    products: Vec<Product>,
}

impl Dealer {
    /// Unless the cards `may_run_out`, a bust is what the other endings leave, which is quicker.
    pub fn new(rules: &Rules, up: u8, may_run_out: bool) -> Self {
        static FORMULAS: [OnceLock<Formula>; 40] = [const { OnceLock::new() }; 40];
        let place = usize::from(up - 1) * 4
            + usize::from(rules.hits_soft_17) * 2
            + usize::from(may_run_out);
        let formula = FORMULAS[place].get_or_init(|| Formula::new(rules, up, may_run_out));
        Self {
            formula,
            sums_busts: may_run_out,
            products: vec![Product([1.0; LANES]); formula.steps.len() + 1],
        }
    }

    /// The odds for each of several shoes, given by their counts of each rank.
    pub fn odds(&mut self, counts: &[Lanes; 10]) -> [DealerOdds; LANES] {
        // x86-64 promises only two lanes at a time, so ask the processor whether it has more.
        #[cfg(target_arch = "x86_64")]
        return pulp::Arch::new().dispatch(Evaluation(self, counts));
        #[cfg(not(target_arch = "x86_64"))]
        self.evaluate(counts)
    }

    #[inline(always)]
    fn evaluate(&mut self, counts: &[Lanes; 10]) -> [DealerOdds; LANES] {
        let products = &mut self.products[..];
        for (place, step) in self.formula.steps.iter().enumerate() {
            let (earlier, count) =
                (products[usize::from(step.earlier)].0, &counts[usize::from(step.rank)]);
            products[place + 1].0 = lanes(|lane| earlier[lane] * (count[lane] - step.gone));
        }

        let size =
            counts.iter().fold([0.0; LANES], |sum, count| lanes(|lane| sum[lane] + count[lane]));
        // Where too few cards are left the numerator is 0, and any denominator but 0 will do.
        let mut draws = [[1.0; LANES]; MOST_DRAWS + 1];
        for gone in 0..MOST_DRAWS {
            draws[gone + 1] = lanes(|lane| {
                let left = size[lane] - gone as f64;
                draws[gone][lane] / if left > 1.0 { left } else { 1.0 }
            });
        }

        let mut endings = [[0.0; LANES]; 7];
        for group in &self.formula.groups {
            let mut sum = [0.0; LANES];
            for term in &group.terms {
                let (low, high) =
                    (&products[usize::from(term.low)].0, &products[usize::from(term.high)].0);
                sum = lanes(|lane| sum[lane] + term.orders * low[lane] * high[lane]);
            }
            let so_far = endings[group.ending];
            endings[group.ending] =
                lanes(|lane| so_far[lane] + sum[lane] * draws[group.size][lane]);
        }
        if !self.sums_busts {
            endings[BUST] = lanes(|lane| 1.0 - endings.iter().map(|it| it[lane]).sum::<f64>());
        }
        std::array::from_fn(|lane| DealerOdds {
            totals: std::array::from_fn(|total| endings[total][lane]),
            bust: endings[BUST][lane].max(0.0),
            natural: endings[NATURAL][lane],
        })
    }
}

/// [`Dealer::evaluate`], in the form that `pulp` compiles once for each instruction set.
#[cfg(target_arch = "x86_64")]
struct Evaluation<'a>(&'a mut Dealer, &'a [Lanes; 10]);

#[cfg(target_arch = "x86_64")]
impl pulp::WithSimd for Evaluation<'_> {
    type Output = [DealerOdds; LANES];

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> Self::Output {
        self.0.evaluate(self.1)
    }
}

#[inline(always)]
fn lanes(value: impl FnMut(usize) -> f64) -> Lanes {
    std::array::from_fn(value)
}

impl Formula {
    fn new(rules: &Rules, up: u8, with_busts: bool) -> Self {
        let mut formula = Self::default();
        let mut places = BTreeMap::from([([0; 10], 0)]);
        // The hands of one size on which the dealer still draws, with their numbers of orders.
        let mut drawing = BTreeMap::from([([0; 10], (Total::default().plus(up), 1.0))]);
        for size in 1..=MOST_DRAWS {
            let mut next: BTreeMap<Drawn, (Total, f64)> = BTreeMap::new();
            for (drawn, (total, orders)) in drawing {
                for rank in 0..10 {
                    let mut drawn = drawn;
                    drawn[rank] += 1;
                    next.entry(drawn).or_insert((total.plus(rank as u8 + 1), 0.0)).1 += orders;
                }
            }
            let mut groups = [0, 1, 2, 3, 4, BUST, NATURAL].map(|ending| Group {
                ending,
                size,
                terms: Vec::new(),
            });
            next.retain(|&drawn, &mut (total, orders)| {
                let ending = match total.best() {
                    _ if rules.dealer_draws(total) => return true,
                    22.. if !with_busts => return false,
                    22.. => BUST,
                    21 if size == 1 => NATURAL,
                    best => usize::from(best - 17),
                };
                let (mut low, mut high) = (drawn, drawn);
                low[LOW_RANKS..].fill(0);
                high[..LOW_RANKS].fill(0);
                let [low, high] = [low, high].map(|half| formula.product(half, &mut places));
                groups[ending].terms.push(Term { low, high, orders });
                false
            });
            formula.groups.extend(groups.into_iter().filter(|group| !group.terms.is_empty()));
            drawing = next;
        }
        debug_assert!(drawing.is_empty());
        formula
    }

    /// The place of these cards' product, adding the steps that lead to it if they are new.
    fn product(&mut self, cards: Drawn, places: &mut BTreeMap<Drawn, u16>) -> u16 {
        if let Some(&place) = places.get(&cards) {
            return place;
        }
        let rank = cards.iter().position(|&count| count > 0).expect("no cards have place 0");
        let mut fewer = cards;
        fewer[rank] -= 1;
        let earlier = self.product(fewer, places);
        self.steps.push(Step { earlier, rank: rank as u8, gone: fewer[rank].into() });
        places.insert(cards, self.steps.len() as u16);
        self.steps.len() as u16
    }
}
