//! The moves and their text, what they lead to, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::cards::Card;

/// A move, written `D`, `3>7`, `3>F` or `3>R`.
///
/// ```
/// use baize::rouge_et_noir::{Move, parse_moves};
///
/// assert_eq!(parse_moves("3>7 D"), Ok(vec![Move::Shift(2, 6), Move::Deal]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Move {
    /// Deal a card from the stock on every column.
    Deal,
    /// Move cards from the first column to the second, which fixes how many.
    Shift(u8, u8),
    /// Play a column's top card to the first left foundation that it fits.
    Found(u8),
    /// Remove the complete run on top of a column to a right foundation.
    Remove(u8),
}

impl Move {
    /// The column that it takes cards from.
    pub const fn source(self) -> Option<u8> {
        match self {
            Self::Deal => None,
            Self::Shift(from, _) | Self::Found(from) | Self::Remove(from) => Some(from),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |column: u8| u16::from(column) + 1;
        match *self {
            Self::Deal => f.write_str("D"),
            Self::Shift(from, to) => write!(f, "{}>{}", number(from), number(to)),
            Self::Found(from) => write!(f, "{}>F", number(from)),
            Self::Remove(from) => write!(f, "{}>R", number(from)),
        }
    }
}

/// Text that is not a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is written D, 3>7, 3>F or 3>R, with columns from 1 to 10")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let column = |text: &str| match text.parse::<u8>() {
            Ok(number @ 1..=10) => Ok(number - 1),
            _ => Err(ParseMoveError),
        };
        match text.split_once('>') {
            None if text == "D" => Ok(Self::Deal),
            None => Err(ParseMoveError),
            Some((from, "F")) => column(from).map(Self::Found),
            Some((from, "R")) => column(from).map(Self::Remove),
            Some((from, to)) => Ok(Self::Shift(column(from)?, column(to)?)),
        }
    }
}

/// Reads moves separated by spaces.
///
/// # Errors
/// If a word is not a move.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, ParseMoveError> {
    text.split_whitespace().map(str::parse).collect()
}

/// Writes moves separated by spaces.
pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Something that a move led to. Columns and foundations count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Event {
    /// The stock dealt a card on this column.
    Dealt(u8, Card),
    /// A card, with any on it, went to this column.
    Shifted(u8, Card),
    /// A card went to this left foundation.
    Founded(u8, Card),
    /// A complete run left this column.
    Removed(u8),
    /// A card turned up in this column.
    Turned(u8, Card),
    /// Every card is on a foundation.
    Won,
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Refusal {
    /// There is no redeal.
    #[error("The stock is empty.")]
    StockEmpty,
    /// The column is empty, or there is no such column.
    #[error("There is no card there.")]
    NoCard,
    /// The cards are not a face-up run.
    #[error("Only a run, downward in alternating colours, moves together.")]
    NotARun,
    /// The target is empty.
    #[error("Only a King fills an empty column.")]
    KingsOnly,
    /// The cards do not build on the target.
    #[error("Build downward in alternating colours.")]
    DoesNotBuild,
    /// No left foundation takes the card.
    #[error("That card is not next on any left foundation.")]
    NotNext,
    /// Several cards were offered to a left foundation.
    #[error("The left foundations take one card at a time.")]
    OneAtATime,
    /// The cards are not a whole run.
    #[error("The right foundations take only a complete run from King to Ace.")]
    Incomplete,
    /// Both right foundations for the King's colour are taken.
    #[error("Both places for that colour of King are taken.")]
    NoPlace,
}
