//! Live tables: people play one game on their own devices. docs/live.md explains the whole.
//!
//! The *host's* page deals. Every page, the host's too, has a *client*, which sends *requests* and
//! is sent *updates*. Those travel encrypted through *relays*, in `network`. Nothing here has a
//! socket or a clock, so all of it is tested natively.

mod attendance;
mod check;
mod client;
mod code;
pub mod commitment;
mod game;
mod host;
pub mod invitation;
mod model;
pub mod network;
mod news;
pub mod protocol;
pub mod qr;
mod room;
mod secret;

pub use check::Check;
pub use client::{Client, ClientAction, Standing, View};
pub use code::{Code, CodeError};
pub use game::{Dealer, LiveGame, Progress, Seating, Wire};
pub use host::{Host, HostAction, PATIENCE_SECONDS};
pub use invitation::{Destination, Invitation};
pub use model::{Action, Live};
pub use news::reaction_words;
pub use room::{MOST_MEMBERS, Member, Presence, REACTIONS, Room, Setup};
pub use secret::{Bytes, PublicKey, Secret};
