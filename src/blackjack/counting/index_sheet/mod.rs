//! The index sheet: the count at which each play changes, for some rules and a system.

pub mod page;
mod printed;
mod ranking;
mod system;
