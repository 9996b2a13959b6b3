//! Blackjack away from the table: the review of a sitting, the chart, the calculator and the drills.

pub mod area;
pub mod calculator;
pub mod cells;
pub mod exercises;
pub mod inheritance;
pub mod jobs;
pub mod marks;
pub mod recap;
pub mod spreadsheet;
pub mod tile;
pub mod trainer;
pub mod training;
