//! What everyone at a live table knows, apart from the cards: who is there, and on what terms.

use super::{Bytes, PublicKey};
use crate::prelude::*;
use crate::shared::avatar::{Avatar, Portrait, tell_apart, tidy_name};
use crate::shared::social::party::Guest;

/// Players and onlookers together.
pub const MOST_MEMBERS: usize = 12;
/// Each by its name in the texts.
pub const REACTIONS: [&str; 6] = ["nice", "ouch", "wow", "luck", "thanks", "again"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Here,
    /// Their page is hidden, or has stopped answering.
    Away,
    /// They may come back.
    Left,
    /// The host has sent them away for good.
    Removed,
}

/// Someone who has come to the table. The host is the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub key: PublicKey,
    pub guest: Guest,
    /// To their share in the shuffles of every game at this table.
    pub commitment: Bytes,
    pub wants_seat: bool,
    pub presence: Presence,
    /// The computer plays for them until they return.
    pub has_substitute: bool,
    /// How many reactions they have sent, and the latest.
    pub reaction: (u32, u8),
    /// The number of their latest request that the host has heard.
    pub heard: u64,
    /// The host has not heard from them for a while, and wants a sign of life.
    pub is_asked: bool,
}

impl Member {
    pub fn is_at_table(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Away)
    }
}

/// A person in a game, as they were when it began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub key: PublicKey,
    pub guest: Guest,
    pub commitment: Bytes,
}

/// All that is fixed before the players give their shares in a game's shuffles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup<O> {
    /// Among the games at this table, from 0.
    pub number: usize,
    pub options: O,
    /// By seat. Computer players take the seats after theirs.
    pub players: Vec<Player>,
    /// The host's, to a value for each deal.
    pub commitment: Bytes,
}

impl<O> Setup<O> {
    pub fn seat_of(&self, key: &PublicKey) -> Option<usize> {
        self.players.iter().position(|player| player.key == *key)
    }

    pub fn guests(&self) -> Vec<Guest> {
        self.players.iter().map(|player| player.guest.clone()).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Room<O> {
    pub members: Vec<Member>,
    /// The host's choice for the next game.
    pub options: O,
    /// None in the lobby.
    pub game: Option<Setup<O>>,
    /// By seat, as far as they have come in.
    pub shares: Vec<Option<Bytes>>,
    /// Nothing has happened for a while, so the host speaks more seldom.
    pub is_idle: bool,
    pub is_closed: bool,
}

impl<O> Room<O> {
    pub fn member(&self, key: &PublicKey) -> Option<&Member> {
        self.members.iter().find(|member| member.key == *key)
    }

    pub fn is_full(&self) -> bool {
        self.members.iter().filter(|member| member.is_at_table()).count() >= MOST_MEMBERS
    }

    /// Those who would play if a game with so many seats began now: the first to come.
    pub fn next_players(&self, seats: usize) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_at_table() && member.wants_seat).take(seats)
    }

    /// Whether the computer plays this person's seat.
    pub fn is_substituted(&self, key: &PublicKey) -> bool {
        self.member(key).is_none_or(|member| member.has_substitute || !member.is_at_table())
    }

    /// In the order of the members.
    pub fn avatars(&self) -> Vec<Avatar> {
        let members = self.members.iter().enumerate();
        tell_apart(members.map(|(place, member)| member.guest.avatar(place)).collect())
    }

    /// The name and portrait that someone wants, changed if another at the table has them.
    pub(super) fn distinct(&self, key: &PublicKey, wanted: &Guest) -> Guest {
        let others = || self.members.iter().filter(|it| it.key != *key && it.is_at_table());
        let typed = tidy_name(&wanted.name);
        let is_free = |name: &String| {
            name.is_empty() || others().all(|other| !other.guest.name.eq_ignore_ascii_case(name))
        };
        let numbered = (2..).map(|number: usize| format!("{typed} {number}"));
        let name = [typed.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let mut taken: Vec<Portrait> = others().map(|other| other.guest.portrait).collect();
        let is_taken = taken.contains(&wanted.portrait);
        let portrait = if is_taken { Portrait::for_seat(0, &mut taken) } else { wanted.portrait };
        Guest { name, portrait }
    }
}
