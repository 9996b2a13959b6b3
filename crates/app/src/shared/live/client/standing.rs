//! How a person stands with the table: at the door, in, or out.

use super::Client;
use crate::shared::live::protocol::VERSION;
use crate::shared::live::{LiveGame, Presence, Room};

/// After so many tries with no answer the host is away, and after so many gone: 13 s, and 3 minutes.
const TRIES_UNTIL_AWAY: usize = 3;
const TRIES_UNTIL_GONE: usize = 7;
/// How a person stands with the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Knocking,
    /// They have knocked for a while, and nobody has answered.
    Unanswered,
    /// The host's page is newer than this one, or older.
    OtherRelease {
        is_host_newer: bool,
    },
    Full,
    Closed,
    Removed,
    Left,
    /// The host has not been heard for minutes.
    HostGone,
    Admitted,
}

impl<G: LiveGame> Client<G> {
    pub fn is_host_silent(&self) -> bool {
        self.running.tries >= TRIES_UNTIL_AWAY
    }

    pub fn standing(&self) -> Standing {
        let room = self.room();
        match self.member().map(|member| member.presence) {
            _ if self.has_left => Standing::Left,
            Some(Presence::Removed) => Standing::Removed,
            _ if room.is_some_and(|room| room.is_closed) => Standing::Closed,
            _ if self.running.other_version.is_some() => {
                Standing::OtherRelease { is_host_newer: self.running.other_version > Some(VERSION) }
            }
            Some(Presence::Here | Presence::Away) if self.running.tries >= TRIES_UNTIL_GONE => {
                Standing::HostGone
            }
            Some(Presence::Here | Presence::Away) => Standing::Admitted,
            _ if room.is_some_and(Room::is_full) => Standing::Full,
            _ if self.is_host_silent() => Standing::Unanswered,
            Some(Presence::Left) | None => Standing::Knocking,
        }
    }

    /// Whether nothing more can come from the table, and nothing is still to be said.
    pub fn is_done(&self) -> bool {
        match self.standing() {
            Standing::Closed | Standing::Removed => true,
            Standing::Left => self.running.unanswered.is_none() || self.is_host_silent(),
            Standing::Knocking
            | Standing::Unanswered
            | Standing::OtherRelease { .. }
            | Standing::Full
            | Standing::HostGone
            | Standing::Admitted => false,
        }
    }
}
