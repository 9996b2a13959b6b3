//! What Baize's page does, with no browser: state, actions, saves, addresses and jobs.
//! docs/architecture.md explains how the parts fit. Nothing here is promised to other programs.

#![allow(missing_docs)]
#![warn(clippy::wildcard_enum_match_arm)]

#[macro_use]
pub mod shared;

pub mod areas;
pub mod blackjack;
pub mod dobon;
mod prelude;
pub mod rouge_et_noir;
