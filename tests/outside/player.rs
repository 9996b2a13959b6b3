//! A program that knows Baize only as a dependency. scripts/test-library builds and runs it.

use baize::blackjack::{Bet, Chart, Chips, Rules, Table};
use baize::cards::{Seed, parse_cards};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Eleven doubles against a six, draws to 20, and the dealer busts.
    let stack = parse_cards("8S 6H 3D TC 9S KD")?;
    let mut table = Table::stacked(Rules::default(), Seed::from(1), &stack)?;
    let chart = Chart::new(table.rules());
    table.deal(&[Bet::new(0, Chips::whole(10))], |_| {})?;
    while let Some(play) = chart.play(&table) {
        table.play(play, |_| {})?;
    }
    let chips = table.bankrolls()[0].chips();
    assert_eq!(chips, Chips::whole(1020));
    println!("Played a hand, and has {chips} chips.");
    Ok(())
}
