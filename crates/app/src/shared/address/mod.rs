//! The page's addresses: everything after the `#`. Every text leads to a page or a named fault.

pub mod parts;
pub mod query;
