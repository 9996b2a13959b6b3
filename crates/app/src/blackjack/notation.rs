//! For `#[serde(with = "notation")]`: stores a value in the short form that addresses use.

use baize::blackjack::tournament::Play;
use baize::blackjack::{Bet, Chips, Move, Rules};
use baize::cards::{Card, Seed, parse_cards, write_cards};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::table::seats::Controller;

pub trait Notation: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

pub fn serialize<S: Serializer>(value: &impl Notation, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&value.write())
}

pub fn deserialize<'de, T: Notation, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unreadable text"))
}

/// A preset's name, or else every rule.
impl Notation for Rules {
    fn write(&self) -> String {
        self.name().map_or_else(|| self.to_string(), String::from)
    }

    fn read(text: &str) -> Option<Self> {
        Self::named().find(|it| it.0 == text).map(|it| it.1).or_else(|| text.parse().ok())
    }
}

impl Notation for Seed {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Notation for Vec<Card> {
    fn write(&self) -> String {
        write_cards(self)
    }

    fn read(text: &str) -> Option<Self> {
        parse_cards(text).ok()
    }
}

impl Notation for Vec<Move> {
    fn write(&self) -> String {
        self.iter().map(|play| play.letter()).collect()
    }

    fn read(text: &str) -> Option<Self> {
        text.chars().map(Move::from_letter).collect()
    }
}

/// A round of a tournament, such as `50 ?300 H S`: the bets, a secret one after `?`, then the moves.
impl Notation for Vec<Play> {
    fn write(&self) -> String {
        let word = |play: &Play| match play {
            Play::Bet(amount) => amount.to_string(),
            Play::SecretBet(amount) => format!("?{amount}"),
            Play::Move(play) => play.letter().into(),
        };
        self.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let chips = |digits: &str| {
            digits
                .parse()
                .ok()
                .map(Chips::whole)
                .filter(|it| (Chips::ZERO..=Bet::LIMIT).contains(it))
        };
        let play = |word: &str| match word.strip_prefix('?') {
            Some(digits) => chips(digits).map(Play::SecretBet),
            None => chips(word)
                .map(Play::Bet)
                .or_else(|| Move::from_letter(word.parse().ok()?).map(Play::Move)),
        };
        text.split_ascii_whitespace().map(play).collect()
    }
}

impl Notation for Controller {
    fn write(&self) -> String {
        self.name().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_name(text)
    }
}

impl Notation for Vec<Controller> {
    fn write(&self) -> String {
        self.iter().map(|controller| controller.name()).collect::<Vec<_>>().join(",")
    }

    fn read(text: &str) -> Option<Self> {
        text.split(',').map(Controller::from_name).collect()
    }
}
