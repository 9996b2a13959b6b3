//! The table's own round code against the exact value, under each further rule. Every hand is
//! played by the engine's decision for its cards, from a freshly shuffled shoe.

use std::collections::HashMap;

use baize::Sample;
use baize::blackjack::odds::{Composition, round_value};
use baize::blackjack::{Bankroll, Chart, Chips, Phase, Table, points};
use baize::cards::Seed;

use crate::common::blackjack::{bet, rules};

const FURTHER: [&str; 11] = [
    "early=ten",
    "early=all",
    "hole=obo",
    "charlie=5",
    "charlie=6",
    "charlie=7",
    "doublecards=any",
    "splitaces=play",
    "pays=7:5",
    "pays=2:1",
    "early=all&hole=obo&charlie=5&doublecards=any&splitaces=play&aces=4",
];

/// The hand's cards in any order, the up card, and what else decides which moves are legal.
fn key(table: &Table) -> Option<u64> {
    let (round, spot) = (table.round(), table.round().turn()?);
    let hands = round.seats()[0].hands();
    let held: u64 =
        hands[spot.hand].hand.cards().iter().map(|&it| 1 << (5 * (points(it) - 1))).sum();
    let is_early = round.phase() == Phase::EarlySurrender(0);
    let state = u64::from(points(round.dealer().cards()[0])) << 4 | (hands.len() as u64) << 1;
    Some(held << 8 | state | u64::from(is_early))
}

fn lands_on_the_exact_value(rounds: u64) {
    for text in FURTHER {
        let rules = rules(&format!("{text}&shuffle=0&insurance=no"));
        let (chart, mut table) = (Chart::new(&rules), Table::new(rules, Seed::from(3)));
        table.set_bankrolls(&[Bankroll::new(Chips::whole(1 << 40))]).unwrap();
        let (mut decided, mut wins) = (HashMap::new(), Sample::default());
        for _ in 0..rounds {
            table.deal(&bet(1), |_| {}).unwrap();
            while let Some(key) = key(&table) {
                let decide = || table.decision().unwrap().advice(&chart).by_shoe;
                let play = *decided.entry(key).or_insert_with(decide);
                table.play(play, |_| {}).unwrap();
            }
            wins.add(table.round().seats()[0].net().to_f64());
        }
        let exact = round_value(&rules, &Composition::decks(6)).unwrap();
        let errors = (wins.mean() - exact) / wins.standard_error();
        println!("{text}: {:.6} against {exact:.6}, {errors:+.2} standard errors", wins.mean());
        assert!(errors.abs() < 4.0, "{text}");
    }
}

#[test]
fn over_a_million_rounds() {
    lands_on_the_exact_value(1_000_000);
}

#[test]
#[ignore = "takes minutes; docs/odds.md has the command"]
fn over_a_hundred_million_rounds() {
    lands_on_the_exact_value(100_000_000);
}
