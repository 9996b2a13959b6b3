//! Ranks, suits and cards, and their text.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Red or black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Colour {
    /// Clubs and spades.
    Black,
    /// Hearts and diamonds.
    Red,
}

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Suit {
    /// `C`
    Clubs,
    /// `S`
    Spades,
    /// `H`
    Hearts,
    /// `D`
    Diamonds,
}

impl Suit {
    /// The suits in the order of a new deck.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Spades, Self::Hearts, Self::Diamonds];

    /// The suit's colour.
    pub const fn colour(self) -> Colour {
        match self {
            Self::Clubs | Self::Spades => Colour::Black,
            Self::Hearts | Self::Diamonds => Colour::Red,
        }
    }

    /// One of `CSHD`.
    pub const fn letter(self) -> char {
        b"CSHD"[self as usize] as char
    }

    /// The suit with this [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter() == letter)
    }
}

/// A rank, from the ace (1) to the king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    /// Number 1.
    pub const ACE: Self = Self(1);
    /// Number 11.
    pub const JACK: Self = Self(11);
    /// Number 12.
    pub const QUEEN: Self = Self(12);
    /// Number 13.
    pub const KING: Self = Self(13);

    /// The rank with this number, if it is from 1 to 13.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=13 => Some(Self(number)),
            _ => None,
        }
    }

    /// Every rank, ace first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=13).map(Self)
    }

    /// From 1 to 13.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// One of `A23456789TJQK`.
    pub const fn letter(self) -> char {
        b"A23456789TJQK"[self.0 as usize - 1] as char
    }
}

/// One of the 52 cards, written as its rank and suit letters.
///
/// ```
/// use baize::cards::{Card, Rank, Suit};
///
/// assert_eq!("as".parse(), Ok(Card::new(Rank::ACE, Suit::Spades)));
/// assert_eq!("10h".parse::<Card>().unwrap().to_string(), "TH");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// A new deck: clubs, spades, hearts and diamonds, each from ace to king.
    pub const DECK: [Self; 52] = {
        let mut deck = [Self(0); 52];
        let mut place = 0;
        while place < 52 {
            deck[place] = Self::new(Rank(place as u8 % 13 + 1), Suit::ALL[place / 13]);
            place += 1;
        }
        deck
    };

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank.0 << 2 | suit as u8)
    }

    /// More than any [`code`](Self::code).
    pub(crate) const CODES: usize = 64;

    /// A small number of its own, by which to look things up.
    #[inline]
    pub(crate) const fn code(self) -> usize {
        self.0 as usize % Self::CODES
    }

    /// Its rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 >> 2)
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 & 3) as usize]
    }

    /// Its suit's colour.
    pub const fn colour(self) -> Colour {
        self.suit().colour()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

/// As its two letters, so that no other value can be read back.
impl Serialize for Card {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not a card")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub struct ParseCardError {
    /// The text at fault.
    pub text: String,
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = text.replace(char::is_whitespace, "").to_ascii_uppercase();
        let (rank, suit) = match *code.as_bytes() {
            [b'1', b'0', suit] => ('T', suit as char),
            [rank, suit] => (rank as char, suit as char),
            _ => (' ', ' '),
        };
        let rank = Rank::all().find(|known| known.letter() == rank);
        match rank.zip(Suit::from_letter(suit)) {
            Some((rank, suit)) => Ok(Self::new(rank, suit)),
            None => Err(ParseCardError { text: text.trim().to_owned() }),
        }
    }
}

/// Reads cards separated by commas or spaces.
///
/// # Errors
/// Names the first piece that is not a card.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, ParseCardError> {
    let mut cards = Vec::new();
    for piece in text.split(',') {
        // "10 H" is one card, "AS KH" two.
        match piece.parse() {
            Ok(card) => cards.push(card),
            Err(_) => {
                for word in piece.split_whitespace() {
                    cards.push(word.parse()?);
                }
            }
        }
    }
    Ok(cards)
}

/// Writes cards, separated by commas, as [`parse_cards`] reads them.
pub fn write_cards(cards: &[Card]) -> String {
    let codes: Vec<String> = cards.iter().map(Card::to_string).collect();
    codes.join(",")
}
