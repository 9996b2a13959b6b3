//! How the host tells who has gone quiet, with as few messages as it can.
//!
//! It asks a guest who has been silent for a while to answer. And it never stays silent for long
//! itself: it sends the latest update again, which makes up for one that was lost, and shows the
//! guests that it is still there.

use super::{Member, Presence, PublicKey};

pub const TICK_SECONDS: u32 = 5;
/// How long the guest whose turn it is may be silent before being asked, and how long any other.
const AWAITED_SECONDS: u32 = 15;
const GUEST_SECONDS: u32 = 45;
const HOST_SECONDS: u32 = 20;
/// After so long with nothing happening, everyone may be silent for as long.
const IDLE_SECONDS: u32 = 120;
/// A guest who has been asked on so many ticks with no answer is away.
const ASKS: u32 = 3;

/// The longest that the host stays silent while a guest is there.
pub fn longest_silence(is_idle: bool) -> u32 {
    if is_idle { IDLE_SECONDS } else { HOST_SECONDS }
}

#[derive(Clone)]
struct Silence {
    key: PublicKey,
    seconds: u32,
    asks: u32,
}

#[derive(Clone, Default)]
pub struct Attendance {
    silences: Vec<Silence>,
    idle_seconds: u32,
    /// Since the host's last update, which said whether the table was idle.
    host_seconds: u32,
    has_said_idle: bool,
    pub ticks: u32,
}

impl Attendance {
    pub fn hear_from(&mut self, key: &PublicKey) {
        self.silences.retain(|silence| silence.key != *key);
    }

    pub fn note_activity(&mut self) {
        self.idle_seconds = 0;
    }

    /// Gives what the update is to say of the table being idle.
    pub fn note_update(&mut self) -> bool {
        self.host_seconds = 0;
        self.has_said_idle = self.idle_seconds >= IDLE_SECONDS;
        self.has_said_idle
    }

    /// Lets a tick pass, and tells whether an update is called for.
    pub fn tick(&mut self, guests: &mut [Member], awaited: Option<PublicKey>) -> bool {
        self.ticks += 1;
        self.idle_seconds = self.idle_seconds.saturating_add(TICK_SECONDS);
        self.host_seconds = self.host_seconds.saturating_add(TICK_SECONDS);
        let is_idle = self.has_said_idle;
        let mut is_due = false;
        for guest in guests.iter_mut().filter(|guest| guest.presence == Presence::Here) {
            let allowed = match awaited {
                _ if is_idle => IDLE_SECONDS,
                Some(key) if key == guest.key => AWAITED_SECONDS,
                Some(_) | None => GUEST_SECONDS,
            };
            is_due |= self.host_seconds >= longest_silence(is_idle);
            let silence = self.silence_of(guest.key);
            silence.seconds += TICK_SECONDS;
            if silence.seconds >= allowed || guest.is_asked {
                silence.asks += 1;
                // In a game that is moving, the first ask goes with the next move.
                is_due |= silence.asks > 1;
                guest.is_asked = silence.asks <= ASKS;
                if !guest.is_asked {
                    guest.presence = Presence::Away;
                }
            }
        }
        is_due
    }

    fn silence_of(&mut self, key: PublicKey) -> &mut Silence {
        let place = self.silences.iter().position(|it| it.key == key).unwrap_or_else(|| {
            self.silences.push(Silence { key, seconds: 0, asks: 0 });
            self.silences.len() - 1
        });
        &mut self.silences[place]
    }
}
