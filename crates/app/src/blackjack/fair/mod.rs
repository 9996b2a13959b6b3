//! "Is the deal fair?": each shoe's fingerprint, and the cards dealt beside what chance predicts.
//! docs/fairness.md gives the method.

pub mod area;
pub mod chance;
pub mod luck;
pub mod order;
