//! Counting cards: the index sheet and the lab, and count mode.

pub mod count_mode;
pub mod lab;
