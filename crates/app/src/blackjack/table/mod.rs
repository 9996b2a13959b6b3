//! One round on show. Every way to play blackjack owns a [`Table`] and adds what it needs.
//!
//! The library's table, called the *engine* here, settles each move at once. This one shows the
//! events one by one, knows who sits where, and gives each seat a [`View`](view::View).
//!
//! A *seat* is one of the seven at the table, taken or not. The engine counts only those that have
//! a bet, in the order of the deal; that number is called a *position* here.

pub mod bet;
pub mod betting;
pub mod chips;
pub mod circles;
pub mod dealer;
pub mod gesture;
pub mod headline;
mod log;
mod model;
pub mod narration;
mod remote;
pub mod scene;
pub mod seats;
mod secrets;
mod showing;
pub mod side_bets;
pub mod view;

pub use model::{Action, Opening, Table, recorder};
pub use showing::{COMPUTER_JOB, Stage};
