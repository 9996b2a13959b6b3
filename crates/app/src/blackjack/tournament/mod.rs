//! The party game: equal chips, a set number of rounds, and a winner.

pub mod model;
pub mod tile;
