//! The rules of the games in the Baize card room: [`blackjack`] with its exact odds, the solitaire
//! [`rouge_et_noir`] with its solver, and [`dobon`] with its rivals. Nothing here needs a browser,
//! a clock or a source of entropy: a [`Seed`](cards::Seed) decides every shuffle, alike on every
//! platform.
//!
//! ```
//! use baize::blackjack::{Bet, Chips, Move, Preset, Table};
//! use baize::cards::{Seed, parse_cards};
//!
//! let stack = parse_cards("TS 9H KD 7C 2D")?;
//! let mut table = Table::stacked(Preset::Casino.rules(), Seed::from(42), &stack)?;
//! table.deal(&[Bet::new(0, Chips::whole(10))], |_| {})?;
//! table.play(Move::Stand, |event| println!("{event:?}"))?;
//! assert_eq!(table.bankrolls()[0].chips(), Chips::whole(1010));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What these docs show is kept in later releases. Items hidden from them serve the page, and may
//! change. So may the layouts behind `Serialize` and `Deserialize`, which carry values between
//! threads or workers of one build: to store a game, keep its seed and its moves as text. Three
//! layouts are kept, since the page's saves rest on them: those of [`Chips`](blackjack::Chips),
//! [`Standard`](blackjack::Standard) and [`Grade`](rouge_et_noir::Grade).

pub mod blackjack;
pub mod cards;
pub mod dobon;
pub mod game;
pub mod number;
pub mod rouge_et_noir;

mod sample;
#[doc(hidden)]
pub use sample::ERRORS_IN_95;
pub use sample::Sample;
