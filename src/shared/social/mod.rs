//! What dailies, challenges and party games look like, whatever the game.

pub mod clock;
mod comparison;
pub mod contest;
pub mod marks;
pub mod page;
pub mod party;
mod result;
pub mod sharing;
