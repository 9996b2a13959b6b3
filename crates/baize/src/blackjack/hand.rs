//! The cards of a hand, and their total.

use std::fmt;

use crate::cards::Card;

/// What a card counts, with the ace as 1.
#[inline]
pub fn points(card: Card) -> u8 {
    card.rank().number().min(10)
}

/// The count of some cards.
///
/// ```
/// use baize::{blackjack::Total, cards::parse_cards};
///
/// let total = Total::of(&parse_cards("AS AH 5D").unwrap());
/// assert_eq!((total.best(), total.hard(), total.is_soft()), (17, 7, true));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total {
    hard: u8,
    best: u8,
}

impl Total {
    /// The count of these cards.
    pub fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::default(), |total, &card| total.plus(points(card)))
    }

    /// The count with one more card of these [`points`].
    #[inline]
    #[must_use]
    pub const fn plus(self, points: u8) -> Self {
        let hard = self.hard.saturating_add(points);
        let soft = (self.is_soft() | (points == 1)) & (hard <= 11);
        Self { hard, best: hard + 10 * soft as u8 }
    }

    /// The count with every ace as 1.
    #[inline]
    pub const fn hard(self) -> u8 {
        self.hard
    }

    /// Whether an ace counts 11.
    #[inline]
    pub const fn is_soft(self) -> bool {
        self.best != self.hard
    }

    /// The count that plays.
    #[inline]
    pub const fn best(self) -> u8 {
        self.best
    }

    /// Whether it is over 21.
    #[inline]
    pub const fn is_bust(self) -> bool {
        self.hard > 21
    }
}

/// A hand's count as one small number: twice its hard count, and one more if it is soft. Tables
/// then do what [`Total`] works out, in a third of the steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PackedTotal(u8);

impl PackedTotal {
    /// Nobody draws on more than 21, so no hand is over 31.
    pub const COUNT: usize = 64;

    pub const NATURAL: Self = Self(2 * 11 + 1);

    const TOTALS: [Total; Self::COUNT] = {
        let mut totals = [Total { hard: 0, best: 0 }; Self::COUNT];
        let mut place = 0;
        while place < Self::COUNT as u8 {
            totals[place as usize] = Total { hard: place / 2, best: place / 2 + place % 2 * 10 };
            place += 1;
        }
        totals
    };

    /// By the next card's code.
    const NEXT: [[u8; Card::CODES]; Self::COUNT] = {
        let mut next = [[0; Card::CODES]; Self::COUNT];
        let mut place = 0;
        while place < Self::COUNT * 52 {
            let card = Card::DECK[place % 52];
            next[place / 52][card.code()] = Self((place / 52) as u8).worked_out(card).0;
            place += 1;
        }
        next
    };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline]
    pub const fn place(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline]
    pub fn plus(self, card: Card) -> Self {
        if cfg!(for_speed) {
            Self(Self::NEXT[self.place()][card.code()])
        } else {
            self.worked_out(card)
        }
    }

    const fn worked_out(self, card: Card) -> Self {
        let rank = card.rank().number();
        let total = Self::TOTALS[self.place()].plus(if rank < 10 { rank } else { 10 });
        Self(2 * total.hard + total.is_soft() as u8)
    }

    #[inline]
    pub fn is_bust(self) -> bool {
        self.0 >= 2 * 22
    }

    /// Whether it counts less than `hard`, or if it is soft less than `soft`. A set of bits answers
    /// sooner than its total would.
    #[inline]
    pub fn is_under(self, hard: u8, soft: u8) -> bool {
        const HARD: u64 = u64::MAX / 3;
        let below = |limit: u8| (1 << (2 * limit)) - 1;
        (below(hard) & HARD | below(soft - 10) & !HARD) >> self.place() & 1 == 1
    }

    #[inline]
    pub fn total(self) -> Total {
        Self::TOTALS[self.place()]
    }
}

/// Every card counts at least 1, and nobody draws on a hard 21.
const MOST_CARDS: usize = 21;

/// The cards of a player's or the dealer's hand, in the order dealt.
#[derive(Clone, Copy)]
pub struct Hand {
    cards: [Card; MOST_CARDS],
    len: u8,
    pub(super) packed: PackedTotal,
}

impl Hand {
    pub(super) const EMPTY: Self =
        Self { cards: [Card::DECK[0]; MOST_CARDS], len: 0, packed: PackedTotal(0) };

    #[inline]
    pub(super) fn of(card: Card) -> Self {
        let mut hand = Self::EMPTY;
        hand.push(card);
        hand
    }

    #[inline]
    pub(super) fn push(&mut self, card: Card) {
        self.cards[usize::from(self.len)] = card;
        self.len += 1;
        self.packed = self.packed.plus(card);
    }

    /// Its cards.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }

    #[inline]
    pub(super) fn size(&self) -> usize {
        self.len.into()
    }

    /// The points of its first card.
    #[inline]
    pub(super) fn first(&self) -> u8 {
        points(self.cards[0])
    }

    #[inline]
    pub(super) fn first_rank(&self) -> usize {
        usize::from(self.cards[0].rank().number()) % 16
    }

    /// Its count.
    #[inline]
    pub fn total(&self) -> Total {
        self.packed.total()
    }

    /// The [`points`] of each card, if it is two cards of equal value.
    #[inline]
    pub fn pair(&self) -> Option<u8> {
        let [first, second] = [0, 1].map(|place| PackedTotal(0).plus(self.cards[place]));
        ((self.len == 2) & (first == second)).then_some(self.first())
    }

    /// Whether it is 21 on two cards, which is a natural unless it came from a split.
    #[inline]
    pub(super) fn is_two_card_21(&self) -> bool {
        (self.len == 2) & (self.packed == PackedTotal::NATURAL)
    }
}

impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        self.cards() == other.cards()
    }
}

impl Eq for Hand {}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}
