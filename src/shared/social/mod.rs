//! What dailies, challenges and party games look like, whatever the game.

pub mod clock;
pub mod comparison;
pub mod host;
pub mod marks;
pub mod page;
pub mod result;
pub mod roster;
pub mod sharing;
