//! Which rank has each effect, and so which cards fit and what they cost.

use serde::{Deserialize, Serialize};

use super::{Demand, Hand};
use crate::cards::{Card, Colour, Rank, Suit};

/// What a special card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Effect {
    /// The next player is skipped.
    Skip,
    /// The next player answers with the same rank, or draws.
    Penalty,
    /// It goes on anything but a live penalty.
    Wild,
    /// The direction reverses.
    Reverse,
}

impl Effect {
    /// In the order that [`Effects::new`] takes their ranks.
    pub const ALL: [Self; 4] = [Self::Skip, Self::Penalty, Self::Wild, Self::Reverse];

    /// Its name in addresses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Skip => "skip",
            Self::Penalty => "penalty",
            Self::Wild => "wild",
            Self::Reverse => "reverse",
        }
    }
}

/// Two effects that were given one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} and {} cannot share a rank", .0.name(), .1.name())]
pub struct SharedRank(pub Effect, pub Effect, pub Rank);

/// The rank that has each [`Effect`]. By default those are A, 2, 8 and J.
///
/// ```
/// use baize::cards::Rank;
/// use baize::dobon::{Effect, Effects};
///
/// let effects = Effects::new([Some(Rank::JACK), None, Rank::new(8), Rank::new(9)])?;
/// assert_eq!(effects.of(Rank::JACK), Some(Effect::Skip));
/// assert_eq!(effects.points("AS".parse()?), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects([u8; 4]);

impl Default for Effects {
    fn default() -> Self {
        Self([1, 2, 8, 11])
    }
}

impl Effects {
    /// What a card with an effect costs its holder.
    pub const SPECIAL_POINTS: i32 = 20;
    /// What any other face card does.
    pub const FACE_POINTS: i32 = 10;

    /// The ranks for skip, penalty, wild and reverse. An effect may have none.
    ///
    /// # Errors
    /// If two have the same.
    pub fn new(ranks: [Option<Rank>; 4]) -> Result<Self, SharedRank> {
        for (later, &rank) in ranks.iter().enumerate() {
            if let Some((rank, earlier)) =
                rank.zip(ranks[..later].iter().position(|&it| it == rank))
            {
                return Err(SharedRank(Effect::ALL[earlier], Effect::ALL[later], rank));
            }
        }
        Ok(Self(ranks.map(|rank| rank.map_or(0, Rank::number))))
    }

    /// The rank with this effect.
    #[inline]
    pub fn rank(self, effect: Effect) -> Option<Rank> {
        Rank::new(self.0[effect as usize])
    }

    /// The effect of this rank.
    #[inline]
    pub fn of(self, rank: Rank) -> Option<Effect> {
        Effect::ALL.into_iter().find(|&effect| self.has(rank, effect))
    }

    /// What a card costs its holder: 20 with an effect, else 10 for a face card, else its number.
    #[inline]
    pub fn points(self, card: Card) -> i32 {
        let number = card.rank().number();
        if self.0.contains(&number) {
            Self::SPECIAL_POINTS
        } else {
            Self::FACE_POINTS.min(number.into())
        }
    }

    /// What a whole hand does.
    pub fn hand_points(self, hand: Hand) -> i32 {
        hand.cards().map(|card| self.points(card)).sum()
    }

    /// Every card that meets a demand.
    #[inline]
    pub fn fitting(self, demand: Demand) -> Hand {
        self.cards(Effect::Wild).or(match demand {
            Demand::Follow(card) => Hand::suit(card.suit()).or(Hand::rank(card.rank().number())),
            Demand::Colour(Colour::Black) => Hand::suit(Suit::Clubs).or(Hand::suit(Suit::Spades)),
            Demand::Colour(Colour::Red) => Hand::suit(Suit::Hearts).or(Hand::suit(Suit::Diamonds)),
            Demand::Suit(suit) => Hand::suit(suit),
            Demand::Two(_) => return self.cards(Effect::Penalty),
        })
    }

    #[inline]
    pub(super) fn has(self, rank: Rank, effect: Effect) -> bool {
        self.0[effect as usize] == rank.number()
    }

    #[inline]
    pub(super) fn cards(self, effect: Effect) -> Hand {
        self.rank(effect).map_or(Hand::default(), |rank| Hand::rank(rank.number()))
    }

    /// What a card asks for, chains and named suits aside.
    #[inline]
    pub(super) fn demand(self, card: Card) -> Demand {
        if self.has(card.rank(), Effect::Wild) {
            Demand::Colour(card.colour())
        } else {
            Demand::Follow(card)
        }
    }
}
