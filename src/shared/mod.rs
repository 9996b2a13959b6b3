//! What every game uses. Nothing here names a game.

#[macro_use]
pub mod text;

pub mod achievements;
pub mod context;
pub mod format;
pub mod handle;
pub mod hooks;
pub mod keys;
pub mod live;
pub mod platform;
pub mod schedule;
pub mod shell;
pub mod social;
pub mod store;
pub mod widgets;
