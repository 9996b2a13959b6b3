//! Everything that looks ahead. docs/solver.md gives the methods.
//!
//! The hint and the solver both search `layout`s, and score them with the `evaluator`. The `grader`
//! is frozen, so it shares nothing with them but the set of positions seen. The solver falls back
//! on it.

mod beam;
mod code;
mod deadlock;
mod edge;
mod endgame;
mod evaluator;
mod exchanges;
mod grader;
mod hint;
mod layout;
mod lookahead;
mod plan;
mod prover;
mod review;
mod seen;
mod shorten;
mod solver;
#[cfg(test)]
mod soundness;
mod stack;
mod verdict;

pub use endgame::{Endgame, endgame, quick_finish};
#[cfg(not(target_arch = "wasm32"))]
pub use evaluator::training::train;
pub use grader::solver::solve_while as solve_as_grader;
pub use grader::{Grade, find_deal, find_win, grade};
pub use hint::{Purpose, View};
pub use review::{Effort, Hindsight, last_winnable};
pub use shorten::shorten;
pub use solver::{solve, solve_while};
pub use verdict::Verdict;
