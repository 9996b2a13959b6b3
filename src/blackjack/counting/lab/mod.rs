//! The lab: what to bet at each count, and what that wins and risks.

mod answer;
mod bets;
mod comparison;
mod form;
mod page;
mod results;
mod screen;
