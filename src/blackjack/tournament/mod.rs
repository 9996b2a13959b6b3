//! The views of tournaments: the Circuit, a single tournament and the party game.

mod chance_chart;
mod circuit;
mod coach;
mod finale;
mod help;
mod ladder;
mod party;
mod pictures;
mod screen;
mod standings;
mod table;
