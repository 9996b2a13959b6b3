//! How a round ends, and what each player scores.

use super::rules::MOST_PLAYERS;
use super::{Effects, Hand};
use crate::cards::Card;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Ending {
    /// The winner played a last card.
    Out {
        /// Who did.
        winner: u8,
    },
    /// The winner called the victim's card.
    Dobon {
        /// The caller.
        winner: u8,
        /// The discarder.
        victim: u8,
    },
    /// The winner countered the victim's call.
    Counter {
        /// The discarder.
        winner: u8,
        /// The caller.
        victim: u8,
    },
    /// Play went round in circles, and nobody scores.
    Void,
}

impl Ending {
    /// Who won.
    pub const fn winner(self) -> Option<u8> {
        match self {
            Self::Out { winner } | Self::Dobon { winner, .. } | Self::Counter { winner, .. } => {
                Some(winner)
            }
            Self::Void => None,
        }
    }

    pub(super) fn scores(
        self,
        hands: &[Hand; MOST_PLAYERS],
        card: Card,
        effects: Effects,
    ) -> [i32; MOST_PLAYERS] {
        let Some(winner) = self.winner().map(usize::from) else { return [0; MOST_PLAYERS] };
        let mut scores = hands.map(|hand| -effects.hand_points(hand));
        let extra = scores[winner] - effects.points(card);
        match self {
            Self::Dobon { victim, .. } => scores[usize::from(victim)] += extra,
            Self::Counter { victim, .. } => {
                scores[usize::from(victim)] = 2 * (scores[usize::from(victim)] + extra)
            }
            _ => {}
        }
        scores[winner] -= scores.iter().sum::<i32>();
        scores
    }
}

/// The result of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// What each player won or paid. They add up to zero.
    pub scores: Vec<i32>,
}
