//! Baize's page: Yew components, gestures and the browser's services.
//! docs/architecture.md explains how the parts fit.

#![cfg(feature = "web")]
#![warn(clippy::wildcard_enum_match_arm)]

#[macro_use]
extern crate baize_app;

#[macro_use]
mod shared;

mod areas;
mod blackjack;
mod dobon;
mod home;
mod prelude;
pub mod programs;
mod rouge_et_noir;
