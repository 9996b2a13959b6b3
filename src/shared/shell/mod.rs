//! What surrounds every game: the header, settings, notices, the log, and the choice of page.

pub mod app;
pub mod backup;
pub mod bad_address;
pub mod elsewhere;
pub mod header;
pub mod language;
pub mod messages;
pub mod notices;
pub mod program;
pub mod reminder;
pub mod route;
pub mod screen;
pub mod settings;
pub mod share_fallback;
pub mod sound;
