//! Keeps a socket open to each relay, and sees that each has the latest message.
//!
//! It is told what the sockets do and what time it is, and answers with commands. Only the latest
//! message matters, so there is no queue: a relay that was down or busy gets just that one.

use super::nostr::Frame;
use super::{Channel, LONGEST_EVENT};
use crate::prelude::*;
use crate::shared::live::protocol::{Incoming, Outgoing};

/// A socket that has not opened, or a relay that has not answered, after so long is given up.
const TIMEOUT_MS: f64 = 6000.0;
/// The pause after a first failure, which doubles with each that follows.
const FIRST_PAUSE_MS: f64 = 1000.0;
const LONGEST_PAUSE_MS: f64 = 30_000.0;
/// A relay that limits the rate is asked more often, since it soon relents.
const LONGEST_LIMITED_PAUSE_MS: f64 = 8000.0;

#[derive(Clone, Copy)]
pub struct Now {
    /// A steady clock.
    pub ms: f64,
    /// Seconds since 1970, by the site's clock. Relays refuse an event that is dated wrongly.
    pub unix_time: u64,
}

/// How a device stands with the relays as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    Online,
    /// Every relay that works has asked it to slow down.
    Slowed,
    #[default]
    Connecting,
    Offline,
}

impl Link {
    pub fn is_connected(self) -> bool {
        self <= Self::Slowed
    }
}

/// Each names a relay by its place in the list.
#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    /// In place of any socket that it has.
    Connect(usize),
    Close(usize),
    Send(usize, String),
    /// An event was refused, perhaps for its date.
    CheckClock,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Socket {
    #[default]
    Closed,
    Opening,
    Open,
}

#[derive(Clone, Default)]
struct Relay {
    socket: Socket,
    link: Link,
    /// In a row.
    failures: i32,
    /// It is left alone until then.
    paused_until: f64,
    /// It is given up then, unless it has said something.
    answer_by: Option<f64>,
    has_message: bool,
    has_refused: bool,
}

impl Relay {
    fn pause(&mut self, link: Link, now: Now) {
        let longest =
            if link == Link::Slowed { LONGEST_LIMITED_PAUSE_MS } else { LONGEST_PAUSE_MS };
        // Each piece of a message is refused on its own.
        if self.paused_until <= now.ms {
            self.paused_until = now.ms + (FIRST_PAUSE_MS * 2_f64.powi(self.failures)).min(longest);
            self.failures = self.failures.saturating_add(1);
        }
        self.link = link;
        self.has_message = false;
    }

    fn close(&mut self, now: Now) {
        self.socket = Socket::Closed;
        self.answer_by = None;
        self.pause(Link::Offline, now);
    }
}

pub struct Relays {
    channel: Channel,
    relays: Vec<Relay>,
    message: Option<Rc<Outgoing>>,
    commands: Vec<Command>,
}

impl Relays {
    pub fn new(channel: Channel, count: usize) -> Self {
        Self { channel, relays: vec![Relay::default(); count], message: None, commands: Vec::new() }
    }

    pub fn link(&self) -> Link {
        self.relays.iter().map(|relay| relay.link).min().unwrap_or(Link::Offline)
    }

    /// Starts afresh, as when a phone wakes: its sockets may look open, and be dead.
    pub fn reconnect(&mut self) {
        self.relays.fill(Relay::default());
    }

    pub fn set_message(&mut self, message: Option<&Rc<Outgoing>>) {
        if message.map(Rc::as_ptr) != self.message.as_ref().map(Rc::as_ptr) {
            self.message = message.cloned();
            self.relays.iter_mut().for_each(|relay| relay.has_message = false);
        }
    }

    pub fn opened(&mut self, index: usize, now: Now) {
        self.relays[index].socket = Socket::Open;
        self.relays[index].answer_by = Some(now.ms + TIMEOUT_MS);
        self.commands.push(Command::Send(index, self.channel.subscription()));
    }

    pub fn closed(&mut self, index: usize, now: Now) {
        self.relays[index].close(now);
        self.commands.push(Command::Close(index));
    }

    pub fn received(&mut self, index: usize, text: &str, now: Now) -> Option<Incoming> {
        let relay = &mut self.relays[index];
        // A relay may write an event with more spaces or escapes than it was sent with.
        match Frame::read(text).filter(|_| text.len() <= 2 * LONGEST_EVENT)? {
            Frame::Event(event) => return self.channel.open(&event),
            Frame::Unsubscribed => {
                self.closed(index, now);
                return None;
            }
            // It may yet refuse the message, or say nothing of it.
            Frame::Subscribed if relay.has_message || relay.has_refused => return None,
            Frame::Subscribed => relay.link = Link::Online,
            Frame::Accepted if relay.paused_until > now.ms => {}
            Frame::Accepted => {
                *relay = Relay { link: Link::Online, failures: 0, has_refused: false, ..*relay }
            }
            Frame::RateLimited => relay.pause(Link::Slowed, now),
            Frame::Refused => {
                relay.has_refused = true;
                relay.pause(Link::Offline, now);
                self.commands.push(Command::CheckClock);
            }
        }
        relay.answer_by = None;
        None
    }

    /// What to do now. Call it after everything else, and again at [`Self::deadline`].
    pub fn poll(&mut self, now: Now) -> Vec<Command> {
        let mut frames = None;
        for (index, relay) in self.relays.iter_mut().enumerate() {
            if relay.answer_by.is_some_and(|time| time <= now.ms) {
                relay.close(now);
                self.commands.push(Command::Close(index));
            }
            match (relay.socket, &self.message) {
                _ if relay.paused_until > now.ms => {}
                (Socket::Closed, _) => {
                    relay.socket = Socket::Opening;
                    relay.answer_by = Some(now.ms + TIMEOUT_MS);
                    self.commands.push(Command::Connect(index));
                }
                (Socket::Open, Some(message)) if !relay.has_message => {
                    relay.has_message = true;
                    relay.answer_by.get_or_insert(now.ms + TIMEOUT_MS);
                    let frames =
                        frames.get_or_insert_with(|| self.channel.seal(message, now.unix_time));
                    self.commands
                        .extend(frames.iter().map(|frame| Command::Send(index, frame.clone())));
                }
                // With nothing to send there is nothing to be refused.
                (Socket::Open, None) if relay.answer_by.is_none() => relay.link = Link::Online,
                (Socket::Open | Socket::Opening, _) => {}
            }
        }
        std::mem::take(&mut self.commands)
    }

    /// The next time, on the steady clock, at which there may be something to do.
    pub fn deadline(&self, now: Now) -> Option<f64> {
        let times =
            self.relays.iter().flat_map(|relay| [relay.answer_by, Some(relay.paused_until)]);
        times.flatten().filter(|&time| time > now.ms).reduce(f64::min)
    }
}
