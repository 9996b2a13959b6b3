//! The moves, what they lead to, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Demand;
use crate::cards::{Card, Suit};

/// A move, written `9H`, `8C=H`, `9H+`, `draw`, `call` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Move {
    /// Play a card.
    Play(Card),
    /// Play a wild card and name a suit, under that house rule.
    Name(Card, Suit),
    /// Take the penalty for a chain, or draw until a card fits and play it, or under that house
    /// rule draw one card instead of playing.
    Draw,
    /// Call "Dobon!".
    Call,
    /// Let a call go, or keep the one card drawn under that house rule.
    Pass,
    /// Put a card down and go on with another of its rank, under that house rule. Three nines are
    /// `9H+`, `9C+` and `9S`: the first must fit, and the last ends the play.
    Add(Card),
}

impl Move {
    /// The card that it plays.
    #[inline]
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) | Self::Name(card, _) | Self::Add(card) => Some(card),
            _ => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(card) => card.fmt(f),
            Self::Name(card, suit) => write!(f, "{card}={}", suit.letter()),
            Self::Add(card) => write!(f, "{card}+"),
            Self::Draw => f.write_str("draw"),
            Self::Call => f.write_str("call"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// Text that is not a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is written 9H, 8C=H, 9H+, draw, call or pass")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let play = match (text, text.split_once('=')) {
            ("draw", _) => Some(Self::Draw),
            ("call", _) => Some(Self::Call),
            ("pass", _) => Some(Self::Pass),
            (card, None) => match card.strip_suffix('+') {
                Some(card) => card.parse().ok().map(Self::Add),
                None => card.parse().ok().map(Self::Play),
            },
            (_, Some((card, suit))) => {
                let suit = suit.parse().ok().and_then(Suit::from_letter);
                card.parse().ok().zip(suit).map(|(card, suit)| Self::Name(card, suit))
            }
        };
        play.ok_or(ParseMoveError)
    }
}

/// Something that happened, to the player numbered in it. The cards that others draw are secret:
/// a [`View`](super::View) leaves them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Event {
    /// A card was dealt.
    Dealt(u8, Card),
    /// The opening card was turned up.
    Opened(Card),
    /// It is this player's turn, and this is what the next card must be.
    Turn(u8, Demand),
    /// A card was played.
    Played(u8, Card),
    /// The player has one card left.
    Reach(u8),
    /// The player takes so many cards for a chain, as far as there are any.
    Penalised(u8, u8),
    /// A card was drawn.
    Drew(u8, Card),
    /// The discards but the top one became the stock.
    Reshuffled,
    /// The player's turn passed without a play or a penalty.
    Passed(u8),
    /// The player was skipped.
    Skipped(u8),
    /// The direction was reversed.
    Reversed,
    /// The player called "Dobon!".
    Called(u8),
    /// The player countered the call.
    Countered(u8),
    /// The round is over.
    Ended,
    /// The player called without the sum, and draws for it.
    FalseCall(u8),
    /// The player has no cards left, but only a call wins, so they draw.
    UncalledLastCard(u8),
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Refusal {
    /// The round is over.
    #[error("The round is over.")]
    Over,
    /// The player does not hold the card.
    #[error("That card is not in your hand.")]
    NotHeld,
    /// The card does not meet the demand.
    #[error("That card does not fit.")]
    DoesNotFit(Demand),
    /// A wild card needs a suit named exactly when that house rule is on.
    #[error("Only a wild card names a suit, and only under that house rule, where it must.")]
    Naming,
    /// Whoever can play must.
    #[error("You have a card that fits, so you must play.")]
    MustPlay,
    /// A call is on offer.
    #[error("Call or pass first.")]
    CallFirst,
    /// There is nothing to call or pass.
    #[error("There is nothing to call or pass.")]
    NoCall,
    /// A card can only be added under that house rule, and with another of its rank to follow.
    #[error("No other card can go down with that one.")]
    NothingToAdd,
}
