//! What is settled before a tournament's first round: who plays, and by what format and rules.

use baize::blackjack::tournament::{Format, Rival, Standings, Temperament};
use baize::blackjack::{Chips, Round, Rules};

use crate::blackjack::notation;
use crate::blackjack::table::seats::{Controller, Seat};
use crate::prelude::*;
use crate::shared::avatar::Portrait;
use crate::shared::social::party::Guest;

pub const MOST_PLAYERS: u8 = Round::MAX_SEATS as u8;
/// The numbers of rounds that the party's form offers.
pub const PARTY_LENGTHS: [u8; 5] = [3, 6, 9, 12, 20];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Casual,
    #[default]
    Regular,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Casual, Self::Regular, Self::Expert];

    /// In addresses and messages.
    pub const fn name(self) -> &'static str {
        ["casual", "regular", "expert"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    You,
    Guest(Guest),
    Rival(Portrait, Level),
    /// Someone at a live table, on another device.
    Remote(Guest),
}

impl Player {
    /// A character has the same temperament at every table. A Regular plays for an absent friend.
    pub fn rival(&self) -> Option<Rival> {
        use Temperament::{Bold, Careful, Steady, Stubborn};
        let (portrait, level) = match self {
            Self::You | Self::Guest(_) => return None,
            Self::Remote(_) => return Some(Rival::Regular),
            Self::Rival(portrait, level) => (portrait, level),
        };
        let temperament = match portrait.number() {
            4 | 5 | 10 => Bold,
            6 | 11 | 14 => Stubborn,
            7 | 8 | 13 => Steady,
            _ => Careful,
        };
        Some(match level {
            Level::Casual => Rival::Casual(temperament),
            Level::Regular => Rival::Regular,
            Level::Expert => Rival::Expert,
        })
    }

    pub fn is_person(&self) -> bool {
        !matches!(self, Self::Rival(..))
    }

    pub fn guest(&self) -> Option<&Guest> {
        if let Self::Guest(guest) = self { Some(guest) } else { None }
    }

    /// Whether it is a person at this device.
    pub fn is_local(&self) -> bool {
        matches!(self, Self::You | Self::Guest(_))
    }

    /// With no bet yet.
    pub fn seat(&self) -> Seat {
        let (controller, name, portrait) = match self {
            Self::You => (Controller::You, "", None),
            Self::Guest(guest) => (Controller::Friend, guest.name.as_str(), Some(guest.portrait)),
            Self::Remote(guest) => (Controller::Remote, guest.name.as_str(), Some(guest.portrait)),
            Self::Rival(portrait, _) => (Controller::Rival, "", Some(*portrait)),
        };
        Seat { name: name.into(), portrait, ..Seat::new(controller, Chips::ZERO) }
    }
}

/// Saved whole with each tournament, so that it ends as it began whatever a later release changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Each sits in the seat of the same number.
    pub players: Vec<Player>,
    #[serde(with = "notation")]
    pub rules: Rules,
    pub rounds: u8,
    pub eliminations: Vec<u8>,
    pub min_bet: u32,
    pub max_bet: Option<u32>,
    pub secret_bet: bool,
    /// Who bets first in the first round.
    pub button: usize,
    /// For a party game that 0.2.0 saved: the round that it had reached, and everyone's chips.
    pub resumed: Option<(u8, Vec<Chips>)>,
}

/// What the form of a party or a live table chooses, besides the people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartyOptions {
    pub rounds: u8,
    #[serde(with = "notation")]
    pub rules: Rules,
    pub computers: u8,
    pub level: Level,
    /// With eliminations and a secret bet, as the standard format has.
    pub eliminates: bool,
}

impl Default for PartyOptions {
    fn default() -> Self {
        let rounds = Format::QUICK.rounds;
        Self {
            rounds,
            rules: Rules::default(),
            computers: 0,
            level: Level::Casual,
            eliminates: false,
        }
    }
}

impl PartyOptions {
    /// For so many people, and at least one opponent.
    pub fn format(self, people: usize) -> Format {
        let mut guests = Vec::new();
        Guest::resize(&mut guests, people.max(2_usize.saturating_sub(self.computers.into())));
        Terms::party(guests, self).format()
    }
}

impl Terms {
    pub fn new(players: Vec<Player>, format: Format, rules: Rules, button: usize) -> Self {
        let Format { rounds, min_bet, max_bet, secret_bet, .. } = format;
        let eliminations = format.eliminations().collect();
        Self {
            players,
            rules,
            rounds,
            eliminations,
            min_bet,
            max_bet,
            secret_bet,
            button,
            resumed: None,
        }
    }

    /// Computer players take the seats after the people's, as far as there are any.
    pub fn party(guests: Vec<Guest>, options: PartyOptions) -> Self {
        let PartyOptions { rounds, rules, computers, level, eliminates } = options;
        let mut taken = guests.iter().map(|guest| guest.portrait).collect();
        let mut players: Vec<Player> = guests.into_iter().map(Player::Guest).collect();
        let count = (players.len() + usize::from(computers)).min(MOST_PLAYERS.into());
        for seat in players.len()..count {
            players.push(Player::Rival(Portrait::for_seat(seat, &mut taken), level));
        }
        let mut format = Format::new(count as u8, rounds);
        if eliminates {
            // Spaced as in the standard format, and leaving at least two for the last rounds.
            let how_many = (format.players.saturating_sub(2)).min(rounds / 3).min(3);
            let last = rounds - rounds.div_ceil(6);
            let after: Vec<u8> = (0..how_many).map(|back| last - back * (rounds / 4)).collect();
            format = format.with_eliminations(&after).with_secret_bet();
        }
        Self::new(players, format, rules, 0)
    }

    pub fn party_options(&self) -> PartyOptions {
        let mut levels = self.players.iter().filter_map(|player| match player {
            Player::Rival(_, level) => Some(*level),
            Player::You | Player::Guest(_) | Player::Remote(_) => None,
        });
        let usual = PartyOptions::default();
        PartyOptions {
            rounds: if PARTY_LENGTHS.contains(&self.rounds) { self.rounds } else { usual.rounds },
            rules: self.rules,
            computers: levels.clone().count() as u8,
            level: levels.next_back().unwrap_or(usual.level),
            eliminates: self.secret_bet,
        }
    }

    pub fn guests(&self) -> Vec<Guest> {
        self.players.iter().filter_map(Player::guest).cloned().collect()
    }

    /// Whether several people share this device.
    pub fn is_party(&self) -> bool {
        self.players.iter().any(|player| player.guest().is_some())
    }

    pub fn own_seat(&self) -> Option<usize> {
        self.players.iter().position(|player| *player == Player::You)
    }

    pub fn format(&self) -> Format {
        let players = self.players.len().try_into().unwrap_or(u8::MAX);
        let mut format = Format::new(players, self.rounds).with_eliminations(&self.eliminations);
        format.min_bet = self.min_bet;
        format.max_bet = self.max_bet;
        format.secret_bet = self.secret_bet;
        format.is_informal = self.resumed.is_some();
        format
    }

    /// None if these terms make no tournament, as in a damaged save.
    pub fn start(&self) -> Option<Standings> {
        let format = self.format();
        let equal = (1, vec![format.chips; self.players.len()]);
        let (round, chips) = self.resumed.as_ref().unwrap_or(&equal);
        let is_sound = self.players.iter().any(Player::is_person)
            && self.players.iter().filter(|&player| *player == Player::You).count() <= 1
            && self.guests().iter().all(Guest::is_sound);
        Standings::at(format, *round, self.button, chips).ok().filter(|_| is_sound)
    }

    /// For the same players again, with another betting first.
    pub fn rematch(&self) -> Self {
        if self.resumed.is_some() {
            return Self::party(self.guests(), self.party_options());
        }
        Self { button: (self.button + 1) % self.players.len(), ..self.clone() }
    }
}
