//! Blackjack's party game: equal chips, a set number of rounds, and a winner.

pub mod format;
pub mod model;
pub mod standings;
pub mod tile;
