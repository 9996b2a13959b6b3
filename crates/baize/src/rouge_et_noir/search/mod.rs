//! Everything that looks ahead. docs/solver.md gives the methods.
//!
//! The hint and the solver both search `layout`s, and weigh them with the `judge`. The `grader`
//! uses nothing of theirs but the set of positions seen, and the solver turns to it at need.

mod code;
mod deadlock;
mod family;
mod finder;
mod foresight;
mod grader;
mod hint;
mod judge;
mod layout;
mod outlook;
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
mod way;

pub use grader::solver::solve_while as solve_as_grader;
pub use grader::{Grade, find_deal, find_win, grade};
pub use hint::{Purpose, View};
#[cfg(not(target_arch = "wasm32"))]
pub use judge::training::train;
pub use outlook::{Outlook, outlook, quick_finish};
pub use review::{Effort, Hindsight, last_winnable};
pub use shorten::shorten;
pub use solver::{solve, solve_while};
pub use verdict::Verdict;
