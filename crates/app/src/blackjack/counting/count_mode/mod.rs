//! Count mode: a shoe dealt as a casino deals it, and graded at its end.

pub mod area;
pub mod grading;
pub mod model;
pub mod record;
pub mod shoe;
pub mod tile;
