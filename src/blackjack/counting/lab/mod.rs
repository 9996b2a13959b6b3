//! The index sheet and the lab.

pub mod bets;
pub mod comparison;
pub mod crew;
pub mod indices;
pub mod page;
pub mod parts;
pub mod plan_form;
pub mod ranking;
pub mod results;
pub mod screen;
pub mod system;
