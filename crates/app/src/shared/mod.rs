//! What every game uses. Nothing here names a game.

#[macro_use]
pub mod message;

pub mod achievement;
pub mod address;
pub mod area;
pub mod avatar;
pub mod cards;
pub mod catalog;
pub mod clock;
pub mod cue;
pub mod due;
pub mod job;
pub mod keeping;
pub mod live;
pub mod own_tables;
pub mod pacing;
pub mod save;
pub mod settings;
pub mod social;
pub mod store;
pub mod taps;
