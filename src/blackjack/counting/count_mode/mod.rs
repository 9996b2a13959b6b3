//! Count mode's pages: before a shoe, during it, and after.

pub mod dealing;
pub mod report;
pub mod screen;
pub mod setup;
