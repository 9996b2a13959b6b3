//! Home, Today and the records.

pub mod exhibit;
pub mod month;
pub mod page;
pub mod paste;
pub mod records;
pub mod today;
