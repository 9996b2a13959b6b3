//! The suits of the sixes, sevens and eights, on which Spanish 21's bonuses depend.
//!
//! Everything else is valued by points alone, as if each such bonus were of mixed suits. A card's
//! suit says nothing about the points of any other, so what the suits add is worked out apart.

use serde::{Deserialize, Serialize};

use crate::blackjack::pay_table::BONUS_POINTS;
use crate::blackjack::{Rules, Suiting, points};
use crate::cards::{Card, Suit};

/// How many of each there are. Only their shares count, so a full shoe's stand for unknown suits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::blackjack) struct Suits([[u16; 4]; 3]);

/// One way for some cards to be suited.
#[derive(Clone, Copy)]
pub(super) struct Drawn<T> {
    pub suits: T,
    pub chance: f64,
    pub left: Suits,
}

fn place(points: u8) -> Option<usize> {
    BONUS_POINTS.contains(&points).then(|| usize::from(points - BONUS_POINTS.start()))
}

impl Suits {
    pub fn of(cards: &[Card]) -> Self {
        let mut suits = Self::default();
        for card in cards {
            if let Some(place) = place(points(*card)) {
                suits.0[place][card.suit() as usize] += 1;
            }
        }
        suits
    }

    /// A card with these points that turns out to be of this suit, if there is any.
    pub(super) fn take(&self, points: u8, suit: Suit) -> Option<Drawn<Suit>> {
        let mut left = *self;
        let counts = &mut left.0[place(points)?];
        let chance = f64::from(counts[suit as usize]) / f64::from(counts.iter().sum::<u16>());
        counts[suit as usize] = counts[suit as usize].checked_sub(1)?;
        Some(Drawn { suits: suit, chance, left })
    }

    /// Each suit that a card with these points may be of. Where that makes no difference, one suit
    /// stands for all.
    pub(super) fn draws(self, points: u8) -> impl Iterator<Item = Drawn<Suit>> {
        let is_counted = place(points).is_some_and(|place| self.0[place] != [0; 4]);
        let any = Drawn { suits: Suit::Clubs, chance: 1.0, left: self };
        let each = Suit::ALL.into_iter().filter_map(move |suit| self.take(points, suit));
        each.chain((!is_counted).then_some(any))
    }

    /// Each way that a player's two cards may be suited, beside each that the up card may.
    pub(super) fn deals(&self, rules: &Rules, cards: [u8; 2], up: u8) -> Vec<Drawn<[Suit; 2]>> {
        if !rules.variant.has_bonuses() || cards.iter().any(|&it| place(it).is_none()) {
            return vec![Drawn { suits: Suiting::Mixed.example(), chance: 1.0, left: *self }];
        }
        let mut deals = Vec::new();
        for up in self.draws(up) {
            for first in up.left.draws(cards[0]) {
                deals.extend(first.left.draws(cards[1]).map(|second| Drawn {
                    suits: [first.suits, second.suits],
                    chance: up.chance * first.chance * second.chance,
                    left: second.left,
                }));
            }
        }
        deals
    }

    /// What the suits add to the bonus on average, once two cards have drawn the `third` for it.
    pub(super) fn extra_bonus(&self, rules: &Rules, held: [Suit; 2], third: u8) -> f64 {
        self.take(third, held[0]).map_or(0.0, |it| it.chance * Suiting::of(held).extra_bonus(rules))
    }
}
