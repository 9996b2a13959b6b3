//! Counting cards: the lab with its index sheet, count mode, and the plans that they share.

pub mod count_mode;
pub mod lab;
pub mod plan;
pub mod plans;
pub mod ramp;
pub mod systems;
