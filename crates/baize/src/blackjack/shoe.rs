//! The shoe, which shuffles as it deals.

use super::listener::Listener;
use super::odds::Composition;
use super::{Event, Rules, Variant, points};
use crate::cards::{Card, Random, Seed};

const MOST_CARDS: usize = 8 * 52;
/// A power of two, so that a draw needs no checks of bounds.
const ROOM: usize = MOST_CARDS.next_power_of_two();

/// On a cache line, as the shoe's own cards are, so that a shuffle copies whole lines.
#[repr(align(64))]
struct Aligned([Card; ROOM]);

/// Eight new decks of each game. A shuffle starts from this order, so that a [`ShoeMark`] can
/// restore it.
static NEW_DECKS: [Aligned; Variant::ALL.len()] = {
    let mut all = [const { Aligned([Card::DECK[0]; ROOM]) }; Variant::ALL.len()];
    let mut number = 0;
    while number < all.len() * MOST_CARDS {
        let (variant, place) = (number / MOST_CARDS, number % MOST_CARDS);
        let deck = Variant::ALL[variant].deck();
        all[variant].0[place] = deck[place % deck.len()];
        number += 1;
    }
    all
};

/// A stack that the shoe cannot deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum StackError {
    /// It is longer than the largest shoe.
    #[error("the stack has {0} cards, and the largest shoe holds {MOST_CARDS}")]
    TooLong(usize),
    /// It has more of one card than the shoe holds.
    #[error("the stack has more of {card} than the {decks} in the shoe")]
    TooMany {
        /// The card.
        card: Card,
        /// The shoe's decks.
        decks: u8,
    },
    /// It has a card that the game's deck lacks.
    #[error("the stack has {0}, which is not in this game's deck")]
    NotInDeck(Card),
}

/// Where an unstacked shoe stands between rounds: with the seed, enough to rebuild it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct ShoeMark {
    /// The random stream's position at the last shuffle.
    pub shuffled_at: u64,
    pub dealt: usize,
}

impl ShoeMark {
    /// The words of the random stream that each separate shoe has to itself. It uses about one a
    /// card.
    pub const STRETCH: u64 = 1 << 16;
}

/// One to eight decks with a cut card. Each card is picked as it is dealt, one step of a
/// Fisher-Yates shuffle, so a shuffle costs next to nothing and the order is unknown even here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(for_speed, repr(C, align(64)))]
pub struct Shoe {
    /// The discards, then the cards on the table, then those still to come.
    cards: [Card; ROOM],
    len: usize,
    discards: usize,
    dealt: usize,
    size: usize,
    cut: usize,
    ran_dry: bool,
    variant: Variant,
    /// Cards to deal before any random one, the next last.
    stack: Vec<Card>,
    /// Until so many are dealt, a draw is a plain one: there is a card, and none is stacked.
    plain_until: usize,
    random: Random,
    shuffled_at: u64,
    /// Whether the next shoe starts a whole stretch on, however many cards this one deals.
    pub(super) is_separate: bool,
}

impl Shoe {
    /// How many cards the largest shoe holds.
    pub const MOST_CARDS: usize = MOST_CARDS;

    pub(super) fn new(rules: &Rules, random: Random) -> Self {
        let size = rules.shoe_size();
        Self {
            cards: NEW_DECKS[rules.variant as usize].0,
            len: size,
            discards: 0,
            dealt: 0,
            size,
            cut: (size * usize::from(rules.shuffle_at)).div_ceil(100).max(1),
            ran_dry: false,
            variant: rules.variant,
            stack: Vec::new(),
            plain_until: size,
            shuffled_at: random.position(),
            is_separate: false,
            random,
        }
    }

    /// A new shoe for other rules, which goes on with the stack if it can hold what is left.
    pub(super) fn replaced(&self, rules: &Rules) -> Self {
        let start = self.start_after(self.mark().shuffled_at);
        let shoe = Self::new(rules, Random::resume(self.seed(), start));
        let shoe = Self { is_separate: self.is_separate, ..shoe };
        let stack: Vec<Card> = self.stack.iter().rev().copied().collect();
        shoe.clone().with_stack(&stack).unwrap_or(shoe)
    }

    pub(super) fn with_stack(mut self, stack: &[Card]) -> Result<Self, StackError> {
        if stack.len() > MOST_CARDS {
            return Err(StackError::TooLong(stack.len()));
        }
        let deck = self.variant.deck();
        let decks = self.size / deck.len();
        for &card in stack {
            if !deck.contains(&card) {
                return Err(StackError::NotInDeck(card));
            } else if stack.iter().filter(|&&other| other == card).count() > decks {
                return Err(StackError::TooMany { card, decks: decks as u8 });
            }
        }
        self.set_stack(stack);
        Ok(self)
    }

    /// A card that the shoe no longer holds when its turn comes gives way to a random one.
    pub(super) fn set_stack(&mut self, stack: &[Card]) {
        self.stack = stack.iter().rev().copied().collect();
        self.plain_until = if stack.is_empty() { self.len } else { 0 };
    }

    /// Moves these cards to the discards, as far as the shoe has them and the stack can spare them.
    pub(super) fn burn(&mut self, cards: &Composition) {
        let mut left = *cards;
        for place in self.dealt..self.len {
            let card = self.cards[place];
            let copies = |cards: &[Card]| cards.iter().filter(|&&it| it == card).count();
            if let Some(fewer) = left.without(&[points(card)])
                && copies(self.remaining()) > copies(&self.stack)
            {
                self.take(place);
                left = fewer;
            }
        }
        self.sweep();
    }

    /// Puts these cards on the table.
    pub(super) fn remove(&mut self, cards: impl Iterator<Item = Card>) {
        for card in cards {
            if let Some(place) = self.remaining().iter().position(|&it| it == card) {
                self.take(self.dealt + place);
            }
        }
    }

    /// Makes the next card one with these points, if any is left.
    pub(super) fn put_next(&mut self, wanted: u8) {
        self.stack =
            self.remaining().iter().copied().filter(|&it| points(it) == wanted).take(1).collect();
        self.plain_until = 0;
    }

    /// Puts the cards still to come in another order.
    pub(super) fn reseed(&mut self, seed: Seed) {
        self.random = Random::new(seed);
    }

    pub(super) fn at_mark(rules: &Rules, seed: Seed, mark: ShoeMark) -> Option<Self> {
        let mut shoe = Self::new(rules, Random::resume(seed, mark.shuffled_at));
        if mark.dealt >= shoe.cut {
            return None;
        }
        for _ in 0..mark.dealt {
            shoe.draw(&mut |_: Event| {});
        }
        shoe.sweep();
        Some(shoe)
    }

    /// Where the next round will start.
    #[doc(hidden)]
    pub fn mark(&self) -> ShoeMark {
        if self.shuffle_due() {
            ShoeMark { shuffled_at: self.start_after(self.shuffled_at), dealt: 0 }
        } else {
            ShoeMark { shuffled_at: self.shuffled_at, dealt: self.dealt }
        }
    }

    /// Where in the random stream the shoe after this one starts.
    fn start_after(&self, shuffled_at: u64) -> u64 {
        if self.is_separate {
            shuffled_at.wrapping_add(ShoeMark::STRETCH)
        } else {
            self.random.position()
        }
    }

    /// How far this shoe has got, even past its cut card. One that ran dry has dealt every card.
    #[doc(hidden)]
    pub fn progress(&self) -> ShoeMark {
        let dealt = if self.ran_dry { self.size } else { self.dealt };
        ShoeMark { shuffled_at: self.shuffled_at, dealt }
    }

    /// See [`Table::with_separate_shoes`](super::Table::with_separate_shoes).
    #[doc(hidden)]
    pub fn is_separate(&self) -> bool {
        self.is_separate
    }

    #[doc(hidden)]
    pub fn seed(&self) -> Seed {
        self.random.seed()
    }

    /// The number of cards in a full shoe.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The cards still to come, in no meaningful order.
    pub fn remaining(&self) -> &[Card] {
        &self.cards[self.dealt..self.len]
    }

    /// The cards of earlier rounds since the last shuffle.
    pub fn discards(&self) -> &[Card] {
        &self.cards[..self.discards]
    }

    /// Whether the cut card is out, so that the next round starts with a shuffle.
    #[inline]
    pub fn shuffle_due(&self) -> bool {
        self.dealt >= self.cut || self.ran_dry
    }

    /// Takes the last round's cards off the table, and shuffles if it is time.
    #[inline]
    pub(super) fn begin_round(&mut self, listener: &mut impl Listener) {
        if self.shuffle_due() {
            let new = &NEW_DECKS[self.variant as usize].0;
            self.cards[..self.size].copy_from_slice(&new[..self.size]);
            self.len = self.size;
            self.dealt = 0;
            self.ran_dry = false;
            self.plain_until = self.plain_until.min(self.size);
            if self.is_separate {
                self.skip_to_next_stretch();
            }
            self.shuffled_at = self.random.position();
            listener.tell(Event::Shuffled);
        }
        self.sweep();
    }

    #[cold]
    fn skip_to_next_stretch(&mut self) {
        self.random = Random::resume(self.seed(), self.start_after(self.shuffled_at));
    }

    /// Moves the cards on the table to the discards.
    #[inline]
    pub(super) fn sweep(&mut self) {
        self.discards = self.dealt;
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn draw(&mut self, listener: &mut impl Listener) -> Card {
        let place = if self.dealt < self.plain_until {
            self.random.index(self.len - self.dealt)
        } else {
            self.prepare(listener)
        };
        self.take(self.dealt + place)
    }

    /// So many draws at once, which is quicker, unless any of them is not a plain one.
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn draw_several<const N: usize>(&mut self) -> Option<[Card; N]> {
        let dealt = self.dealt;
        if dealt + N > self.plain_until.min(ROOM) {
            return None;
        }
        let places = self.random.indices::<N>(self.len - dealt)?;
        let mut cards = [Card::DECK[0]; N];
        for number in 0..N {
            self.dealt = dealt + number;
            cards[number] = self.take(dealt + number + places[number]);
        }
        Some(cards)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn take(&mut self, pick: usize) -> Card {
        let dealt = self.dealt;
        let card = self.cards[pick % ROOM];
        self.cards.swap(pick % ROOM, dealt % ROOM);
        self.dealt = dealt + 1;
        card
    }

    /// Refills the shoe if it is empty, and finds the next card: the stack's, if it has one.
    #[cold]
    fn prepare(&mut self, listener: &mut impl Listener) -> usize {
        if self.dealt == self.len {
            listener.tell(self.refill());
        }
        let wanted = self.stack.pop();
        self.plain_until = if self.stack.is_empty() { self.len } else { 0 };
        let stacked = self.remaining().iter().position(|&card| Some(card) == wanted);
        stacked.unwrap_or_else(|| self.random.index(self.len - self.dealt))
    }

    fn refill(&mut self) -> Event {
        self.ran_dry = true;
        if self.discards == 0 {
            // The next deck is already there. Seven seats can hold less than three decks' points.
            self.len += self.variant.deck().len();
            return Event::PackOpened;
        }
        self.cards[..self.len].rotate_left(self.discards);
        self.dealt -= self.discards;
        self.discards = 0;
        Event::DiscardsShuffled
    }
}
