//! The page's addresses: everything after the `#`. Any text leads to a page, or to an error
//! that says what is wrong with it.

pub mod parts;
pub mod query;
