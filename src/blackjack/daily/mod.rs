//! Ten rounds that are the same for everyone, as a daily or a challenge.

pub mod hosting;
pub mod misses;
pub mod screen;
pub mod table;
