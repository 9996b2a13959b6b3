//! The three games, and what sets each apart. The shoe, `pay_table` and `stakes` read it from here.

use serde::{Deserialize, Serialize};

use super::odds::Composition;
use super::{Doubling, EarlySurrender, Rule, RuleOptions, Rules};
use crate::cards::Card;

/// Ordinary blackjack, or one of the two games that casinos deal beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Variant {
    /// The ordinary game.
    #[default]
    Blackjack,
    /// No tens, but a player's 21 always wins, some earn a bonus, and a double can be rescued.
    Spanish21,
    /// The house pays for most doubles and splits, but a dealer's 22 pushes.
    FreeBet,
}

/// A deck without its tens. The face cards stay.
const SPANISH_DECK: [Card; 48] = {
    let mut deck = [Card::DECK[0]; 48];
    let mut place = 0;
    while place < 48 {
        let rank = place % 12;
        deck[place] = Card::DECK[place / 12 * 13 + rank + (rank >= 9) as usize];
        place += 1;
    }
    deck
};

impl Variant {
    /// Every game, the ordinary one first.
    pub const ALL: &[Self] = &[Self::Blackjack, Self::Spanish21, Self::FreeBet];

    /// Its name in addresses and arguments.
    pub const fn name(self) -> &'static str {
        Rule::Variant.choices()[self as usize]
    }

    /// One of its decks, in the order of a new one.
    pub const fn deck(self) -> &'static [Card] {
        match self {
            Self::Blackjack | Self::FreeBet => &Card::DECK,
            Self::Spanish21 => &SPANISH_DECK,
        }
    }

    /// Whether a player's 21 wins at once, and may earn a bonus. Suits then matter to the odds.
    #[inline]
    pub const fn has_bonuses(self) -> bool {
        matches!(self, Self::Spanish21)
    }

    /// Whether a double can be taken back.
    #[inline]
    pub const fn has_rescue(self) -> bool {
        matches!(self, Self::Spanish21)
    }

    /// Whether the house puts down tokens for doubles and splits.
    #[inline]
    pub const fn has_tokens(self) -> bool {
        matches!(self, Self::FreeBet)
    }

    /// Whether a dealer's 22 pushes.
    #[inline]
    pub const fn pushes_on_22(self) -> bool {
        matches!(self, Self::FreeBet)
    }

    /// Whether a table of this game has no choice about a rule.
    pub fn fixes(self, rule: Rule) -> bool {
        use Rule::{Charlie, DoubleCards, Doubling, EarlySurrender, HoleCard, SplitAces};
        self != Self::Blackjack
            && matches!(
                rule,
                Doubling | HoleCard | EarlySurrender | Charlie | DoubleCards | SplitAces
            )
    }
}

impl RuleOptions {
    /// The same options for another game, with the rules that it [`fixes`](Variant::fixes).
    #[must_use]
    pub const fn for_variant(self, variant: Variant) -> Self {
        let is_spanish = matches!(variant, Variant::Spanish21);
        Self {
            variant,
            doubling: Doubling::AnyTwo,
            hole_card: true,
            original_bets_only: false,
            early_surrender: EarlySurrender::No,
            charlie: None,
            double_any_cards: is_spanish,
            hit_split_aces: is_spanish,
            ..self
        }
    }
}

impl Rules {
    /// Whether the game is ordinary blackjack, which is the only one that is counted.
    #[inline]
    pub fn is_ordinary(&self) -> bool {
        self.variant == Variant::Blackjack
    }

    /// Every card of a new shoe, in order.
    pub fn cards(&self) -> Vec<Card> {
        self.variant.deck().repeat(self.decks.into())
    }

    /// The same, counted by their points.
    pub fn full_shoe(&self) -> Composition {
        let deck: Composition = self.variant.deck().iter().copied().collect();
        Composition::new(deck.counts().map(|count| count * u16::from(self.decks)))
    }

    /// How many cards that is.
    pub fn shoe_size(&self) -> usize {
        self.variant.deck().len() * usize::from(self.decks)
    }
}
