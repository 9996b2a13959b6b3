//! The two messages: a guest's request and the host's update.
//!
//! Each is whole, and says all that its sender has to say, so a later one makes up for any that was
//! lost. Each is numbered, so one that comes late or twice is ignored.

use serde::de::DeserializeOwned;

use super::{Bytes, Presence, Progress, PublicKey, Room};
use crate::prelude::*;
use crate::shared::job::{decode, encode};
use crate::shared::social::party::Guest;

/// It rises whenever a message changes its form, or a game its rules. A test pins both.
pub const VERSION: u16 = 1;
/// In bytes. A real one has under 1,200, even with the longest name.
const LONGEST_REQUEST: usize = 1500;

/// A message on its way out. Everyone who has the code can read `public`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outgoing {
    pub public: Vec<u8>,
    /// Each part is encrypted for one device.
    pub private: Vec<(PublicKey, Vec<u8>)>,
}

/// A message as one device reads it. Its signature has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Incoming {
    pub from: PublicKey,
    pub public: Vec<u8>,
    pub private: Option<Vec<u8>>,
}

impl Outgoing {
    pub fn as_read_by(&self, reader: &PublicKey, from: PublicKey) -> Incoming {
        let private = self.private.iter().find(|(key, _)| key == reader);
        Incoming {
            from,
            public: self.public.clone(),
            private: private.map(|(_, part)| part.clone()),
        }
    }
}

/// How a guest stands. A [`Play`] goes with it, in private.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub number: u64,
    /// The number of the latest update that they have.
    pub has: u64,
    /// False for a mere sign of life.
    pub wants_answer: bool,
    pub guest: Guest,
    pub commitment: Bytes,
    pub wants_seat: bool,
    pub presence: Presence,
    /// They want their seat back from the computer.
    pub is_back: bool,
    pub reaction: (u32, u8),
    /// The number of a game, and their share in its shuffles.
    pub share: Option<(usize, Bytes)>,
}

/// It counts only in the game and the turn that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play<P> {
    pub game: usize,
    pub turn: u32,
    pub play: P,
}

/// How the table stands. Each player's own view of the game goes with it, in private.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update<O, P> {
    pub number: u64,
    pub room: Room<O>,
    /// None until the game is dealt.
    pub dealt: Option<Dealt<P>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt<P> {
    pub progress: Progress,
    /// The host's value for the latest deal that is over.
    pub revealed: Option<Bytes>,
    pub public: P,
}

/// What comes before an update. It is the same in every version.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub version: u16,
    /// With the host's key it gives the table's code.
    pub salt: Bytes,
}

impl Request {
    pub fn write(&self) -> Vec<u8> {
        [encode(&VERSION), encode(self)].concat()
    }

    /// None if it is of another version, or no request at all.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (version, rest) = postcard::take_from_bytes::<u16>(bytes).ok()?;
        let request: Self =
            decode(rest).filter(|_| version == VERSION && rest.len() <= LONGEST_REQUEST)?;
        (request.guest.is_sound() && request.presence != Presence::Removed).then_some(request)
    }
}

impl<O: Serialize + DeserializeOwned, P: Serialize + DeserializeOwned> Update<O, P> {
    pub fn write(&self, salt: Bytes) -> Vec<u8> {
        [encode(&Header { version: VERSION, salt }), encode(self)].concat()
    }

    /// The header, and the update unless it is of another version.
    pub fn read(bytes: &[u8]) -> Option<(Header, Option<Self>)> {
        let (header, rest) = postcard::take_from_bytes::<Header>(bytes).ok()?;
        let update = if header.version == VERSION { Some(decode(rest)?) } else { None };
        Some((header, update))
    }
}
