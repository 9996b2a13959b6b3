//! What a chart must know of a hand besides its total.

use serde::{Deserialize, Serialize};

use super::{Chips, Move, Phase, Rules, Spot, Suiting, Table, points};
use crate::cards::Card;

/// A kind of hand that has cells of its own in a chart.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum HandKind {
    /// So many cards, and nothing else of note.
    Cards(u8),
    /// Two cards that one more would make a 6-7-8 or a 7-7-7.
    BonusDraw(Suiting),
    /// It has only the house's token on it.
    Token,
    /// It has doubled, and may be rescued.
    Doubled,
}

impl HandKind {
    /// What the chart proper is for.
    pub const PLAIN: Self = Self::Cards(2);

    /// Saves hold a number of cards as it is, and these from a number that no hand reaches.
    const OTHERS_FROM: u8 = 100;
    const OTHERS: [Self; 5] = [
        Self::BonusDraw(Suiting::Mixed),
        Self::BonusDraw(Suiting::Suited),
        Self::BonusDraw(Suiting::Spades),
        Self::Token,
        Self::Doubled,
    ];

    /// For a hand with one bet of the player's own on it.
    pub fn of(rules: &Rules, cards: &[Card]) -> Self {
        match *cards {
            [first, second] if rules.bonus_card(&[points(first), points(second)]).is_some() => {
                Self::BonusDraw(Suiting::of([first.suit(), second.suit()]))
            }
            _ => Self::Cards(cards.len() as u8),
        }
    }

    /// The same from the cards' points, as if their suits were mixed.
    pub fn of_points(rules: &Rules, cards: &[u8]) -> Self {
        match rules.bonus_card(cards) {
            Some(_) => Self::BonusDraw(Suiting::Mixed),
            None => Self::Cards(cards.len() as u8),
        }
    }

    /// The fewest cards that such a hand has.
    pub fn cards(self) -> u8 {
        match self {
            Self::Cards(cards) => cards,
            Self::BonusDraw(_) | Self::Token => 2,
            Self::Doubled => 3,
        }
    }

    /// Every kind that these rules play in a way of its own, [`Self::PLAIN`] first.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let is_dealt = |kind: &Self| match kind {
            Self::Cards(_) => false,
            Self::BonusDraw(_) => rules.variant.has_bonuses(),
            Self::Token => rules.variant.has_tokens() && rules.offers(Move::Split),
            Self::Doubled => rules.offers(Move::Rescue),
        };
        let by_cards = (2..=rules.longest_play()).map(Self::Cards);
        by_cards.chain(Self::OTHERS.into_iter().filter(is_dealt)).collect()
    }

    /// Whether a rule for this kind is one for the other too, as one for four cards is for five.
    #[inline]
    pub fn includes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Cards(least), Self::Cards(cards)) => least <= cards,
            _ => self == other,
        }
    }

    /// The place among [`Self::all`] of the kind that it is played as.
    #[inline]
    pub(super) fn place(self, all: &[Self]) -> usize {
        all.iter().rposition(|kind| kind.includes(self)).unwrap_or_default()
    }
}

impl From<HandKind> for u8 {
    fn from(kind: HandKind) -> Self {
        let other = HandKind::OTHERS.iter().position(|&it| it == kind);
        other.map_or(kind.cards(), |place| HandKind::OTHERS_FROM + place as Self)
    }
}

impl From<u8> for HandKind {
    fn from(number: u8) -> Self {
        let other = Self::OTHERS.get(usize::from(number.wrapping_sub(Self::OTHERS_FROM)));
        other.copied().unwrap_or(Self::Cards(number))
    }
}

impl Table {
    /// Of the hand whose turn it is.
    pub(super) fn hand_kind(&self, spot: Spot) -> HandKind {
        let held = &self.round.seats[spot.seat].hands[spot.hand];
        if self.round.phase == Phase::Doubled(spot) {
            HandKind::Doubled
        } else if held.stake == Chips::ZERO {
            HandKind::Token
        } else {
            HandKind::of(&self.rules, held.hand.cards())
        }
    }
}
