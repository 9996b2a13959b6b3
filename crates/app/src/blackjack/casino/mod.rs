//! `#/blackjack`: the table played with your own bankroll, with its coach and history.

pub mod achievements;
pub mod address;
pub mod area;
pub mod coach;
pub mod coach_rule;
pub mod coach_state;
pub mod entry;
pub mod format;
pub mod history;
pub mod jobs;
pub mod last_shoe;
mod model;
pub mod own_tables;
pub mod progress;
mod recording;
mod reset;
pub mod review;
pub mod rules_draft;
mod saving;
pub mod seating;
mod spot_check;
pub mod statistics;
mod tile;
pub mod warm_up;

pub use model::{Action, Casino};
