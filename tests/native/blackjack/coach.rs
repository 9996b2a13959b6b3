//! What the coach knows, and how it grades.

use std::sync::LazyLock;

use baize::blackjack::*;
use baize::cards::{Random, Seed};
use proptest::prelude::*;

use crate::common::blackjack::*;
use crate::common::seeded;

static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::new(&Rules::default()));

fn advice(table: &Table) -> Advice {
    table.decision().unwrap().advice(&CHART)
}

#[test]
fn the_hole_card_and_the_order_of_the_shoe_change_nothing() {
    let tables =
        ["8 T 8 7 2 3 4", "8 T 8 K 9 9 A", "8 T 8 2"].map(|it| played(Rules::default(), it, ""));
    for table in &tables[1..] {
        assert_eq!(table.decision(), tables[0].decision());
        assert_eq!(advice(table), advice(&tables[0]));
    }
    let [natural, none] = ["T A 9 K", "T A 9 5"].map(|it| played(Rules::default(), it, ""));
    assert_eq!(advice(&natural), advice(&none));
}

#[test]
fn a_pair_that_cannot_be_split_is_played_by_its_total() {
    for (stack, expected) in
        [("J 6 K T", Move::Stand), ("A 7 A T", Move::Hit), ("8 6 8 T", Move::Stand)]
    {
        let mut table = stacked(Rules::default(), stack, 10);
        table.deal(&bet(10), |_| {}).unwrap();
        assert_eq!(
            (advice(&table).by_chart, advice(&table).by_shoe),
            (expected, expected),
            "{stack}"
        );
    }
}

#[test]
fn following_the_chart_is_never_a_mistake() {
    // A published exception: at six decks 10 and 2 against a 4 gains 0.000751 by hitting.
    let advice = advice(&played(Rules::default(), "T 4 2 9", ""));
    assert_eq!((advice.by_chart, advice.by_shoe), (Move::Stand, Move::Hit));
    assert!((advice.gain(Move::Hit, Move::Stand) - 0.000_751_048).abs() < 1e-9);
    for standard in [Standard::Chart, Standard::Shoe] {
        assert_eq!(advice.mistake(Move::Stand, standard), None);
        assert_eq!(advice.mistake(Move::Hit, standard), None);
        assert!(advice.mistake(Move::Surrender, standard) > Some(0.25));
    }
}

#[test]
fn even_money_costs_what_the_tens_say() {
    // 95 of the 309 unseen cards are tens.
    let advice = advice(&played(Rules::default(), "A A K 9", ""));
    let cost = advice.mistake(Move::EvenMoney, Standard::Chart).unwrap();
    assert!((cost - (1.5 * 214.0 / 309.0 - 1.0)).abs() < 1e-12);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_decision_at_a_table_gets_finite_advice(rules in any_rules(), seed: u64) {
        let mut options = rules.options();
        options.decks = 1;
        options.shuffle_at = 100;
        let rules = Rules::new(options).unwrap();
        let chart = Chart::new(&rules);
        let mut random = Random::new(Seed::from(seed));
        let mut table = Table::new(rules, Seed::from(seed));
        for _ in 0..20 {
            table.deal(&[bet(1)[0]; 4], |_| {}).unwrap();
            while let Some(decision) = table.decision() {
                let advice = decision.advice(&chart);
                prop_assert!(advice.values.iter().all(|it| it.1.is_finite()) && advice.odds.bust.is_finite());
                prop_assert_eq!(Some(advice.by_chart), chart.play(&table));
                prop_assert!(decision.moves.contains(&advice.by_shoe) && decision.moves.contains(&advice.by_chart));
                table.play(pick(&mut random, &decision.moves), |_| {}).unwrap();
            }
        }
    }
}
