//! The value of a split, by the method known as CDP1: one play, the best for a single hand, is
//! used on every hand, and a pair is split again whenever the limit allows.
//!
//! Under a fixed play the cards drawn to one hand do not change another's expectation. Only the
//! second cards matter, and only whether each was a pair card. "A card that was no pair card is
//! gone" is then "any card is gone" less "a pair card is gone", so that everything reduces to one
//! hand's value with a few more pair cards out of the shoe.

use super::Composition;
use super::hands::{HANDS, hand_of};
use super::plan::{Choice, Plan, Reach};
use super::play::Values;
use crate::blackjack::Rules;

/// With four hands, at most four second cards come before the one that matters.
const TERMS: usize = 5;

/// How often each term counts, by the number of further pair cards out of the shoe.
#[derive(Default)]
struct Weights {
    /// One hand, whatever its second card.
    any: [f64; TERMS],
    /// One hand, counted only when its second card is no pair card.
    unpaired: [f64; TERMS],
}

impl Weights {
    /// Adds every hand that waits for its second card after `pairs` pair cards and `others` others.
    fn add(&mut self, limit: usize, pairs: usize, others: usize) {
        let waiting = 2 + pairs - others;
        if 2 + pairs >= limit {
            spread(&mut self.any, pairs, others, waiting as f64);
        } else {
            spread(&mut self.unpaired, pairs, others, 1.0);
            self.add(limit, pairs + 1, others);
            if waiting > 1 {
                self.add(limit, pairs, others + 1);
            }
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

/// A pair to split, and what may be done with its hands.
pub(super) struct Split {
    pub pair: u8,
    /// The most hands that it may become.
    pub limit: u8,
    /// Whether a ten that draws an ace may double, as the published method allows. A table stands
    /// on 21 by itself. It only ever pays in a shoe that is nearly half tens.
    pub doubles_21: bool,
}

/// The total over all hands. `unseen` lacks both cards of the pair, and `plan` is a split hand's open one.
pub(super) fn split_value(
    rules: &Rules,
    values: &mut Values,
    mut plan: Plan,
    unseen: Composition,
    split: Split,
) -> f64 {
    let Split { pair, limit, doubles_21 } = split;
    let root = hand_of(&[pair]);
    plan[root] = Choice::Hit;
    for id in HANDS[root].next() {
        if pair == 1 && !rules.hit_split_aces {
            plan[id] = Choice::Stand;
        } else if (doubles_21 && pair == 10 || plan[id] == Choice::Open)
            && rules.double_after_split
            && rules.doubling.allows(HANDS[id].total)
        {
            plan[id] = Choice::OpenOrDouble;
        }
    }

    // The first pass settles the plan, and the others follow it.
    let mut reach = Reach::default();
    over_all_hands(pair, limit, unseen, |pass, shoe| {
        if pass < 2 {
            reach = Reach::of(rules, &plan, root, &shoe);
        }
        values.work_out(&shoe, &reach, &mut plan);
        [values.planned(root), values.planned(hand_of(&[pair, pair]))]
    })
}

/// Adds up the hands of a split. `one_hand` is given how many further pair cards are gone, and the
/// shoe with the hand's own first card. It values that card alone, and with another of its kind.
pub(super) fn over_all_hands(
    pair: u8,
    limit: u8,
    mut unseen: Composition,
    mut one_hand: impl FnMut(usize, Composition) -> [f64; 2],
) -> f64 {
    let mut weights = Weights::default();
    weights.add(limit.into(), 0, 0);
    let mut value = 0.0;
    let mut chance = 1.0;
    for gone in 0..=2 * (usize::from(limit) - 2) {
        let [any, paired] = one_hand(gone, unseen.with(&[pair]));
        let unpaired = any - unseen.chance(pair) * paired;
        value += chance * (weights.any[gone] * any + weights.unpaired[gone] * unpaired);
        chance *= unseen.chance(pair);
        let Some(fewer) = unseen.without(&[pair]) else { break };
        unseen = fewer;
    }
    value
}
