//! The felt and the controls below it, for every way to play blackjack. They draw only what is in
//! a seat's view of the table.

mod bankroll;
pub mod betting_panel;
pub mod chips;
mod circle;
mod dealer;
pub mod felt;
pub mod gestures;
mod handle;
pub mod hands;
mod headline;
pub mod input;
pub mod lettering;
pub mod moves;
mod plate;
mod seats;
mod shoe;
mod side_bets;
pub mod variant_words;

pub use handle::TableHandle;
