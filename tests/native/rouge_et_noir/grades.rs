//! Grades, and the deals found for them, are those of release 9bfcf27 for good.

use baize::cards::Seed;
use baize::rouge_et_noir::{Board, Deal, Grade, Preset, Rules, Verdict, find_deal, grade, solve};
use serde_json::Value;

use crate::common::data;

fn pinned(list: &str) -> Vec<(Rules, Value)> {
    let all: Value = serde_json::from_str(&data("first-release/grades.json")).unwrap();
    let rules = |it: &Value| Preset::from_name(it["rules"].as_str().unwrap()).unwrap().rules();
    all[list].as_array().unwrap().iter().map(|it| (rules(it), it.clone())).collect()
}

/// With each grade's initial, or a dash for none.
fn graded() -> Vec<(Board, char)> {
    let boards = |(rules, run): (Rules, Value)| {
        let letters = run["grades"].as_str().unwrap().chars();
        let boards = (run["first"].as_u64().unwrap()..)
            .map(|number| Board::new(rules, Deal::new(number.into()).unwrap()));
        boards.zip(letters).collect::<Vec<_>>()
    };
    pinned("graded").into_iter().flat_map(boards).collect()
}

#[test]
fn each_deal_keeps_its_grade() {
    let deals = graded();
    assert_eq!(deals.len(), 180);
    for (place, (board, letter)) in deals.into_iter().enumerate() {
        let found = grade(&board).map_or("-".into(), |it| format!("{it:?}"));
        assert!(found.starts_with(letter), "deal {place} of the list is {found}");
    }
}

#[test]
fn each_seed_finds_the_same_deal() {
    for (rules, found) in pinned("found_from_seeds_1_and_2") {
        let wanted: Grade = serde_json::from_value(found["grade"].clone()).unwrap();
        let deals = [1, 2].map(|seed| find_deal(rules, wanted, Seed::from(seed)).to_string());
        assert_eq!(Value::from(deals.to_vec()), found["deals"], "{rules:?}");
    }
}

#[test]
fn a_graded_deal_is_never_unknown_at_its_start() {
    for (place, (board, _)) in graded().into_iter().enumerate().filter(|it| it.1.1 != '-') {
        assert!(matches!(solve(&board, 200_000), Verdict::Won(_)), "deal {place} of the list");
    }
}
