//! Ten rounds that are the same for everyone, as a daily or a challenge.

pub mod area;
pub mod contest;
pub mod jobs;
pub mod model;
pub mod picking;
pub mod score;
