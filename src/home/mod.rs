//! The pages that show something of every area: Home, Today and the achievements.

mod dailies;
mod month;
pub mod page;
mod paste;
pub mod preview;
mod records;
mod tiles;
mod today;
