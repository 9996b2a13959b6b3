//! The patience's rules, solver and grades.

mod grades;
mod rules;
mod search;
