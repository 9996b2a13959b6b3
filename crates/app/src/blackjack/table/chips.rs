//! Amounts as chips. However large or odd an amount is, its chips add up to it.

use baize::blackjack::Chips;

/// The chips that a player bets with.
pub const RACK: [i64; 5] = [1, 5, 25, 100, 500];
/// No amount takes more. What is then left over, or is under one chip, is a piece of its own.
pub const MOST_CHIPS: usize = 24;

/// The fewest chips, the largest first.
pub fn fewest(amount: Chips) -> Vec<Chips> {
    made_of(amount, amount.whole_part())
}

/// As a dealer pays it: a larger win comes in more chips.
pub fn payout(amount: Chips) -> Vec<Chips> {
    let whole = amount.whole_part();
    made_of(amount, if whole < 50 { whole } else { whole / 4 })
}

fn made_of(amount: Chips, largest: i64) -> Vec<Chips> {
    let mut chips = Vec::new();
    let mut left = amount;
    let values = (0..5).flat_map(|thousands| RACK.map(|value| value * 1000_i64.pow(thousands)));
    for chip in values.rev().filter(|&value| value <= largest).map(Chips::whole) {
        while chip <= left && chips.len() + 1 < MOST_CHIPS {
            chips.push(chip);
            left -= chip;
        }
    }
    if left > Chips::ZERO {
        chips.push(left);
    }
    chips
}
