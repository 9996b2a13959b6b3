//! One tab's copy of every save. It keeps storage equal to that copy whenever storage allows, and
//! takes in what other tabs have written. A text that is not yet stored gives way only to a
//! revision at least as high.

pub mod aside;
pub mod backend;
pub mod holding;
pub mod record;
pub mod replacing;
pub mod sharing;
