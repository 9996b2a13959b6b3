//! The Dobon page: its table, hand, dock, results and dialogs.

mod calling;
mod dialogs;
mod dock;
mod hand;
mod help;
mod house_rules;
mod keys;
mod kind;
mod live;
mod page;
mod party;
mod result;
mod rule_fields;
mod screen;
mod table;
