//! The course's own page, and its lessons at the table.

pub mod contents;
pub mod lesson;
pub mod mastery;
pub mod page;
mod placards;
pub mod screen;
pub mod summary;
pub mod table;
pub mod visit;
