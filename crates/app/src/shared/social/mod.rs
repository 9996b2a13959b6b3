//! What the games share for dailies, challenges and playing together on one device.

pub mod attempt_log;
pub mod attempts;
pub mod calendar;
pub mod challenge;
pub mod contest;
pub mod date;
pub mod invitation;
pub mod party;
pub mod pasted;
pub mod results;
pub mod summary;
