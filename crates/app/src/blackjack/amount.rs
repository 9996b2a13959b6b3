//! Chips in a message: whole where they are, and otherwise to the hundredth.

use baize::blackjack::Chips;

use crate::shared::message::{Argument, Message, number, signed};

pub fn chips(amount: Chips) -> Message {
    number(amount.to_f64(), decimals(amount))
}

pub fn signed_chips(amount: Chips) -> Message {
    signed(amount.to_f64(), decimals(amount))
}

/// An average in chips.
pub fn average(chips: f64) -> Message {
    number(chips, average_decimals(chips))
}

/// The smallest have more, so as not to read as nothing.
pub fn average_decimals(chips: f64) -> usize {
    if chips < 0.005 { 4 } else { 2 }
}

fn decimals(amount: Chips) -> usize {
    if amount.is_whole() { 0 } else { 2 }
}

impl Argument for Chips {
    fn message(&self) -> Message {
        chips(*self)
    }
}
