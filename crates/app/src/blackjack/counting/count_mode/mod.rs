//! Count mode: a shoe dealt as a casino deals it, and graded at its end.

pub mod area;
pub mod format;
pub mod grading;
pub mod model;
pub mod shoe;
mod tile;
