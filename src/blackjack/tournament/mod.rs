//! The party game: equal chips, a set number of rounds, and a winner.

pub mod page;
pub mod standings;
pub mod table;
