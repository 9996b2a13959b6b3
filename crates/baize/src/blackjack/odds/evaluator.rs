//! The exact value of a round for any strategy, good or bad.

use std::collections::BTreeMap;

use super::Composition;
use super::hands::{HANDS, HandId, NO_CARDS, Node, hand_of};
use super::opening::{Deal, deals, natural_pays};
use super::plan::open_plan;
use super::play::{Values, natural_chance};
use super::split::over_all_hands;
use crate::blackjack::Rules;
use crate::blackjack::strategy::{Mix, Situation, Strategy};

/// An up card; and after a split, the pair card and how many more of them are gone.
type Shoe = (u8, Option<(u8, usize)>);

/// Values strategies from a full shoe. What standing is worth is the same for them all, and is
/// nearly all the work, so it is kept.
pub struct StrategyEvaluator {
    rules: Rules,
    stands: BTreeMap<Shoe, Values>,
}

impl StrategyEvaluator {
    /// It works nothing out until it is asked.
    pub fn new(rules: Rules) -> Self {
        Self { rules, stands: BTreeMap::new() }
    }

    /// The rules that it values by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The average net win per unit bet. A strategy that splits a pair is taken to split it again.
    pub fn value(&mut self, strategy: &dyn Strategy) -> f64 {
        (1..=10).map(|up| self.value_against(up, strategy)).sum()
    }

    /// The part of that value which comes from the rounds with this up card.
    pub fn value_against(&mut self, up: u8, strategy: &dyn Strategy) -> f64 {
        let rules = self.rules;
        let shoe = Composition::decks(self.rules.decks);
        let Some(rest) = shoe.without(&[up]) else { return 0.0 };
        let [unsplit, split] =
            [false, true].map(|is_split| LaterPlay::of(&rules, strategy, up, is_split));
        let worth = unsplit.values(self.stands((up, None), rest), NO_CARDS);
        let insures = if up == 1 && rules.insurance { strategy.insures() } else { 0.0 };
        let value = |Deal { cards, chance, unseen }| {
            let id = hand_of(&cards);
            let natural = natural_chance(up, &unseen);
            let insurance = insures * (1.5 * natural - 0.5);
            if HANDS[id].total.best() == 21 {
                return chance * (natural_pays(&rules) * (1.0 - natural) + insurance);
            }
            let spared = if rules.spares_later_stakes() { natural } else { 0.0 };
            let mix @ [.., splits, surrenders] = strategy.mix(&Situation::dealt(&rules, cards, up));
            let mut value = played(mix, self.stands((up, None), rest), id, &worth);
            if splits > 0.0 {
                value += splits * self.split(cards[0], up, unseen, strategy, &split);
            }
            // An early surrender escapes the natural, and where it is asked the insurance too.
            let surrender =
                if rules.surrenders_early(up) { spared - 0.5 } else { -0.5 * (1.0 - spared) };
            let insured = if rules.asks_early(up) { 1.0 - surrenders } else { 1.0 };
            chance * (value + surrenders * surrender - spared + insured * insurance)
        };
        deals(shoe, up).map(value).sum()
    }

    fn split(
        &mut self,
        pair: u8,
        up: u8,
        unseen: Composition,
        strategy: &dyn Strategy,
        later: &LaterPlay,
    ) -> f64 {
        let rules = self.rules;
        let root = hand_of(&[pair]);
        over_all_hands(pair, rules.hand_limit(pair), unseen, |gone, shoe| {
            let stands = self.stands((up, Some((pair, gone))), shoe);
            let mut worth = later.values(stands, root);
            for id in HANDS[root].next() {
                let total = HANDS[id].total;
                worth[id] = if pair == 1 && !rules.hit_split_aces || !rules.plays_on(total, 2) {
                    stands.stand(id)
                } else {
                    let hand = Situation::later(&rules, total, 2, up, true);
                    played(strategy.mix(&hand), stands, id, &worth)
                };
            }
            [stands.draw(&HANDS[root], &worth), worth[hand_of(&[pair, pair])]]
        })
    }

    fn stands(&mut self, key @ (up, split): Shoe, cards: Composition) -> &Values {
        let root = split.map_or(NO_CARDS, |(pair, _)| hand_of(&[pair]));
        let work_out =
            || Values::of(&self.rules, up, cards, root, &mut open_plan(&self.rules, false));
        self.stands.entry(key).or_insert_with(work_out)
    }
}

/// What hitting, standing and doubling add to the value of a hand that is played by a mix.
fn played([hits, stands, doubles, ..]: Mix, values: &Values, id: HandId, worth: &[f64]) -> f64 {
    let mut value = stands * values.stand(id);
    if hits > 0.0 {
        value += hits * values.draw(&HANDS[id], worth);
    }
    if doubles > 0.0 {
        value += doubles * values.double(id);
    }
    value
}

/// What a strategy does with hands that have drawn: by their cards, hard count and softness.
struct LaterPlay {
    mixes: Vec<[[Option<Mix>; 2]; 22]>,
}

impl LaterPlay {
    fn of(rules: &Rules, strategy: &dyn Strategy, up: u8, is_split: bool) -> Self {
        // Under a Charlie the last place stays empty, for the hands that have won.
        let sizes = rules.charlie.map_or(1, |enough| enough - 2);
        let mut later = Self { mixes: vec![[[None; 2]; 22]; sizes.into()] };
        for hand in
            HANDS.iter().filter(|it| it.size > 2 && rules.plays_on(it.total, it.size.into()))
        {
            let [size, hard, soft] = later.place(hand);
            later.mixes[size][hard][soft].get_or_insert_with(|| {
                strategy.mix(&Situation::later(rules, hand.total, hand.size, up, is_split))
            });
        }
        later
    }

    fn place(&self, hand: &Node) -> [usize; 3] {
        let size = usize::from(hand.size - 3).min(self.mixes.len() - 1);
        [size, hand.total.hard().into(), hand.total.is_soft().into()]
    }

    /// The worth of every hand of three or more cards that can grow from `root`.
    fn values(&self, stands: &Values, root: HandId) -> Vec<f64> {
        let mut worth = vec![0.0; HANDS.len()];
        let first = HANDS[root].cards.iter().position(|&count| count > 0);
        for (id, hand) in HANDS.iter().enumerate().rev() {
            if hand.size < 3 || first.is_some_and(|rank| hand.cards[rank] == 0) {
                continue;
            }
            let [size, hard, soft] = self.place(hand);
            let mix = self.mixes[size][hard][soft];
            worth[id] = mix.map_or(stands.stand(id), |mix| played(mix, stands, id, &worth));
        }
        worth
    }
}
