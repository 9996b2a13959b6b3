//! One round on show. Every way to play blackjack is built around it.

pub mod bankroll;
pub mod betting_panel;
pub use crate::blackjack::table::chips;
pub mod circle;
pub mod felt;
pub mod hands;
pub mod headline;
pub mod keys;
pub mod lettering;
pub mod plate;
pub mod plays;
pub mod props;
pub mod seats;
pub mod showing;
pub mod side_bets;
