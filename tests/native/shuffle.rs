//! The shuffle never changes, and favours nothing.

use baize::blackjack::{Event, Move, Table};
use baize::cards::{Card, Random, Seed};

use crate::common::blackjack::{bet, rules};
use crate::common::{self, data};

/// The cards that a table without a hole card shows, in the order drawn.
fn dealt(table: &mut Table, count: usize) -> Vec<Card> {
    let mut cards = Vec::new();
    while cards.len() < count {
        let tell = |event| {
            if let Event::Dealt(_, card) | Event::DealerDealt(card) = event {
                cards.push(card);
            }
        };
        match table.round().turn() {
            Some(_) => table.play(Move::Stand, tell).unwrap(),
            None => table.deal(&bet(1), tell).unwrap(),
        }
    }
    cards.truncate(count);
    cards
}

fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn seeds_give_the_golden_deals() {
    let golden: serde_json::Value = serde_json::from_str(&data("golden-deals.json")).unwrap();
    for deal in golden["deals"].as_array().unwrap() {
        let seed = Seed::from(deal["seed"].as_u64().unwrap());
        let decks = deal["decks"].as_u64().unwrap() as usize;
        let expected = common::cards(deal["cards"].as_str().unwrap());

        let rules = rules(&format!("decks={decks}&hole=none&insurance=no&shuffle=100"));
        assert_eq!(dealt(&mut Table::new(rules, seed), expected.len()), expected);

        let mut cards = Card::DECK.repeat(decks);
        Random::new(seed).shuffle(&mut cards);
        assert_eq!(cards[..expected.len()], expected);
    }
}

#[test]
fn every_order_is_equally_likely() {
    let mut random = Random::new(Seed::from(7));
    let mut counts = std::collections::BTreeMap::new();
    for _ in 0..120_000 {
        let mut items = [0, 1, 2, 3, 4];
        random.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 120);
    // The 99.9th percentile of chi-squared with 119 degrees of freedom.
    assert!(chi_squared(&counts.into_values().collect::<Vec<_>>()) < 172.4);
}

#[test]
fn the_shoe_deals_every_card_to_every_place_equally_often() {
    let rules = rules("decks=1&hole=none&insurance=no&shuffle=100");
    let mut counts = vec![0; 52 * 52];
    for seed in 0..20_000 {
        for (place, card) in dealt(&mut Table::new(rules, Seed::from(seed)), 52).iter().enumerate()
        {
            counts[place * 52 + Card::DECK.iter().position(|it| it == card).unwrap()] += 1;
        }
    }
    // For random permutations the statistic is 52/51 of chi-squared with 51² degrees of freedom;
    // these are its mean, 2652, give or take 3.3 standard deviations.
    assert!((2409.0..2895.0).contains(&chi_squared(&counts)));
}

#[test]
fn a_large_bound_is_not_biased() {
    // Without rejection, half of all draws below 3 × 2³⁰ would be multiples of three.
    let mut random = Random::new(Seed::from(7));
    let mut counts = [0; 3];
    for _ in 0..30_000 {
        counts[(random.below(3 << 30) % 3) as usize] += 1;
    }
    assert!(chi_squared(&counts) < 13.8);
}
