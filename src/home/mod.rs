//! The pages that show something of every area: Home, Today and the records.

pub mod exhibit;
mod month;
pub mod page;
mod paste;
mod records;
mod tiles;
mod today;
