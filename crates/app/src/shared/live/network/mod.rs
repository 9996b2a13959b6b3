//! Carries a table's messages through Nostr relays: `cipher` encrypts them, `nostr` signs and frames
//! them, and `relays` decides when to connect and send. The page only owns the sockets.

mod channel;
mod cipher;
mod nostr;
mod relays;

pub use channel::{Channel, LONGEST_EVENT};
pub use cipher::public_key;
pub use relays::{Command, Link, Now, Relays};

use super::{Invitation, Secret};

/// One device's end of a table.
#[derive(Clone, PartialEq)]
pub struct Endpoint {
    pub invitation: Invitation,
    /// Its keys derive from this.
    pub secret: Secret,
    pub is_host: bool,
}
