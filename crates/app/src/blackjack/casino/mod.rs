//! `#/blackjack`: the table played with your own bankroll, with its coach and history.

pub mod achievements;
pub mod address;
pub mod archive;
pub mod area;
pub mod avatars;
pub mod coach;
pub mod editing;
pub mod entry;
pub mod format;
pub mod friends;
pub mod history;
pub mod jobs;
pub mod model;
pub mod moment;
pub mod own_tables;
pub mod party;
pub mod recording;
pub mod review;
pub mod side_wager;
pub mod sitting;
pub mod staging;
pub mod state;
pub mod telling;
pub mod tile;
pub mod wager;
