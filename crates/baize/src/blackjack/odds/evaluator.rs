//! The exact value of a round for any strategy, good or bad.

use std::collections::BTreeMap;

use super::hands::{HANDS, HandId, NO_CARDS, Node, hand_of};
use super::opening::{Deal, deals};
use super::plan::{Plan, Stake};
use super::play::{Values, natural_chance};
use super::split::{passes, stakes};
use super::{Composition, Suits};
use crate::blackjack::strategy::{Mix, Situation, Strategy};
use crate::blackjack::{HandKind, Rules, Suiting};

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
        let shoe = rules.full_shoe();
        let Some(rest) = shoe.without(&[up]) else { return 0.0 };
        let follower = |stake, is_split| Follower::new(&rules, strategy, up, stake, is_split);
        let unsplit = follower(Stake::BET, false);
        let mut split = vec![follower(Stake::BET, true)];
        split.extend(rules.variant.has_tokens().then(|| follower(Stake::TOKEN, true)));
        let worth = unsplit.values(self.stands((up, None), rest), NO_CARDS);
        let insures = if up == 1 && rules.insurance { strategy.insures() } else { 0.0 };
        let mut sum = 0.0;
        for Deal { cards, chance, unseen } in deals(shoe, up) {
            let natural = natural_chance(up, &unseen);
            let insurance = insures * (1.5 * natural - 0.5);
            if HANDS[hand_of(&cards)].total.best() == 21 {
                // A natural that is paid at once is offered nothing.
                let insurance = if rules.variant.has_bonuses() { 0.0 } else { insurance };
                sum += chance * (rules.natural_value(natural) + insurance);
                continue;
            }
            let hand = Situation::dealt(&rules, cards, up);
            let (mut value, [.., splits, surrenders, _]) =
                unsplit.two_cards(cards, hand, self.stands((up, None), rest), &worth);
            if splits > 0.0 {
                value += splits * self.split(cards[0], up, unseen, &split);
            }
            // An early surrender escapes the natural, and where it is asked the insurance too.
            let spared = if rules.spares_later_stakes() { natural } else { 0.0 };
            let surrender =
                if rules.surrenders_early(up) { spared - 0.5 } else { -0.5 * (1.0 - spared) };
            let insured = if rules.asks_early(up) { 1.0 - surrenders } else { 1.0 };
            sum += chance * (value + surrenders * surrender - spared + insured * insurance);
        }
        sum
    }

    /// There is one of the `followers` for each stake.
    fn split(&mut self, pair: u8, up: u8, unseen: Composition, followers: &[Follower]) -> f64 {
        let rules = self.rules;
        let stakes = stakes(&rules, pair, Stake::BET);
        let mut sum = 0.0;
        for (gone, pass) in passes(&rules, pair, rules.hand_limit(pair), unseen).iter().enumerate()
        {
            let stands = self.stands((up, Some((pair, gone))), pass.shoe);
            for follower in followers.iter().filter(|it| stakes.contains(&it.stake)) {
                let hands = pass.weights.iter().zip(stakes).filter(|it| it.1 == follower.stake);
                let values = follower.split_hands(pair, stands);
                for (weights, _) in hands {
                    sum += weights.iter().zip(values).map(|(a, b)| a * b).sum::<f64>();
                }
            }
        }
        sum
    }

    fn stands(&mut self, key @ (up, split): Shoe, cards: Composition) -> &Values {
        let root = split.map_or(NO_CARDS, |(pair, _)| hand_of(&[pair]));
        let plan = || Plan::open(&self.rules, Stake::BET, false);
        self.stands
            .entry(key)
            .or_insert_with(|| Values::of(&self.rules, up, cards, root, &mut plan()))
    }
}

/// A strategy against one up card, for hands that have one stake and have been split or have not.
struct Follower<'a> {
    rules: &'a Rules,
    strategy: &'a dyn Strategy,
    up: u8,
    stake: Stake,
    suits: Suits,
    /// What it does with hands that have drawn: by their cards, hard count and softness.
    mixes: Vec<[[Option<Mix>; 2]; 22]>,
    /// The chance that it rescues a double, by the last two of those.
    rescues: [[f64; 2]; 22],
}

impl<'a> Follower<'a> {
    fn new(
        rules: &'a Rules,
        strategy: &'a dyn Strategy,
        up: u8,
        stake: Stake,
        is_split: bool,
    ) -> Self {
        let mixes = vec![[[None; 2]; 22]; usize::from(rules.longest_play().max(3) - 2)];
        let suits = Suits::of(&rules.cards());
        let mut follower =
            Self { rules, strategy, up, stake, suits, mixes, rescues: [[0.0; 2]; 22] };
        for hand in
            HANDS.iter().filter(|it| it.size > 2 && rules.plays_on(it.total, it.size.into()))
        {
            let [size, hard, soft] = follower.place(hand);
            if follower.mixes[size][hard][soft].is_some() {
                continue;
            }
            let situation = Situation::later(rules, hand.total, hand.size, up, is_split);
            follower.mixes[size][hard][soft] = Some(follower.mix(situation));
            if rules.variant.has_rescue() {
                let [.., rescues] = strategy.mix(&Situation::doubled(hand.total, up));
                follower.rescues[hard][soft] = rescues;
            }
        }
        follower
    }

    fn mix(&self, hand: Situation) -> Mix {
        let kind = if self.stake == Stake::TOKEN { HandKind::Token } else { hand.kind };
        self.strategy.mix(&Situation { kind, ..hand })
    }

    fn place(&self, hand: &Node) -> [usize; 3] {
        let size = usize::from(hand.size - 3).min(self.mixes.len() - 1);
        [size, hand.total.hard().into(), hand.total.is_soft().into()]
    }

    /// What hitting, standing and doubling add to the value of a hand that is played by a mix.
    fn played(
        &self,
        [hits, stands, doubles, ..]: Mix,
        values: &Values,
        id: HandId,
        worth: &[f64],
    ) -> f64 {
        let mut value = stands * values.stand(id, self.stake);
        if hits > 0.0 {
            value += hits * values.draw(id, self.stake, |next| worth[next]);
        }
        if doubles > 0.0 {
            let rescues = |next: HandId| {
                let [_, hard, soft] = self.place(&HANDS[next]);
                self.rescues[hard][soft]
            };
            value += doubles * values.double_with(id, self.stake, rescues);
        }
        value
    }

    /// The same for two cards, with the mix, on average over their suits.
    fn two_cards(
        &self,
        cards: [u8; 2],
        hand: Situation,
        values: &Values,
        worth: &[f64],
    ) -> (f64, Mix) {
        let id = hand_of(&cards);
        let Some(third) = self.rules.bonus_card(&cards) else {
            let mix = self.mix(hand);
            return (self.played(mix, values, id, worth), mix);
        };
        let mixes =
            Suiting::ALL.map(|it| self.mix(Situation { kind: HandKind::BonusDraw(it), ..hand }));
        let mut mean = Mix::default();
        let mut extra = 0.0;
        // A strategy does not look at the up card's suit, so any other card stands for it.
        for deal in self.suits.deals(self.rules, cards, 1) {
            let mix @ [hits, ..] = mixes[Suiting::of(deal.suits) as usize];
            mean.iter_mut().zip(mix).for_each(|(sum, share)| *sum += deal.chance * share);
            extra += deal.chance * hits * deal.left.extra_bonus(self.rules, deal.suits, third);
        }
        (self.played(mean, values, id, worth) + extra * values.chance_of_drawing(id, third), mean)
    }

    /// The worth of a split's hand, by the rank of its second card.
    fn split_hands(&self, pair: u8, stands: &Values) -> [f64; 10] {
        let rules = self.rules;
        let worth = self.values(stands, hand_of(&[pair]));
        std::array::from_fn(|rank| {
            let cards = [pair, rank as u8 + 1];
            let id = hand_of(&cards);
            let total = HANDS[id].total;
            if pair == 1 && !rules.hit_split_aces || !rules.plays_on(total, 2) {
                return stands.stand(id, self.stake);
            }
            self.two_cards(cards, Situation::later(rules, total, 2, self.up, true), stands, &worth)
                .0
        })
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
            worth[id] = match self.mixes[size][hard][soft] {
                Some(mix) if self.rules.plays_on(hand.total, hand.size.into()) => {
                    self.played(mix, stands, id, &worth)
                }
                _ => stands.stand(id, self.stake),
            };
        }
        worth
    }
}
