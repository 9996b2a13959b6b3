//! The views of tournaments: the Circuit, a single tournament, the party game and a live table.

mod chance_chart;
mod circuit;
mod coach;
mod finale;
mod help;
mod ladder;
mod live;
mod party;
mod pictures;
mod screen;
mod standings;
mod table;
