//! The lab, which simulates a plan, and the index sheet, which ranks a system's plays.

pub mod analysis;
pub mod area;
pub mod form;
pub mod jobs;
pub mod model;
pub mod runs;
pub mod sheets;
