//! What the games share for playing with other people.
//!
//! A *daily* is a game whose cards come from the date. A *challenge* is a link that holds some
//! cards and how its sender played them. *Contest* means either, and an *attempt* is the player's
//! one game at a contest. A *party* is a game for several people on one device.

pub mod attempt_log;
pub mod attempts;
pub mod calendar;
pub mod challenge;
pub mod contest;
pub mod date;
pub mod invitation;
pub mod party;
pub mod pasted;
pub mod results;
pub mod summary;
pub mod visit;
