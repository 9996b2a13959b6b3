//! Count mode's pages: before a shoe, during it, and after.

mod dealing;
mod report;
mod screen;
mod setup;
