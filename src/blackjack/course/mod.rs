//! The course, and its lessons at the table.

pub mod contents;
pub mod controls;
pub mod knowledge;
pub mod lesson;
pub mod mastery;
pub mod page;
pub mod screen;
pub mod summary;
