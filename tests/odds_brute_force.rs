//! The engine against a plain brute force that deals the hole card and tries every card in turn.

mod common;

use baize::blackjack::odds::{Composition, OddsError, Question, round_value};
use baize::blackjack::{Doubling, Payout, Rules};
use common::blackjack::{any_rules, rules};
use proptest::prelude::*;

type Shoe = [u16; 10];

fn count(cards: &[u8]) -> (u8, bool) {
    let low: u8 = cards.iter().sum();
    if cards.contains(&1) && low <= 11 { (low + 10, true) } else { (low, false) }
}

fn plus(cards: &[u8], card: u8) -> Vec<u8> {
    [cards, &[card]].concat()
}

/// Each card that could come next, with its chance and the shoe it leaves.
fn draws(shoe: Shoe) -> impl Iterator<Item = (u8, f64, Shoe)> {
    (0..10).filter(move |&rank| shoe[rank] > 0).map(move |rank| {
        let mut rest = shoe;
        rest[rank] -= 1;
        (rank as u8 + 1, f64::from(shoe[rank]) / f64::from(shoe.iter().sum::<u16>()), rest)
    })
}

/// One possibility that the player cannot tell from the others.
#[derive(Clone)]
struct World {
    chance: f64,
    dealer: Vec<u8>,
    shoe: Shoe,
}

fn worlds(rules: &Rules, up: u8, shoe: Shoe) -> Vec<World> {
    if !rules.hole_card {
        return vec![World { chance: 1.0, dealer: vec![up], shoe }];
    }
    let holes = draws(shoe).filter(|&(hole, ..)| count(&[up, hole]).0 != 21);
    holes.map(|(hole, chance, shoe)| World { chance, dealer: vec![up, hole], shoe }).collect()
}

fn chance(worlds: &[World]) -> f64 {
    worlds.iter().map(|world| world.chance).sum()
}

fn after(worlds: &[World], card: u8) -> Vec<World> {
    let deal = |world: &World| {
        let (_, chance, shoe) = draws(world.shoe).find(|it| it.0 == card)?;
        Some(World { chance: world.chance * chance, dealer: world.dealer.clone(), shoe })
    };
    worlds.iter().filter_map(deal).collect()
}

fn showdown(rules: &Rules, total: u8, dealer: &[u8], shoe: Shoe) -> f64 {
    match count(dealer) {
        (21, _) if dealer.len() == 2 => -1.0,
        (22.., _) => 1.0,
        (best, soft) if best < 17 || (best == 17 && soft && rules.hits_soft_17) => draws(shoe)
            .map(|(card, chance, shoe)| chance * showdown(rules, total, &plus(dealer, card), shoe))
            .sum(),
        (best, _) => f64::from(total.cmp(&best) as i8),
    }
}

fn stand(rules: &Rules, hand: &[u8], worlds: &[World]) -> f64 {
    match count(hand).0 {
        22.. => -chance(worlds),
        total => {
            worlds.iter().map(|it| it.chance * showdown(rules, total, &it.dealer, it.shoe)).sum()
        }
    }
}

fn double(rules: &Rules, hand: &[u8], worlds: &[World]) -> f64 {
    (1..=10).map(|card| 2.0 * stand(rules, &plus(hand, card), &after(worlds, card))).sum()
}

fn hit(rules: &Rules, hand: &[u8], worlds: &[World]) -> f64 {
    let next = |card| {
        let (hand, worlds) = (plus(hand, card), after(worlds, card));
        let stood = stand(rules, &hand, &worlds);
        if worlds.is_empty() || count(&hand).0 >= 21 {
            stood
        } else {
            stood.max(hit(rules, &hand, &worlds))
        }
    };
    (1..=10).map(next).sum()
}

/// A round under rules without splitting.
fn round(rules: &Rules, shoe: Shoe) -> f64 {
    let mut value = 0.0;
    for (first, a, shoe) in draws(shoe) {
        for (up, b, shoe) in draws(shoe) {
            for (second, c, shoe) in draws(shoe) {
                let (hand, worlds) = ([first, second], worlds(rules, up, shoe));
                let natural: f64 =
                    draws(shoe).filter(|it| count(&[up, it.0]).0 == 21).map(|it| it.1).sum();
                let mut moves = vec![stand(rules, &hand, &worlds), hit(rules, &hand, &worlds)];
                let doubles = match rules.doubling {
                    Doubling::AnyTwo => true,
                    Doubling::NineToEleven => (9..=11).contains(&count(&hand).0),
                    Doubling::TenOrEleven => (10..=11).contains(&count(&hand).0),
                    _ => false,
                };
                moves.extend(doubles.then(|| double(rules, &hand, &worlds)));
                let pays = match rules.natural {
                    Payout::ThreeToTwo => 1.5,
                    Payout::SixToFive => 1.2,
                    _ => 1.0,
                };
                moves.extend(rules.surrender.then(|| -0.5 * chance(&worlds)));
                let played = match count(&hand).0 {
                    21 => pays * (1.0 - natural),
                    _ => moves.into_iter().fold(f64::MIN, f64::max) - (1.0 - chance(&worlds)),
                };
                value += a * b * c * played;
            }
        }
    }
    value
}

/// Split aces dealt in table order, with `waiting` of them still to get their card.
fn split_aces(rules: &Rules, done: &[u8], waiting: usize, worlds: &[World]) -> f64 {
    if waiting == 0 || worlds.is_empty() {
        return done.iter().map(|&card| stand(rules, &[1, card], worlds)).sum();
    }
    let next = |card| match card {
        1 if done.len() + waiting < rules.max_hands.min(rules.max_ace_hands).into() => {
            split_aces(rules, done, waiting + 1, &after(worlds, 1))
        }
        _ => split_aces(rules, &plus(done, card), waiting - 1, &after(worlds, card)),
    };
    (1..=10).map(next).sum()
}

fn shoe_of(cards: &[u8]) -> Shoe {
    std::array::from_fn(|rank| {
        cards.iter().filter(|&&card| usize::from(card) == rank + 1).count() as u16
    })
}

fn any_cards(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec((1..=13_u8).prop_map(|rank| rank.min(10)), count)
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "{found} should be {expected}");
}

proptest! {
    #![proptest_config(common::seeded(600))]

    #[test]
    fn hands_in_tiny_shoes(rules in any_rules(), hand in any_cards(2..4), up in 1..=10_u8, unseen in any_cards(1..12)) {
        let shoe = shoe_of(&unseen);
        let worlds = worlds(&rules, up, shoe);
        let Ok(question) = Question::new(rules, &hand, up, Composition::new(shoe)) else {
            prop_assert!(count(&hand).0 > 21 || worlds.is_empty());
            return Ok(());
        };
        let (odds, played) = (question.odds(), chance(&worlds));
        if hand.len() > 2 || count(&hand).0 < 21 {
            assert_close(odds.stand, stand(&rules, &hand, &worlds) / played);
        }
        assert_close(odds.hit, hit(&rules, &hand, &worlds) / played);
        assert_close(odds.double, double(&rules, &hand, &worlds) / played);
        if unseen.len() > 1 {
            let busts = (1..=10).filter(|&card| count(&plus(&hand, card)).0 > 21);
            assert_close(odds.bust, busts.map(|card| chance(&after(&worlds, card))).sum::<f64>() / played);
        }
        prop_assert!(odds.split.is_none_or(f64::is_finite));
    }

    #[test]
    fn rounds_in_tiny_shoes(rules in any_rules(), cards in any_cards(4..9)) {
        let shoe = Composition::new(shoe_of(&cards));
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
        assert_close(odds.hit, hit(&rules, &hand, &worlds));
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
            let (rules, unseen) = (rules(text), Composition::new(shoe));
            let worlds = worlds(&rules, up, shoe);
            let split = Question::new(rules, &[1, 1], up, unseen).unwrap().odds().split.unwrap();
            assert_close(split, split_aces(&rules, &[], 2, &worlds) / chance(&worlds));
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
