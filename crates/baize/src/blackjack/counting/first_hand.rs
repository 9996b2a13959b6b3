//! A play on the first hand of a shoe, where the exact odds are known and an index must not lose.

use super::Play;
use super::derivation::{CountModel, two_card_hands};
use crate::blackjack::odds::Composition;
use crate::blackjack::{Row, Total, points};
use crate::cards::Card;

pub(super) struct FirstHand {
    model: CountModel,
    play: Play,
    /// Whether the chart makes the move for high counts, so that low ones leave it.
    pub leaves_below: bool,
}

impl FirstHand {
    pub fn new(model: CountModel, play: Play) -> Self {
        let first = Self { model, play, leaves_below: false };
        let left = Composition::decks(model.rules.decks).without(&[play.up]).unwrap_or_default();
        let weighted =
            |hand: &[u8; 2]| left.chance(hand[0]) * left.chance(hand[1]) * first.gain(hand);
        let gain: f64 = two_card_hands(play.row).iter().map(weighted).sum();
        Self { leaves_below: gain > 0.0, ..first }
    }

    /// Moves a running count's index past every hand that it would take from the chart at a loss.
    pub fn spare(&self, mut index: i8) -> i8 {
        for hand in self.hands() {
            let [least, most] = self.counts(&hand);
            if self.leaves_below && least < index && self.gain(&hand) > 0.0 {
                index = least;
            } else if !self.leaves_below && most >= index && self.gain(&hand) < 0.0 {
                index = most.saturating_add(1);
            }
        }
        index
    }

    fn gain(&self, hand: &[u8; 2]) -> f64 {
        let shoe = Composition::decks(self.model.rules.decks);
        let unseen = shoe.without(&[hand[0], hand[1], self.play.up]);
        unseen.and_then(|it| self.model.hand_gain(&self.play, hand, it)).unwrap_or_default()
    }

    /// A pair that is not split goes by its total, and any hand may insure.
    fn hands(&self) -> impl Iterator<Item = [u8; 2]> {
        let all = (1..=10).flat_map(|low| (low..=10).map(move |high| [low, high]));
        all.filter(|&[low, high]| {
            let total = Total::default().plus(low).plus(high);
            let rows = [None, (low == high).then_some(low)].map(|pair| Row::of(total, pair));
            self.play.row.is_none_or(|row| rows.contains(&row))
        })
    }

    /// The least and the greatest count with a hand on the table, rounded down. They differ where
    /// a card's tag depends on its color.
    fn counts(&self, hand: &[u8; 2]) -> [i8; 2] {
        let CountModel { rules, system } = &self.model;
        [i32::min, i32::max].map(|extreme| {
            let tag = |dealt| {
                let cards = Card::DECK.into_iter().filter(|&card| points(card) == dealt);
                cards.map(|card| system.tag(card)).reduce(extreme)
            };
            let seen: i32 = [hand[0], hand[1], self.play.up].into_iter().filter_map(tag).sum();
            (system.start(rules.decks) + seen).div_euclid(2).clamp(-127, 127) as i8
        })
    }
}
