//! Tournaments. One model, [`model::Tournament`], plays a single tournament, a stop of the Circuit,
//! the party game and a live table; they differ in their [`terms::Terms`].

pub mod area;
pub mod circuit;
pub mod coach;
pub mod event;
mod jobs;
pub mod live;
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
