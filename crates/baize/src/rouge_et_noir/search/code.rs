//! A card reduced to what the rules ask of it.

use crate::cards::{Card, Colour, Rank};
use crate::rouge_et_noir::{Board, Rules};

pub const KING: u8 = 13;

/// Tells an ace's suit within its colour, where the left foundations need one ace of each suit.
const SECOND_SUIT: u8 = 32;

/// `rank × 2 + chain`. Every run lies within one of two chains, from a black King or from a red
/// one, so the card that this one builds on is two higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(u8);

impl Code {
    /// What an empty column shows.
    pub const NONE: Self = Self(0);
    /// A card that the player cannot see. It builds on nothing, and nothing on it.
    pub const UNKNOWN: Self = Self(30);

    pub const fn new(rank: u8, chain: u8) -> Self {
        Self(rank * 2 + chain)
    }

    pub fn of(card: Card, rules: Rules) -> Self {
        let rank = card.rank().number();
        let code = Self::new(rank, (rank + u8::from(card.colour() == Colour::Black)) % 2);
        let is_second = [Board::SUITS[1], Board::SUITS[3]].contains(&card.suit());
        let needs_suit = rules.alternates() && card.rank() == Rank::ACE;
        if needs_suit && is_second { Self(code.0 | SECOND_SUIT) } else { code }
    }

    /// The stock as a layout deals it, from the end.
    pub fn stock(board: &Board) -> Vec<Self> {
        board.stock().iter().rev().map(|tile| Self::of(tile.card, board.rules())).collect()
    }

    /// From the aces up, without regard to suit.
    pub fn all() -> impl Iterator<Item = Self> {
        (2..28).map(Self)
    }

    /// Below 64, and different for each code.
    pub const fn byte(self) -> u8 {
        self.0
    }

    /// Below 32, and the same for both suits.
    pub const fn index(self) -> usize {
        self.plain().0 as usize
    }

    /// Itself in a set of codes.
    pub const fn bit(self) -> u32 {
        1 << self.index()
    }

    pub const fn plain(self) -> Self {
        Self(self.0 & !SECOND_SUIT & 31)
    }

    pub const fn rank(self) -> u8 {
        self.plain().0 / 2
    }

    pub const fn chain(self) -> u8 {
        self.0 % 2
    }

    pub const fn is_black(self) -> bool {
        (self.rank() + self.chain()) % 2 == 1
    }

    pub const fn is_second_suit(self) -> bool {
        self.0 & SECOND_SUIT != 0
    }

    pub const fn is_card(self) -> bool {
        self.rank() >= 1 && self.rank() <= KING
    }

    /// The card that it builds on.
    pub const fn parent(self) -> Self {
        Self(self.plain().0 + 2)
    }
}

/// Cards that build on one another, from the highest to the one on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub base: Code,
    pub top: Code,
}

impl Run {
    pub const fn single(card: Code) -> Self {
        Self { base: card, top: card }
    }

    /// From the King to the Ace.
    pub const fn whole(chain: u8) -> Self {
        Self { base: Code::new(KING, chain), top: Code::new(1, chain) }
    }

    pub const fn len(self) -> u8 {
        self.base.rank() - self.top.rank() + 1
    }

    /// The set of its cards.
    pub const fn bits(self) -> u32 {
        const EVERY_OTHER: u32 = 0x5555_5555;
        (self.base.bit() - self.top.bit() + self.base.bit()) & EVERY_OTHER << self.base.chain()
    }

    /// Those of its cards that lie on the card that they build on.
    pub const fn built(self) -> u32 {
        self.bits() & !self.base.bit()
    }

    /// Whether a run from the same base could have this top.
    pub const fn can_end_with(self, top: Code) -> bool {
        top.is_card()
            && self.base.is_card()
            && top.chain() == self.base.chain()
            && top.rank() <= self.base.rank()
    }

    /// Whether the card that this one builds on is among them.
    pub const fn holds_parent_of(self, card: Code) -> bool {
        self.bits() & card.parent().bit() != 0
    }
}
