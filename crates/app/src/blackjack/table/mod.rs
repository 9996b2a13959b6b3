//! One round on show. Every way to play blackjack is built around it.

pub mod avatars;
pub mod bet;
pub mod chips;
pub mod moment;
pub mod narration;
pub mod scene;
pub mod seats;
pub mod side_bets;
pub mod staging;
