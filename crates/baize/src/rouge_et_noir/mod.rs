//! Rouge et Noir, Charles Jewell's solitaire for two decks: a [`Board`], a solver that looks at
//! every card, and a hint that does not. Columns and foundations count from 0 here, and from 1 in
//! the notation of [`Move`].
//!
//! ```
//! use baize::game::Game;
//! use baize::rouge_et_noir::{Board, Deal, Rules, Verdict, solve};
//!
//! let mut board = Board::new(Rules::default(), Deal::new(1).unwrap());
//! if let Verdict::Won(moves) = solve(&board, 5_000_000) {
//!     for play in moves {
//!         board.play(play)?;
//!     }
//! }
//! assert_eq!(board.score(), 10_400);
//! # Ok::<(), baize::rouge_et_noir::Refusal>(())
//! ```

mod board;
mod deal;
mod ending;
mod moves;
mod rules;
mod search;

pub use board::{Board, Column, Tile};
pub use deal::Deal;
pub use moves::{Event, Move, ParseMoveError, Refusal, parse_moves, write_moves};
pub use rules::{Preset, Rules};
#[doc(hidden)]
#[cfg(not(target_arch = "wasm32"))]
pub use search::train;
#[doc(hidden)]
pub use search::{
    Effort, Endgame, Hindsight, Purpose, endgame, find_win, last_winnable, quick_finish, shorten,
    solve_as_grader,
};
pub use search::{Grade, Verdict, View, find_deal, grade, solve, solve_while};
