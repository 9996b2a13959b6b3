//! Blackjack: one table, and the ways to play and study at it.

pub mod amount;
pub mod casino;
pub mod count_words;
pub mod counting;
pub mod course;
pub mod daily;
pub mod fair;
pub mod house_rules;
pub mod mastery;
pub mod method;
pub mod notation;
pub mod odds;
mod prelude;
pub mod settings;
pub mod study;
pub mod table;
pub mod tournament;
pub mod trip;
