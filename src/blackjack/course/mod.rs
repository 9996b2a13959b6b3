//! The course's own page, and its lessons at the table.

pub mod contents;
pub mod lesson;
pub mod mastery;
pub mod page;
mod pictures;
mod placards;
pub mod screen;
pub mod signals;
pub mod summary;
pub mod table;
mod venue;
pub mod visit;
