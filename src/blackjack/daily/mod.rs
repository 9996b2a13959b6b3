//! The views of blackjack's daily: ten rounds that are the same for everyone.

mod mistakes;
mod screen;
mod table;
