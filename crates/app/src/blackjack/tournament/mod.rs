//! Tournaments. One model, [`model::Tournament`], plays a single tournament, a stop of the Circuit
//! and the party game; they differ only in their [`terms::Terms`].

pub mod area;
pub mod circuit;
pub mod coach;
pub mod event;
mod jobs;
mod migration;
pub mod model;
pub mod record;
pub mod review;
pub mod saving;
pub mod stars;
pub mod status;
pub mod stops;
pub mod terms;
pub mod tile;
