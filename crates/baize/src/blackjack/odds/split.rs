//! The value of a split, by the method known as CDP1: one play, the best for a single hand, is
//! used on every hand, and a pair is split again whenever the limit allows.
//!
//! Under a fixed play the cards drawn to one hand do not change another's expectation. Only the
//! second cards matter, and only whether each was a pair card. "A card that was no pair card is
//! gone" is then "any card is gone" less "a pair card is gone", so that everything reduces to one
//! hand's value with a few more pair cards out of the shoe.

use arrayvec::ArrayVec;

use super::hands::{HANDS, hand_of};
use super::plan::{Choice, Plan, Reach, Stake};
use super::play::Values;
use super::{Composition, Suits};
use crate::blackjack::{Move, Rules, Total};
use crate::cards::Suit;

/// With four hands, at most four second cards come before the one that matters.
const TERMS: usize = 5;

/// Something for the hand that begins with the pair's first card, for the one that begins with its
/// second, and for all those that resplits make. Their stakes and their suits can differ.
pub(super) type ByHand<T> = [T; 3];
const RESPLIT: usize = 2;

/// How often each term counts, by the number of further pair cards out of the shoe.
#[derive(Default)]
struct Weights {
    /// One hand, whatever its second card.
    any: ByHand<[f64; TERMS]>,
    /// One hand, counted only when its second card is no pair card.
    unpaired: ByHand<[f64; TERMS]>,
}

impl Weights {
    /// Adds the hands that are `waiting` for their second cards, in order, after `pairs` pair cards
    /// and `others` others.
    fn add(&mut self, limit: usize, waiting: ArrayVec<usize, 4>, pairs: usize, others: usize) {
        if 2 + pairs >= limit {
            waiting.into_iter().for_each(|hand| spread(&mut self.any[hand], pairs, others, 1.0));
        } else if let Some((&hand, rest)) = waiting.split_first() {
            spread(&mut self.unpaired[hand], pairs, others, 1.0);
            let rest = || rest.iter().copied();
            self.add(limit, [hand, RESPLIT].into_iter().chain(rest()).collect(), pairs + 1, others);
            self.add(limit, rest().collect(), pairs, others + 1);
        }
    }
}

fn spread(weights: &mut [f64; TERMS], pairs: usize, others: usize, weight: f64) {
    if others == 0 {
        weights[pairs] += weight;
    } else {
        spread(weights, pairs, others - 1, weight);
        spread(weights, pairs + 1, others - 1, -weight);
    }
}

/// One shoe that a split's hands are valued in. It still has the hand's own first card.
pub(super) struct Pass {
    pub shoe: Composition,
    /// How much each hand's value counts, by the rank of its second card.
    pub weights: ByHand<[f64; 10]>,
}

/// Those with no further pair card gone, then one, and so on. `unseen` lacks both of the pair.
pub(super) fn passes(rules: &Rules, pair: u8, limit: u8, mut unseen: Composition) -> Vec<Pass> {
    let mut terms = Weights::default();
    terms.add(limit.into(), (0..RESPLIT).collect(), 0, 0);
    let mut passes = Vec::new();
    let mut chance = 1.0;
    for gone in 0..=2 * (usize::from(limit) - 2) {
        // The last card is the dealer's.
        if unseen.size() <= rules.spares_later_stakes().into() {
            break;
        }
        let per_card = chance / f64::from(unseen.size());
        let weight = |hand: usize, rank: usize| {
            let is_unpaired = f64::from(u8::from(rank + 1 != usize::from(pair)));
            let term = terms.any[hand][gone] + is_unpaired * terms.unpaired[hand][gone];
            per_card * f64::from(unseen.0[rank]) * term
        };
        let weights = std::array::from_fn(|hand| std::array::from_fn(|rank| weight(hand, rank)));
        passes.push(Pass { shoe: unseen.with(&[pair]), weights });
        chance *= unseen.chance(pair);
        let Some(fewer) = unseen.without(&[pair]) else { break };
        unseen = fewer;
    }
    passes
}

/// What lies on each hand when a pair with this stake is split.
pub(super) fn stakes(rules: &Rules, pair: u8, stake: Stake) -> ByHand<Stake> {
    let is_free = rules.is_free(Move::Split, Total::default().plus(pair).plus(pair), 2);
    let new = if is_free { Stake::TOKEN } else { Stake::BET };
    [stake, new, new]
}

/// A pair to split, and what may be done with its hands.
pub(super) struct Split {
    pub pair: u8,
    /// The most hands that it may become.
    pub limit: u8,
    pub stake: Stake,
    /// Whether a ten that draws an ace may double at ordinary blackjack, as the published method
    /// allows. A table stands on 21 by itself. It only ever pays in a shoe that is nearly half tens.
    pub doubles_21: bool,
}

impl Split {
    fn plan(&self, rules: &Rules, open: &Plan, stake: Stake) -> Plan {
        let mut plan = Plan { stake, ..open.clone() };
        let root = hand_of(&[self.pair]);
        let doubles_21 = self.doubles_21 && self.pair == 10 && rules.is_ordinary();
        plan.choices[root] = Choice::Hit;
        for id in HANDS[root].next() {
            if self.pair == 1 && !rules.hit_split_aces {
                plan.choices[id] = Choice::Stand;
            } else if (doubles_21 || plan.choices[id] == Choice::Open)
                && rules.double_after_split
                && rules.doubling.allows(HANDS[id].total)
            {
                plan.choices[id] = Choice::OpenOrDouble;
            }
        }
        plan
    }
}

/// The total over all the hands of a split.
pub(super) struct SplitValue {
    pair: u8,
    /// If no hand's suits ever matched.
    pub mixed: f64,
    draws: Vec<BonusDraw>,
}

/// A second card that leaves a hand one card short of a 6-7-8 or a 7-7-7.
struct BonusDraw {
    second: u8,
    third: u8,
    /// It hits if its suits add more than this to the bonus.
    hits_from: f64,
    /// What hitting adds to the split, if its suits add nothing; and for each bet that they do.
    gains: ByHand<[f64; 2]>,
}

impl SplitValue {
    /// `open` is a split hand's open plan, and `unseen` lacks both cards of the pair.
    pub fn new(values: &mut Values, open: &Plan, unseen: Composition, split: Split) -> Self {
        let (rules, pair) = (values.rules, split.pair);
        let root = hand_of(&[pair]);
        let stakes = stakes(&rules, pair, split.stake);
        let mut plans: Vec<Plan> = stakes
            .chunk_by(|a, b| a == b)
            .map(|alike| split.plan(&rules, open, alike[0]))
            .collect();
        let draw = |second| {
            let third = rules.bonus_card(&[pair, second])?;
            Some(BonusDraw { second, third, hits_from: 0.0, gains: ByHand::default() })
        };
        let mut value = Self { pair, mixed: 0.0, draws: (1..=10).filter_map(draw).collect() };

        // The first pass settles the plans, and the others follow them.
        let mut reach = Reach::default();
        for (number, pass) in passes(&rules, pair, split.limit, unseen).iter().enumerate() {
            if number < 2 {
                reach = Reach::of(&rules, &plans, root, &pass.shoe);
            }
            values.work_out_stands(&pass.shoe, &reach);
            for plan in &mut plans {
                values.follow(plan, &reach);
                for (weights, _) in pass.weights.iter().zip(stakes).filter(|it| it.1 == plan.stake)
                {
                    let hands = HANDS[root].next().zip(weights);
                    value.mixed += hands.map(|(id, it)| it * values.planned(id)).sum::<f64>();
                }
            }
            value.draws.iter_mut().for_each(|draw| draw.add(values, pair, pass, number == 0));
        }
        value
    }

    /// For a pair of these suits, which `unseen` lacks.
    pub fn with_suits(&self, rules: &Rules, held: [Suit; 2], unseen: &Suits) -> f64 {
        let gain = |hand: usize, suit, unseen: &Suits| -> f64 {
            let gain = |draw: &BonusDraw| {
                let second = unseen.take(draw.second, suit)?;
                let extra = second.left.extra_bonus(rules, [suit; 2], draw.third);
                let [plain, each] = draw.gains[hand];
                (extra > draw.hits_from).then_some(second.chance * (plain + extra * each))
            };
            self.draws.iter().filter_map(gain).sum()
        };
        let resplit =
            unseen.draws(self.pair).map(|it| it.chance * gain(RESPLIT, it.suits, &it.left));
        self.mixed + gain(0, held[0], unseen) + gain(1, held[1], unseen) + resplit.sum::<f64>()
    }
}

impl BonusDraw {
    fn add(&mut self, values: &Values, pair: u8, pass: &Pass, settles: bool) {
        let id = hand_of(&[pair, self.second]);
        let gain = values.hit(id, Stake::BET) - values.planned(id);
        let chance = values.chance_of_drawing(id, self.third);
        if settles {
            self.hits_from = -gain / chance;
        }
        for ([plain, each], weights) in self.gains.iter_mut().zip(&pass.weights) {
            let weight = weights[usize::from(self.second) - 1];
            *plain += weight * gain;
            *each += weight * chance;
        }
    }
}
