//! The Circuit's stops, from first to last. docs/tournaments.md gives how often each is passed.

use baize::blackjack::Preset;
use baize::blackjack::tournament::Format;

use super::terms::Level::{self, Casual, Expert, Regular};
use super::terms::{Player, Terms};
use crate::prelude::*;

// The characters' portraits.
const FINN: u8 = 4;
const LEO: u8 = 5;
const MILO: u8 = 6;
const RAVI: u8 = 7;
const VERA: u8 = 8;
const CLARA: u8 = 9;
const NORA: u8 = 10;
const IRIS: u8 = 11;
const OTTO: u8 = 12;
const HUGO: u8 = 13;
const BORIS: u8 = 14;
const GUS: u8 = 15;

#[derive(Debug, PartialEq, Eq)]
pub struct Stop {
    /// In addresses, saves, messages and styles.
    pub name: &'static str,
    table: Preset,
    format: Format,
    rivals: &'static [(u8, Level)],
    /// How many bet before you in the last round, if nobody has gone out.
    bet_before_you: usize,
}

pub const STOPS: &[Stop] = &[
    Stop {
        name: "kitchen",
        table: Preset::Casino,
        format: Format::new(2, 4),
        rivals: &[(GUS, Casual)],
        bet_before_you: 1,
    },
    Stop {
        name: "garage",
        table: Preset::Casino,
        format: Format::new(3, 5),
        rivals: &[(FINN, Casual), (LEO, Casual)],
        bet_before_you: 2,
    },
    Stop {
        name: "fire-hall",
        table: Preset::AtlanticCity,
        format: Format::QUICK,
        rivals: &[(CLARA, Casual), (RAVI, Casual), (OTTO, Casual)],
        bet_before_you: 3,
    },
    Stop {
        name: "riverboat",
        table: Preset::Downtown,
        format: Format::new(2, 5),
        rivals: &[(VERA, Regular)],
        bet_before_you: 1,
    },
    Stop {
        name: "night-train",
        table: Preset::Classic,
        format: Format::new(3, 4),
        rivals: &[(NORA, Casual), (HUGO, Regular)],
        bet_before_you: 2,
    },
    Stop {
        name: "madrid",
        table: Preset::Spanish21,
        format: Format::new(3, 6),
        rivals: &[(RAVI, Regular), (BORIS, Casual)],
        bet_before_you: 2,
    },
    Stop {
        name: "ski-lodge",
        table: Preset::LiveOnline,
        format: Format::new(4, 8).with_eliminations(&[3, 6]),
        rivals: &[(MILO, Casual), (IRIS, Regular), (GUS, Casual)],
        bet_before_you: 3,
    },
    Stop {
        name: "cruise-ship",
        table: Preset::SixFive,
        format: Format::new(4, 7).with_limits(10, 200),
        rivals: &[(LEO, Casual), (OTTO, Regular), (BORIS, Casual)],
        bet_before_you: 3,
    },
    Stop {
        name: "london",
        table: Preset::Britain,
        format: Format::new(3, 6).with_secret_bet(),
        rivals: &[(CLARA, Regular), (RAVI, Regular)],
        bet_before_you: 0,
    },
    Stop {
        name: "reno",
        table: Preset::FreeBet,
        format: Format::QUICK,
        rivals: &[(GUS, Casual), (VERA, Regular), (LEO, Casual)],
        bet_before_you: 3,
    },
    Stop {
        name: "macau",
        table: Preset::Macau,
        format: Format::QUICK.with_limits(25, 500),
        rivals: &[(FINN, Regular), (NORA, Casual), (MILO, Regular)],
        bet_before_you: 3,
    },
    Stop {
        name: "monte-carlo",
        table: Preset::European,
        format: Format::new(3, 7),
        rivals: &[(HUGO, Expert), (IRIS, Regular)],
        bet_before_you: 0,
    },
    Stop {
        name: "atlantic-city",
        table: Preset::AtlanticCity,
        format: Format::STANDARD,
        rivals: &[(BORIS, Regular), (GUS, Casual), (LEO, Casual), (CLARA, Regular), (MILO, Casual)],
        bet_before_you: 5,
    },
    Stop {
        name: "las-vegas",
        table: Preset::Casino,
        format: Format::new(4, 12).with_eliminations(&[5, 9]).with_secret_bet(),
        rivals: &[(VERA, Expert), (NORA, Regular), (OTTO, Expert)],
        bet_before_you: 3,
    },
];

impl Stop {
    pub fn named(name: &str) -> Option<&'static Self> {
        STOPS.iter().find(|stop| stop.name == name)
    }

    /// From 1.
    pub fn number(&self) -> usize {
        STOPS.iter().take_while(|stop| stop.name != self.name).count() + 1
    }

    /// Nobody has to learn another game to go on.
    pub fn is_optional(&self) -> bool {
        !self.table.rules().is_ordinary()
    }

    pub fn next(&self) -> Option<&'static Self> {
        STOPS.get(self.number())
    }

    pub fn title(&self) -> Message {
        msg!("stop-name", stop = self.name)
    }

    pub fn address(&self) -> String {
        format!("#/blackjack/circuit?stop={}", self.name)
    }

    pub fn terms(&self) -> Terms {
        let players =
            seated(self.rivals.iter().map(|&(it, level)| Player::Rival(it.into(), level)));
        let count = players.len();
        let own = players.iter().position(|player| *player == Player::You).unwrap_or_default();
        let moves_on = usize::from(self.format.rounds - 1) + self.bet_before_you;
        let button = (own + count - moves_on % count) % count;
        Terms::new(players, self.format, self.table.rules(), button)
    }
}

/// These rivals, with you in their middle.
pub(super) fn seated(rivals: impl Iterator<Item = Player>) -> Vec<Player> {
    let mut players: Vec<Player> = rivals.collect();
    players.insert(players.len() / 2, Player::You);
    players
}
