//! The pages for counting cards: the index sheet, the lab and count mode.

mod count_mode;
mod index_sheet;
mod lab;
mod parts;
