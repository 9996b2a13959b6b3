//! The views of blackjack's party game: equal chips, a set number of rounds, and a winner.

pub mod page;
mod standings;
mod table;
