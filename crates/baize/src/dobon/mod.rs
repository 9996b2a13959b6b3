//! Dobon, a Japanese shedding game: a [`Round`], a [`Match`] of them, and rivals of three
//! [`Level`]s who play from a [`View`]. Players are numbered clockwise from 0.
//!
//! ```
//! use baize::cards::{Random, Seed};
//! use baize::dobon::{Level, Round, Rules};
//! use baize::game::Game;
//!
//! let mut random = Random::new(Seed::from(1));
//! let mut round = Round::new(Rules::default(), 0, Seed::from(2));
//! while let Some(view) = round.view() {
//!     round.play(Level::Normal.choose(&view, &mut random))?;
//! }
//! assert_eq!(round.outcome().unwrap().scores.iter().sum::<i32>(), 0);
//! # Ok::<(), baize::dobon::Refusal>(())
//! ```

mod bots;
#[cfg(test)]
mod cases;
mod effects;
mod hand;
mod matches;
mod moves;
mod public;
mod round;
mod rules;
mod scoring;
mod seen;
mod state;

pub use bots::{Hint, Level, Reason, View};
pub use effects::{Effect, Effects, SharedRank};
pub use hand::{Demand, Hand, points};
pub use matches::Match;
pub use moves::{Event, Move, ParseMoveError, Refusal};
pub use round::{MissedCall, RepeatedCard, Round};
pub use rules::Rules;
pub use scoring::{Ending, Outcome};
#[doc(hidden)]
pub use seen::{PrivateView, PublicView};
