//! A program written against release 11726f9, which must build and run unchanged with every later
//! one. It uses each documented item that is new in 0.2.0: `signatures` names their types, and the
//! other modules play with them. scripts/test-library runs it from outside the checkout.

mod further_rules;
mod side_bets;
mod signatures;

use baize::blackjack::{Bet, Chips, Event, Move, Rules, Table};
use baize::cards::{Seed, parse_cards};

fn ten_chips() -> Bet {
    Bet::new(0, Chips::whole(10))
}

/// Deals the stack and makes the moves.
fn play(rules: Rules, bet: Bet, stack: &str, moves: &[Move]) -> (Table, Vec<Event>) {
    let mut table = Table::stacked(rules, Seed::from(1), &parse_cards(stack).unwrap()).unwrap();
    let mut events = Vec::new();
    table.deal(&[bet], |event| events.push(event)).unwrap();
    for &play in moves {
        table.play(play, |event| events.push(event)).unwrap();
    }
    (table, events)
}

fn net(table: &Table) -> Chips {
    table.round().seats()[0].net()
}

fn main() {
    further_rules::check();
    side_bets::check();
    println!("Played the further rules and the side bets.");
}
