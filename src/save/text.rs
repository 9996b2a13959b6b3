//! For `#[serde(with = "text")]`: stores a value in the short form that addresses use.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::blackjack::Who;
use crate::blackjack::{Move, Preset, Rules};
use crate::cards::{Card, parse_cards, write_cards};

pub(super) trait Text: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

pub(super) fn serialize<S: Serializer>(value: &impl Text, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&value.write())
}

pub(super) fn deserialize<'de, T: Text, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unreadable text"))
}

/// A preset's name, or else every rule.
impl Text for Rules {
    fn write(&self) -> String {
        self.preset().map_or_else(|| self.to_string(), |preset| preset.name().into())
    }

    fn read(text: &str) -> Option<Self> {
        Preset::from_name(text).map(Preset::rules).or_else(|| text.parse().ok())
    }
}

impl Text for Vec<Card> {
    fn write(&self) -> String {
        write_cards(self)
    }

    fn read(text: &str) -> Option<Self> {
        parse_cards(text).ok()
    }
}

impl Text for Vec<Move> {
    fn write(&self) -> String {
        self.iter().map(|play| play.letter()).collect()
    }

    fn read(text: &str) -> Option<Self> {
        text.chars().map(Move::from_letter).collect()
    }
}

impl Text for Who {
    fn write(&self) -> String {
        self.name().into()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_name(text)
    }
}

impl Text for Vec<Who> {
    fn write(&self) -> String {
        self.iter().map(|who| who.name()).collect::<Vec<_>>().join(",")
    }

    fn read(text: &str) -> Option<Self> {
        text.split(',').map(Who::from_name).collect()
    }
}
