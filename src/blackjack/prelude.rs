//! The crate's prelude, with the names that most of blackjack's own files use.

pub use baize::blackjack::counting::{Plays, System};
pub use baize::blackjack::{Chart, Chips, HandKind, Move, Row, Rules};
pub use baize_app::blackjack::count_words::{points_of, system_name};
pub use baize_app::blackjack::method::Method;
pub use baize_app::blackjack::table::narration::move_name;

pub use crate::prelude::*;
pub use crate::shared::format::{count, percent};
pub use crate::shared::platform::intl::{number, signed};
pub use crate::shared::platform::{device, focus};
