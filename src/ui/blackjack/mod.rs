//! The blackjack page. `model` holds the state, `scene` is what has been shown of it so far, and
//! the rest draws that.

mod bet;
mod betting_panel;
mod coach;
mod help;
mod lettering;
mod model;
mod narration;
mod page;
mod plays;
mod rules_dialog;
mod scene;
mod seat;
mod strategy;
mod table;

pub use page::BlackjackPage;
pub use strategy::StrategyPage;
