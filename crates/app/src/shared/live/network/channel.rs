//! Turns a message into signed and encrypted events, and back.
//!
//! A message's private parts are each encrypted for one device, and the whole for everyone who has
//! the code. One that is too long for an event goes in pieces.

use std::collections::VecDeque;

use base16ct::lower;
use base64ct::{Base64, Encoding};

use super::Endpoint;
use super::cipher::{Cipher, Identity};
use super::nostr::{self, Event};
use crate::prelude::*;
use crate::shared::job::{decode, encode};
use crate::shared::live::protocol::{Incoming, Outgoing};
use crate::shared::live::{PublicKey, Secret};

/// In bytes, as a frame. Longer ones are never sent, and not read.
pub const LONGEST_EVENT: usize = 8000;
const PIECE_BYTES: usize = 5400;
/// A round of Dobon that is void after a thousand turns takes about five.
const MOST_PIECES: usize = 12;
/// A private part is padded to a multiple of this, so that its length does not tell a secret bet.
const PADDING: usize = 32;
/// How many events are remembered, so that the copies from other relays are not checked again.
const REMEMBERED: usize = 64;

#[derive(Serialize, Deserialize)]
struct Piece {
    /// Tells the pieces of one message from those of another.
    message: u32,
    number: u8,
    count: u8,
    bytes: Vec<u8>,
}

pub struct Channel {
    identity: Identity,
    table: Cipher,
    is_host: bool,
    /// The topics that it listens and speaks on. Guests hear only the host, and the host only guests.
    topics: [String; 2],
    random: Secret,
    /// With each device that has been written to or heard from.
    ciphers: Vec<(PublicKey, Cipher)>,
    seen: VecDeque<String>,
    pieces: VecDeque<(PublicKey, Piece)>,
}

impl Channel {
    pub fn new(endpoint: &Endpoint, entropy: Seed) -> Self {
        let table = endpoint.invitation.code.secret();
        let topic = |name: &[u8]| lower::encode_string(&table.derive(name).bytes()[..16]);
        let [updates, requests] = [topic(b"updates"), topic(b"requests")];
        Self {
            identity: Identity::new(&endpoint.secret),
            table: Cipher::new(&table),
            is_host: endpoint.is_host,
            topics: if endpoint.is_host { [requests, updates] } else { [updates, requests] },
            random: entropy.into(),
            ciphers: Vec::new(),
            seen: VecDeque::new(),
            pieces: VecDeque::new(),
        }
    }

    pub fn subscription(&self) -> String {
        nostr::subscribe(&self.topics[0])
    }

    fn random(&mut self) -> Secret {
        self.random = self.random.derive(b"next");
        self.random.derive(b"use")
    }

    fn cipher_with(&mut self, other: &PublicKey) -> Option<&Cipher> {
        if self.ciphers.iter().all(|(key, _)| key != other) {
            self.ciphers.truncate(REMEMBERED);
            self.ciphers.insert(0, (*other, self.identity.cipher_with(other)?));
        }
        self.ciphers.iter().find(|(key, _)| key == other).map(|(_, cipher)| cipher)
    }

    /// The frames that publish a message at this time, in seconds since 1970.
    pub fn seal(&mut self, message: &Outgoing, time: u64) -> Vec<String> {
        let own_key = self.identity.public_key();
        let mut private = Vec::new();
        for (key, part) in message.private.iter().filter(|(key, _)| *key != own_key) {
            let mut padded = part.clone();
            padded.resize(part.len().next_multiple_of(PADDING), 0);
            let random = self.random();
            private
                .extend(self.cipher_with(key).and_then(|cipher| cipher.encrypt(&padded, &random)));
        }
        let whole = encode(&(&message.public, private));
        let [a, b, c, d, ..] = self.random().bytes();
        let count = whole.len().div_ceil(PIECE_BYTES) as u8;
        let frame = |(bytes, number): (&[u8], u8)| {
            let piece = Piece {
                message: u32::from_le_bytes([a, b, c, d]),
                number,
                count,
                bytes: bytes.into(),
            };
            let (nonce, random) = (self.random(), self.random());
            let content = Base64::encode_string(&self.table.encrypt(&encode(&piece), &nonce)?);
            nostr::publish(&self.identity, &self.topics[1], &content, time, &random)
        };
        whole.chunks(PIECE_BYTES).zip(0..).filter_map(frame).collect()
    }

    /// The message that an event completes, unless it is not this table's or has come before.
    pub(super) fn open(&mut self, event: &Event) -> Option<Incoming> {
        if self.seen.iter().any(|id| id == event.id) {
            return None;
        }
        let piece: Piece = decode(&self.table.decrypt(&Base64::decode_vec(&event.content).ok()?)?)?;
        let from = event.author(&self.topics[0])?;
        self.seen.truncate(REMEMBERED);
        self.seen.push_front(event.id.into());
        let (public, private): (Vec<u8>, Vec<Vec<u8>>) = decode(&self.assemble(from, piece)?)?;
        let private = private.iter().find_map(|part| self.cipher_with(&from)?.decrypt(part));
        Some(Incoming { from, public, private })
    }

    fn assemble(&mut self, from: PublicKey, piece: Piece) -> Option<Vec<u8>> {
        let Piece { message, count, .. } = piece;
        if count == 1 {
            return Some(piece.bytes);
        } else if self.is_host || usize::from(count) > MOST_PIECES {
            return None;
        }
        self.pieces.truncate(2 * MOST_PIECES);
        self.pieces.push_front((from, piece));
        let bytes_of = |number: u8| {
            let mut held =
                self.pieces.iter().filter(|(sender, _)| *sender == from).map(|(_, it)| it);
            held.find(|it| (it.message, it.number) == (message, number)).map(|it| &it.bytes[..])
        };
        Some((0..count).map(bytes_of).collect::<Option<Vec<_>>>()?.concat())
    }
}
