//! What the games share for playing with other people.
//!
//! A *daily* is a game whose cards come from the date. A *challenge* is a link that holds some
//! cards and how its sender played them. *Contest* means either, and an *attempt* is the player's
//! one game at a contest. A *party* is a game for several people on one device.

mod attempt_log;
pub mod attempts;
pub mod calendar;
mod challenge;
mod contest;
mod date;
mod invitation;
pub mod party;
pub mod pasted;
pub mod results;
mod summary;
mod visit;

pub use attempt_log::{ATTEMPTS_KEPT, Attempt, AttemptLog, Progress};
pub use challenge::{Challenge, DealId, LinkError, Playthrough, Thread, choice_of, options};
pub use contest::{Contest, Deferred, PlayedGame};
pub use date::Date;
pub use invitation::Invitation;
pub use results::{DealResults, Pairing, ResultLog};
pub use summary::{Comparison, Difference, GameInfo, Mark, Summary, first_difference};
pub use visit::{Opening, Scene, Stage};
