//! The crate's prelude, with the names that most of blackjack's own files use.

pub use baize::blackjack::counting::{Plays, System};
pub use baize::blackjack::strategy::Situation;
pub use baize::blackjack::{Chart, Chips, HandKind, Index, Indices, Move, Row, Rules, Total};

pub use super::count_words::{points_of, system_name};
pub use super::method::Method;
pub use super::table::narration::move_name;
pub use crate::prelude::*;
pub use crate::shared::message::{excerpt, number, percent, signed};
