//! Blackjack away from the table: the review, the chart, the calculator, the drills and statistics.

pub mod calculator;
pub mod drills;
pub mod exercise;
pub mod grid;
pub mod history;
pub mod hooks;
pub mod parts;
pub mod pictures;
pub mod review;
pub mod screen;
pub mod statistics;
pub mod strategy;
