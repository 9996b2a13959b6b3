//! The counter's workshop: the index sheet, and the lab.

pub mod area;
pub mod bench;
pub mod figures;
pub mod jobs;
pub mod plan;
pub mod plans;
pub mod rungs;
pub mod runs;
pub mod sheets;
pub mod systems;
