//! The Dobon page: its table, hand, dock, results and dialogs.

pub mod dialogs;
pub mod dock;
pub mod hand;
pub mod help;
pub mod house_rules;
pub mod mode;
pub mod page;
pub mod party;
pub mod result;
pub mod screen;
pub mod table;
