//! A set of cards, and what the top card demands.

use serde::{Deserialize, Serialize};

use super::{Effects, Rules};
use crate::cards::{Card, Colour, Rank, Suit};

/// What a card costs its holder under the usual [`Effects`]: 20 for an A, 2, 8 or J, 10 for a Q or
/// K, and else its number.
pub fn points(card: Card) -> i32 {
    Effects::default().points(card)
}

/// A set of cards from one deck.
///
/// ```
/// use baize::cards::{Rank, parse_cards};
/// use baize::dobon::{Hand, Rules};
///
/// let hand: Hand = parse_cards("8C 5H").unwrap().into_iter().collect();
/// assert!(hand.calls(Rank::KING, &Rules::default()));
/// assert_eq!(hand.points(), 25);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hand(pub(super) u64);

/// One bit in every four: a suit.
const CLUBS: u64 = 0x0001_1111_1111_1111;

impl Hand {
    pub(super) const DECK: Self = Self(CLUBS * 15);

    #[inline]
    pub(super) const fn just(card: Card) -> Self {
        Self(1 << (4 * (card.rank().number() - 1) + card.suit() as u8))
    }

    #[inline]
    pub(super) const fn rank(number: u8) -> Self {
        Self(15 << (4 * (number - 1)))
    }

    /// Every card of this rank or a higher one.
    #[inline]
    pub(super) const fn from_rank(number: u8) -> Self {
        Self::DECK.and(Self(u64::MAX << (4 * (number - 1))))
    }

    #[inline]
    pub(super) const fn suit(suit: Suit) -> Self {
        Self(CLUBS << suit as u8)
    }

    #[inline]
    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(super) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// How many cards it has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this card.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        !self.and(Self::just(card)).is_empty()
    }

    /// Its cards, from aces up to kings.
    #[inline]
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let place = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            Some(Card::new(Rank::new(place as u8 / 4 + 1)?, Suit::ALL[place % 4]))
        })
    }

    /// Its other cards of this card's rank.
    #[inline]
    pub const fn same_rank(self, card: Card) -> Self {
        self.and(Self::rank(card.rank().number())).without(Self::just(card))
    }

    /// Its ranks added up, which is the rank that it can call.
    #[inline]
    pub fn sum(self) -> u16 {
        self.cards().map(|card| u16::from(card.rank().number())).sum()
    }

    /// Its [`points`] added up.
    pub fn points(self) -> i32 {
        self.cards().map(points).sum()
    }

    /// Whether it can call on a card of this rank.
    pub fn calls(self, rank: Rank, rules: &Rules) -> bool {
        self.sum() == u16::from(rank.number()) || rules.arithmetic && self.works_out_to(rank)
    }

    pub(super) fn works_out_to(self, rank: Rank) -> bool {
        let mut numbers = self.cards().map(|card| card.rank().number());
        let (Some(low), Some(high), None) = (numbers.next(), numbers.next(), numbers.next()) else {
            return false;
        };
        let wanted = rank.number();
        high - low == wanted || high * low == wanted || low * wanted == high
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), |hand, card| hand.or(Self::just(card)))
    }
}

/// What the next card must be. A wild card meets any but the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Demand {
    /// This card's suit or rank.
    Follow(Card),
    /// This colour, after a wild card.
    Colour(Colour),
    /// The suit that a wild card named.
    Suit(Suit),
    /// A penalty card, usually a 2, and nothing else, to add to a live chain of so many.
    Two(u8),
}

impl Demand {
    /// Every card that meets it under the usual [`Effects`].
    #[inline]
    pub fn cards(self) -> Hand {
        Effects::default().fitting(self)
    }
}
