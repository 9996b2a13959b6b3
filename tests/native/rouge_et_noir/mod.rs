//! The solitaire's rules, solver and grades.

mod grades;
mod rules;
mod search;
