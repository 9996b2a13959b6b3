//! Dobon as the page plays it: a match, who sits in it, what each seat sees, and its save.

pub mod address;
pub mod area;
pub mod contest;
pub mod format;
pub mod house_rules;
pub mod jobs;
pub mod model;
pub mod narration;
pub mod scene;
pub mod score;
pub mod seats;
pub mod session;
pub mod statistics;
pub mod tile;
