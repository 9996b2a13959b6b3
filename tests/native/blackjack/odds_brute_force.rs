//! The engine against a plain brute force.

use baize::blackjack::Rules;
use baize::blackjack::odds::{Composition, OddsError, Question, round_value};
use proptest::prelude::*;

use crate::common::blackjack::{any_rules, rules};
use crate::common::brute_force::*;
use crate::common::{self, seeded};

fn shoe_of(cards: &[u8]) -> Shoe {
    std::array::from_fn(|rank| {
        cards.iter().filter(|&&card| usize::from(card) == rank + 1).count() as u16
    })
}

fn any_cards(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec((1..=13_u8).prop_map(|rank| rank.min(10)), count)
}

/// Without a hole card the player could take the last card, which a peek's values do not allow.
fn enough_for(rules: &Rules, cards: &[u8]) -> Shoe {
    let spare: &[u8] = if rules.original_bets_only { &[10, 10, 9, 10, 9] } else { &[] };
    shoe_of(&[cards, spare].concat())
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "{found} should be {expected}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn hands_in_tiny_shoes(rules in any_rules(), hand in any_cards(2..4), up in 1..=10_u8, unseen in any_cards(1..12)) {
        let shoe = enough_for(&rules, &unseen);
        let worlds = worlds(&rules, up, shoe);
        let Ok(question) = Question::new(rules, &hand, up, Composition::new(shoe)) else {
            prop_assert!(count(&hand).0 > 21 || worlds.is_empty());
            return Ok(());
        };
        let odds = question.odds();
        let played = chance(&worlds);
        let value = |hand| seat(&rules, hand, &worlds) / played;
        if hand.len() > 2 || count(&hand).0 < 21 {
            assert_close(odds.stand, value(stand(&rules, &hand, &worlds)));
        }
        assert_close(odds.hit, value(hit(&rules, &hand, false, &worlds)));
        assert_close(odds.double, value(double(&rules, &hand, &worlds)));
        if unseen.len() > 1 {
            let busts = (1..=10).filter(|&card| count(&plus(&hand, card)).0 > 21);
            assert_close(odds.bust, busts.map(|card| chance(&after(&worlds, card))).sum::<f64>() / played);
        }
        prop_assert!(odds.split.is_none_or(f64::is_finite));
    }

    #[test]
    fn rounds_in_tiny_shoes(rules in any_rules(), cards in any_cards(4..9)) {
        let shoe = Composition::new(enough_for(&rules, &cards));
        prop_assert!(round_value(&rules, &shoe).unwrap().abs() <= 8.0);
        let mut options = rules.options();
        options.max_hands = 1;
        let rules = Rules::new(options).unwrap();
        assert_close(round_value(&rules, &shoe).unwrap(), round(&rules, shoe.counts()));
    }
}

#[test]
fn a_full_deck_without_a_hole_card() {
    let rules = rules("decks=1&hole=none");
    for (hand, up) in [([6, 5], 10), ([6, 5], 1), ([10, 6], 10), ([1, 7], 1), ([10, 2], 4)] {
        let unseen = Composition::decks(1).without(&[hand[0], hand[1], up]).unwrap();
        let odds = Question::new(rules, &hand, up, unseen).unwrap().odds();
        let worlds = worlds(&rules, up, unseen.counts());
        assert_close(odds.stand, stand(&rules, &hand, &worlds));
        assert_close(odds.hit, hit(&rules, &hand, false, &worlds));
        assert_close(odds.double, double(&rules, &hand, &worlds));
        assert_close(
            odds.dealer.totals.iter().sum::<f64>() + odds.dealer.bust + odds.dealer.natural,
            1.0,
        );
    }
}

#[test]
fn resplit_aces_dealt_in_table_order() {
    let shoe = [5, 0, 0, 0, 2, 2, 0, 0, 2, 7];
    for text in ["aces=4", "aces=3", "aces=4&hole=none", "aces=2&hole=none"] {
        for up in [1, 6, 10] {
            let rules = rules(text);
            let unseen = Composition::new(shoe);
            let worlds = worlds(&rules, up, shoe);
            let split = Question::new(rules, &[1, 1], up, unseen).unwrap().odds().split.unwrap();
            assert_close(split, common::brute_force::split(&rules, 1, &worlds) / chance(&worlds));
        }
    }
}

#[test]
fn resplits_under_the_further_rules() {
    let cases = [
        ("charlie=5&hands=3", 2, [0, 5, 0, 0, 0, 0, 0, 0, 0, 14]),
        ("charlie=5&hands=3&hole=obo&doublecards=any", 3, [2, 0, 3, 0, 0, 0, 0, 0, 0, 13]),
        ("charlie=5&hands=3&aces=3&splitaces=play&hole=none", 1, [4, 0, 0, 0, 0, 0, 4, 0, 0, 12]),
        ("doublecards=any&hands=3", 3, [0, 0, 4, 0, 2, 0, 0, 0, 0, 13]),
        ("doublecards=any&das=no&hands=3", 3, [0, 0, 4, 0, 2, 0, 0, 0, 0, 13]),
        ("splitaces=play&aces=4", 1, [3, 0, 0, 0, 0, 3, 0, 0, 0, 14]),
        ("hole=obo", 8, [2, 0, 2, 0, 0, 0, 0, 4, 0, 12]),
    ];
    for ((text, pair, shoe), up) in cases.into_iter().flat_map(|it| [1, 6, 10].map(|up| (it, up))) {
        let rules = rules(text);
        let unseen = Composition::new(shoe);
        let worlds = worlds(&rules, up, shoe);
        let found = Question::new(rules, &[pair; 2], up, unseen).unwrap().odds().split.unwrap();
        assert_close(found, split(&rules, pair, &worlds) / chance(&worlds));
    }
}

#[test]
fn whole_rounds_with_resplits_under_the_further_rules() {
    let shoe = [2, 0, 0, 0, 0, 0, 0, 5, 0, 14];
    for text in
        ["early=all", "early=ten&hole=obo&pays=7:5", "early=all&hole=none&splitaces=play&pays=2:1"]
    {
        let rules = rules(&format!("{text}&hands=3&double=9-11"));
        assert_close(round_value(&rules, &Composition::new(shoe)).unwrap(), round(&rules, shoe));
    }
}

#[test]
fn a_charlie_one_card_away() {
    let shoe = [2, 2, 1, 1, 2, 0, 1, 0, 1, 6];
    for (text, hand) in [
        ("charlie=6&hole=none", &[1, 2, 2, 3, 4][..]),
        ("charlie=7&doublecards=any", &[1, 1, 2, 2, 2, 3]),
    ] {
        for up in [1, 5, 10] {
            let rules = rules(text);
            let unseen = Composition::new(shoe);
            let odds = Question::new(rules, hand, up, unseen).unwrap().odds();
            let worlds = worlds(&rules, up, shoe);
            assert_close(odds.hit, hit(&rules, hand, false, &worlds) / chance(&worlds));
            assert_close(odds.double, double(&rules, hand, &worlds) / chance(&worlds));
        }
    }
}

#[test]
fn insurance_breaks_even_when_a_third_of_the_cards_are_tens() {
    let insurance = |unseen: &[u8]| {
        let unseen = Composition::new(shoe_of(unseen));
        Question::new(Rules::default(), &[9, 9], 1, unseen).unwrap().odds().insurance.unwrap()
    };
    assert_close(insurance(&[10, 9, 8]), 0.0);
    assert_close(insurance(&[10, 9]), 0.25);
}

#[test]
fn impossible_questions_get_errors() {
    let ask = |hand: &[u8], up, unseen: &[u8]| {
        Question::new(Rules::default(), hand, up, Composition::new(shoe_of(unseen))).err()
    };
    assert_eq!(ask(&[10, 11], 5, &[9]), Some(OddsError::NotACard(11)));
    assert_eq!(ask(&[10, 5], 0, &[9]), Some(OddsError::NotACard(0)));
    assert_eq!(ask(&[10], 5, &[9]), Some(OddsError::ShortHand));
    assert_eq!(ask(&[10; 40], 5, &[9]), Some(OddsError::Bust));
    assert_eq!(ask(&[10, 5], 5, &[]), Some(OddsError::TooFewCards));
    assert_eq!(ask(&[10, 5], 1, &[10, 10]), Some(OddsError::CertainNatural));
    assert_eq!(
        round_value(&Rules::default(), &Composition::default()),
        Err(OddsError::TooFewCards)
    );
}
