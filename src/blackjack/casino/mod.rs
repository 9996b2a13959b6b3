//! `#/blackjack`: the table played with your own bankroll, with its coach and history.

pub mod bars;
pub mod coach;
pub mod counting;
pub mod figures;
pub mod help;
pub mod mode_bar;
pub mod named_tables;
pub mod page;
mod pay_table;
mod price;
mod progress;
pub mod reset;
pub mod rule_field;
pub mod rule_words;
pub mod rules_dialog;
pub mod screen;
pub mod seats_dialog;
pub mod verdict;
mod warm_up;
