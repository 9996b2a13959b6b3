//! What surrounds every game: the header, settings, notices, the log, and the choice of page.

mod app;
mod bad_address;
mod header;
mod messages;
mod pages;
mod route;
mod settings;
mod sound;
mod statistics;

pub use app::App;
