//! The stars earned at each stop of the Circuit, and what they open.

use super::stops::{STOPS, Stop};
use crate::prelude::*;

/// A stop's three stars. The two for skill need no win, and each is kept once it is earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars {
    pub win: bool,
    /// The last bets were sound, without the coach.
    pub bets: bool,
    /// No move was a mistake, without the coach.
    pub moves: bool,
}

impl Stars {
    /// Each with its name in messages.
    pub fn all(self) -> [(&'static str, bool); 3] {
        [("win", self.win), ("bets", self.bets), ("moves", self.moves)]
    }

    pub fn count(self) -> usize {
        self.all().iter().filter(|star| star.1).count()
    }
}

/// By the stop's name, so that a new stop takes nothing from anyone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(Vec<(String, Stars)>);

impl Progress {
    pub fn stars(&self, stop: &Stop) -> Stars {
        self.0.iter().find(|(name, _)| name == stop.name).map(|it| it.1).unwrap_or_default()
    }

    pub fn add(&mut self, stop: &Stop, earned: Stars) {
        let had = self.stars(stop);
        let stars = Stars {
            win: had.win | earned.win,
            bets: had.bets | earned.bets,
            moves: had.moves | earned.moves,
        };
        if stars != had {
            self.0.retain(|(name, _)| name != stop.name);
            self.0.push((stop.name.into(), stars));
        }
    }

    /// How many stops lead up to and include the furthest that has been won.
    pub fn passed(&self) -> usize {
        STOPS.iter().rposition(|stop| self.stars(stop).win).map_or(0, |place| place + 1)
    }

    /// None once the final is won.
    pub fn next_stop(&self) -> Option<&'static Stop> {
        STOPS.get(self.passed())
    }

    pub fn is_open(&self, stop: &Stop) -> bool {
        STOPS[..stop.number() - 1].iter().skip(self.passed()).all(Stop::is_optional)
    }

    /// How many stars are earned, and how many there are.
    pub fn total(&self) -> (usize, usize) {
        (
            STOPS.iter().map(|stop| self.stars(stop).count()).sum(),
            Stars::default().all().len() * STOPS.len(),
        )
    }
}
