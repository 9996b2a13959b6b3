//! The four drills. Each makes up an `exercise` at a time, and the `model` asks it and scores it.

pub mod counting;
pub mod deviations;
pub mod exercise;
pub mod model;
pub mod progress;
pub mod strategy;
