//! Every test that needs no browser. They are one program, so that the library's generic code is
//! compiled once and the slow tests share the cores.

mod any_game;
mod app;
mod blackjack;
mod common;
mod dobon;
mod dobon_house_rules;
mod examples;
mod live;
mod models;
mod rouge_et_noir;
mod shuffle;
mod structure;
