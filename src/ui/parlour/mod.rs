//! The ten rounds and the party game, both at the real blackjack table.

pub mod evening;
pub mod hosting;
pub mod misses;
pub mod party;
pub mod screen;
pub mod standings;
pub mod ten;
