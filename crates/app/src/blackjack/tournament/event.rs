//! Which tournament against rivals is meant. One of each can be left unfinished.

use baize::blackjack::Rules;
use baize::blackjack::tournament::Format;

use super::stops::{Stop, seated};
use super::terms::{Level, Player, Terms};
use crate::prelude::*;
use crate::shared::avatar::Portrait;

/// One of the library's named formats.
pub type NamedFormat = (&'static str, Format);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Single(NamedFormat, Level),
    Stop(&'static Stop),
}

impl Event {
    /// In the save.
    pub fn name(self) -> String {
        match self {
            Self::Single((format, _), level) => format!("{format}-{}", level.name()),
            Self::Stop(stop) => stop.name.into(),
        }
    }

    pub fn address(self) -> String {
        match self {
            Self::Single((format, _), level) => {
                format!("#/blackjack/tournament?format={format}&level={}", level.name())
            }
            Self::Stop(stop) => stop.address(),
        }
    }

    pub fn stop(self) -> Option<&'static Stop> {
        if let Self::Stop(stop) = self { Some(stop) } else { None }
    }

    /// In a single tournament the seed chooses the rivals, and who bets first.
    pub fn terms(self, seed: Seed) -> Terms {
        let ((_, format), level) = match self {
            Self::Single(format, level) => (format, level),
            Self::Stop(stop) => return stop.terms(),
        };
        let mut random = Random::new(seed);
        let mut characters: Vec<Portrait> = Portrait::all().filter(|it| it.rank() != 'A').collect();
        random.shuffle(&mut characters);
        let count = usize::from(format.players);
        let players = seated(characters[1..count].iter().map(|&it| Player::Rival(it, level)));
        Terms::new(players, format, Rules::default(), random.index(count))
    }
}
