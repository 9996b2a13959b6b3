//! Blackjack: one table, and the ways to play and study at it.

pub mod casino;
pub mod counting;
pub mod course;
pub mod daily;
pub mod fair;
mod prelude;
pub mod study;
pub mod table;
pub mod tournament;
mod trip;
