//! Plays any blackjack strategy at a real table, for the native tests.
//!
//! It is a crate of its own so that its millions of rounds are optimized while the tests are not.

use baize::Sample;
use baize::blackjack::strategy::{Player, Strategy};
use baize::blackjack::{Bankroll, Bet, Chips, Rules, Table};
use baize::cards::Seed;

/// Each round's win per unit bet, freshly shuffled.
pub fn simulate_strategy(rules: Rules, strategy: &dyn Strategy, rounds: u32) -> Sample {
    let mut player = Player::new(strategy);
    let mut options = rules.options();
    options.shuffle_at = 0;
    let mut table = Table::new(Rules::new(options).unwrap().without_limits(), Seed::from(7));
    table.set_bankrolls(&[Bankroll::new(Chips::whole(1 << 40))]).unwrap();
    let mut wins = Sample::default();
    for _ in 0..rounds {
        table.deal(&[Bet::new(0, Chips::whole(1))], |_| {}).unwrap();
        while let Some(play) = player.choose(&table) {
            table.play(play, |_| {}).unwrap();
        }
        wins.add(table.round().seats()[0].net().to_f64());
    }
    wins
}
