//! Everything that looks ahead. docs/solver.md gives the methods.

mod fair;
mod grade;
mod position;
mod score;
mod seen;
mod solver;

pub use fair::View;
pub use grade::{Grade, find_deal, grade};
pub use solver::{Outlook, Verdict, last_winnable, outlook, solve, solve_while};
