//! The engine against figures from independent programs and published charts.

#[path = "../../../crates/baize/examples/common/ask.rs"]
mod ask;

use baize::blackjack::odds::{Composition, round_value};
use baize::blackjack::{Chart, HandKind, Move, Preset, Row, simulate};
use baize::cards::Seed;
use serde_json::Value;

use crate::common::blackjack::rules;
use crate::common::data;

#[test]
fn every_reference_value_is_matched() {
    let lines =
        ["odds", "more", "variants"].map(|it| data(&format!("blackjack-{it}.jsonl"))).concat();
    assert_eq!(lines.lines().count(), 194 + 62 + 24);
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = ask::answer(&case["ask"].to_string()).unwrap();
        for (name, expected) in case["answer"].as_object().unwrap() {
            let error = answer[name].as_f64().unwrap() - expected.as_f64().unwrap();
            assert!(error.abs() < 1e-9, "{name} is {} in {line}", answer[name]);
        }
    }
}

#[test]
fn derived_charts_match_the_published_ones() {
    let published: Value = serde_json::from_str(&data("blackjack-charts.json")).unwrap();
    let tables = [("hard", Row::Hard as fn(u8) -> Row), ("soft", Row::Soft), ("pair", Row::Pair)];
    let variants = [("stand", "yes"), ("stand", "no"), ("hit", "yes"), ("hit", "no")];
    for (decks, (soft17, das)) in
        [4, 6, 8].into_iter().flat_map(|it| variants.map(|rest| (it, rest)))
    {
        let chart = Chart::new(&rules(&format!("decks={decks}&soft17={soft17}&das={das}")));
        for (table, row) in tables {
            for (hand, codes) in published[format!("s17_{table}")].as_object().unwrap() {
                let hand: u8 = hand.parse().unwrap();
                for (up, code) in Chart::UP_CARDS.into_iter().zip(codes.as_array().unwrap()) {
                    let differs =
                        |it: &&Value| it["table"] == table && it["hand"] == hand && it["up"] == up;
                    let change =
                        published["h17_differences"].as_array().unwrap().iter().find(differs);
                    let code = change.filter(|_| soft17 == "hit").map_or(code, |it| &it["h17"]);
                    let expected = match code.as_str().unwrap().to_uppercase().as_str() {
                        "PH" => (if das == "yes" { "P" } else { "H" }).to_owned(),
                        other => other.to_owned(),
                    };
                    let derived: String = match chart.cell(row(hand), up) {
                        Some(cell) => cell.moves().map(Move::letter).collect(),
                        None => chart.choose(row(hand), up, |_| true).letter().into(),
                    };
                    assert_eq!(
                        derived, expected,
                        "{table} {hand} v {up}: {decks}, {soft17}, {das}"
                    );
                }
            }
        }
    }
}

#[test]
fn simulated_rounds_land_on_the_exact_value() {
    for preset in Preset::ALL {
        let rules = preset.rules();
        let exact = round_value(&rules, &rules.full_shoe()).unwrap();
        let sample = simulate(rules, &Chart::new(&rules), 5_000_000, Seed::from(2));
        let shortfall = exact - sample.mean();
        let slack = 4.0 * sample.standard_error();
        // Playing by the chart costs up to 0.05 percentage points at one deck.
        let chart_cost = 0.0005 / f64::from(rules.decks);
        assert!((-slack..slack + chart_cost).contains(&shortfall), "{preset:?}: {shortfall}");
        assert!((0.9..1.2).contains(&sample.deviation()));
    }
}

/// As casinoblackjackplay.com gives them, for play by the chart.
#[test]
fn britain_and_macau_have_their_published_edges() {
    for (preset, published) in [(Preset::Britain, 0.0062), (Preset::Macau, 0.0016)] {
        let edge = -round_value(&preset.rules(), &Composition::decks(6)).unwrap();
        assert!((edge - published).abs() < 0.0002, "{preset:?}: {edge}");
    }
}

/// Michael Shackleford's lists of the hands to give up early.
#[test]
fn the_chart_surrenders_early_where_the_published_one_does() {
    let chart = Chart::new(&rules("early=all&surrender=no"));
    let given_up = |up| -> Vec<Row> {
        Row::all().filter(|&row| chart.choose(row, up, |_| true) == Move::Surrender).collect()
    };
    let rows = |hard: &[u8], pairs: &[u8]| -> Vec<Row> {
        hard.iter().copied().map(Row::Hard).chain(pairs.iter().copied().map(Row::Pair)).collect()
    };
    assert_eq!(given_up(1), rows(&[5, 6, 7, 12, 13, 14, 15, 16, 17], &[3, 6, 7, 8]));
    assert_eq!(given_up(10), rows(&[14, 15, 16], &[7, 8]));
    assert_eq!(given_up(9), rows(&[16], &[]));
}

#[test]
fn the_number_of_cards_changes_the_chart_only_under_rules_that_count_them() {
    assert_eq!(Chart::new(&rules("early=all&splitaces=play")).longest(), 2);
    let charlie = Chart::new(&rules("charlie=5"));
    for up in 1..=10 {
        // The fifth card cannot bust a soft hand, and wins.
        assert_eq!(charlie.exception(HandKind::Cards(4), Row::Soft(20), up), Some(Move::Hit));
        assert_eq!(charlie.choose_for(4, Row::Hard(20), up, |_| true), Move::Stand);
    }
    assert_eq!(charlie.exception(HandKind::Cards(4), Row::Hard(12), 6), Some(Move::Hit));
    let doubling = Chart::new(&rules("doublecards=any"));
    assert_eq!(doubling.choose_for(5, Row::Hard(11), 6, |_| true), Move::Double);
}
