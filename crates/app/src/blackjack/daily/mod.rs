//! Blackjack's daily: ten rounds that are the same for everyone, scored by their mistakes. A
//! challenge plays a day's ten, or a numbered *set* of ten others.

pub mod area;
pub mod contest;
mod jobs;
pub mod model;
pub mod picking;
pub mod score;

pub use jobs::{Graded, GradedMove};
