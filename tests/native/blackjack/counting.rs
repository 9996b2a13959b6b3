//! Counting systems and their indices.

use std::sync::LazyLock;

use baize::blackjack::counting::{Play, Plays, Sheet, System, SystemError, effects_of_removal};
use baize::blackjack::*;
use baize::cards::{Card, Seed, Suit, write_cards};
use serde_json::Value;

use crate::common::blackjack::{bet, rules};
use crate::common::{cards, data};

static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::new(&Rules::default()));

#[test]
fn the_count_ends_a_shoe_at_zero_and_stays_finite() {
    assert_eq!((1..=10).map(hi_lo).collect::<Vec<_>>(), [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]);
    assert_eq!(Card::DECK.repeat(6).into_iter().map(points).map(hi_lo).sum::<i32>(), 0);
    assert_eq!([true_count(2, 26), true_count(1, 1), true_count(0, 0)], [4.0, 52.0, 0.0]);
}

#[test]
fn derived_indices_are_near_the_published_ones() {
    let published: Value = serde_json::from_str(&data("blackjack-charts.json")).unwrap();
    let indices = Indices::new(&Rules::default());
    let cases = ["illustrious_18", "fab_4"]
        .into_iter()
        .flat_map(|list| published[list].as_array().unwrap());
    let near = cases.filter(|case| {
        let hand = case["hand"].as_u64().map(|hand| hand as u8);
        let row = hand.map(if case["table"] == "pair" { Row::Pair } else { Row::Hard });
        let same = |it: &&Index| {
            it.row == row
                && case["up"] == it.up
                && (it.above == Move::Surrender) == (case["at_or_above"] == "R")
        };
        (i64::from(indices.all().iter().find(same).unwrap().count)
            - case["index"].as_i64().unwrap())
        .abs()
            <= 1
    });
    assert!(near.count() >= 20, "{indices:?}");
}

#[test]
fn surrender_comes_before_the_index_for_standing() {
    let indices = Indices::new(&Rules::default());
    let choose = |total, count, surrender: bool| {
        indices.choose(&CHART, Some(Row::Hard(total)), 10, count, |play| {
            surrender || play != Move::Surrender
        })
    };
    assert_eq!(
        [choose(16, 0.0, true), choose(16, 3.0, true), choose(15, 6.0, true)],
        [Move::Surrender; 3]
    );
    assert_eq!(
        [choose(16, 3.0, false), choose(16, -3.0, false), choose(15, -3.0, true)],
        [Move::Stand, Move::Hit, Move::Hit]
    );
}

fn published() -> Value {
    serde_json::from_str(&data("counting.json")).unwrap()
}

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).collect()
}

#[test]
fn each_system_has_its_published_tags_and_correlations() {
    let effects = effects_of_removal(&rules("decks=1&das=no&surrender=no"));
    for (name, _, system) in System::NAMED {
        let known = &published()["systems"][name];
        assert_eq!(
            system.tags().map(|it| f64::from(it) / 2.0)[..],
            numbers(&known["tags"]),
            "{name}"
        );
        let found = [system.correlation(&effects), system.insurance_correlation()];
        for (found, known) in found.into_iter().zip(numbers(&known["correlations"])) {
            assert!((found - known).abs() <= 0.015, "{name}: {found} for {known}");
        }
    }
    let red_seven: System = "Red-Seven".parse().unwrap();
    assert_eq!(
        cards("7H 7D 7C 7S").iter().map(|&it| red_seven.tag(it)).collect::<Vec<_>>(),
        [2, 2, 0, 0]
    );
}

#[test]
fn the_effects_of_removal_are_the_published_ones() {
    let found = effects_of_removal(&rules("hands=2"));
    for (found, known) in found.into_iter().zip(numbers(&published()["effects_of_removal"])) {
        assert!((100.0 * found - known).abs() <= 0.003, "{found} for {known}");
    }
}

#[test]
fn every_system_starts_and_ends_a_shoe_where_it_should() {
    let own = ("own", "", "-1,1,2,2,2,2,1,0,0,-2".parse().unwrap());
    for ((name, _, system), decks) in
        System::NAMED.into_iter().chain([own]).flat_map(|it| (1..=8).map(move |decks| (it, decks)))
    {
        let whole = i32::from(decks);
        let [start, end] = match name {
            "ko" => [4 - 4 * whole, 4],
            "red-seven" => [-2 * whole, 0],
            "own" => [-4 * whole, 0],
            _ => [0, 0],
        };
        let all = system.sum(&Card::DECK.repeat(decks.into()));
        assert_eq!(
            [system.start(decks), system.start(decks) + all],
            [2 * start, 2 * end],
            "{name}"
        );
        // Ten running points with two decks to come.
        assert_eq!(system.count(20, 104), if start == end { 5.0 } else { 10.0 });
    }
}

#[test]
fn tags_are_read_as_people_type_them() {
    let halves =
        System::from_tags(["−1", "½", "+1", " 1 ", "1 1/2", "１", "0,5", "0", "-.5", "–1"]);
    assert_eq!(halves, "halves".parse());
    let own: System = "0,0.5,1,1,1.5,1,0,0,-0.5,-1".parse().unwrap();
    assert_eq!((own.title(), own.to_string().parse()), (None, Ok(own)));
    for (text, error) in [
        ("0,0,0,0,0,0,0,0,0,0", SystemError::AllAlike),
        ("1,-1,-1,-1,-1,-1,0,0,0,1", SystemError::Backwards),
        ("-1,3,3,3,3,3,0,0,0,-1", SystemError::Lopsided),
        ("-1,1,1,1,1.25,1,0,0,0,-1", SystemError::BadTag("1.25".into())),
        ("-1,1,1,1,13,1,0,0,0,-1", SystemError::BadTag("13".into())),
        ("-1,1,1,1,,1,0,0,0,-1", SystemError::BadTag(String::new())),
        ("1,2", SystemError::Unknown("1,2".into())),
    ] {
        assert_eq!(text.parse::<System>(), Err(error));
    }
}

#[test]
fn the_released_indices_stay_as_they_are() {
    for line in data("first-release/indices.txt").lines() {
        let (table, released) = line.split_once(' ').unwrap();
        let preset = table.strip_prefix("rules=").and_then(Preset::from_name);
        let indices = Indices::new(&preset.map_or_else(|| rules(table), |it| it.rules()));
        let now: Vec<String> =
            indices.all().iter().map(|it| format!("{}:{}", it.play(), it.count)).collect();
        assert_eq!(now.join(" "), released, "{table}");
    }
}

#[test]
fn doubled_tags_double_the_indices() {
    let doubled = "-2,2,2,2,2,2,0,0,0,-2".parse().unwrap();
    let [once, twice] =
        [System::HI_LO, doubled].map(|it| Indices::of(&Rules::default(), &it, &Plays::default()));
    assert_eq!(twice.all().len(), 22);
    assert!(
        once.all()
            .iter()
            .zip(twice.all())
            .all(|(once, twice)| (twice.count - 2 * once.count).abs() <= 1)
    );
}

#[test]
fn an_unbalanced_index_is_for_a_shoe_halfway_to_the_cut_card() {
    // KO's +4 is like a true count of +4, and insurance pays from about +3: one point less for each
    // deck that is left.
    for (text, left) in [("decks=6", 3.75), ("decks=8&shuffle=50", 6.0)] {
        let plays = [Play::INSURANCE].into_iter().collect();
        let indices = Indices::of(&rules(text), &"ko".parse().unwrap(), &plays);
        assert!((f64::from(indices.all()[0].count) - (4.0 - left)).abs() <= 1.0, "{indices:?}");
    }
}

/// Every two cards and up card, with sevens of both colors. No club is dealt but a seven.
fn first_deals() -> Vec<[Card; 3]> {
    let of = |suit: Suit| {
        let is_dealt = move |it: &Card| it.suit() == suit || points(*it) == 7;
        Card::DECK.into_iter().filter(|it| it.rank().number() <= 10).filter(is_dealt)
    };
    let hands = of(Suit::Hearts).flat_map(|a| of(Suit::Diamonds).map(move |b| (a, b)));
    let deals = hands.flat_map(|(a, b)| of(Suit::Spades).map(move |up| [a, up, b]));
    deals.filter(|[a, up, b]| points(*a) <= points(*b) && a != b && a != up && b != up).collect()
}

/// Each first decision of a shoe at which the indices leave the chart for a move that is worth less.
fn losses_off_the_top(rules: Rules, chart: &Chart, system: System, plays: &Plays) -> Vec<String> {
    let (indices, mut losses) = (Indices::of(&rules, &system, plays), Vec::new());
    for deal in first_deals() {
        let stack = [&deal[..], &cards("9C")].concat();
        let mut table = Table::stacked(rules, Seed::from(1), &stack).unwrap();
        table.set_bankrolls(&[Bankroll::new(Chips::whole(1000))]).unwrap();
        table.deal(&bet(10), |_| {}).unwrap();
        let count = f64::from(system.start(rules.decks) + system.sum(&deal)) / 2.0;
        while let Some(decision) = table.decision() {
            let (own, usual) = (indices.decide(chart, &decision, count).0, chart.play(&table));
            let usual = usual.unwrap();
            if own != usual && decision.advice(chart).gain(own, usual) < 0.0 {
                losses.push(format!("{system}, {rules}: {own:?} with {}", write_cards(&deal)));
            }
            if !matches!(usual, Move::Decline | Move::PlayOn) {
                break;
            }
            table.play(usual, |_| {}).unwrap();
        }
    }
    losses
}

#[test]
fn an_unbalanced_count_never_loses_to_the_chart_off_the_top() {
    // The last two start far below their end, and above it.
    let systems = ["ko", "red-seven", "-1,1,2,2,2,2,1,0,0,-2", "-1,0.5,1,1,1,1,0,0,-1,-1"];
    let mut losses = Vec::new();
    for table in ["", "&soft17=hit&das=no&surrender=no&shuffle=60", "&hole=none&early=ten"] {
        for decks in 1..=8 {
            let rules = rules(&format!("decks={decks}{table}"));
            let chart = Chart::new(&rules);
            for system in systems.map(|it| it.parse().unwrap()) {
                losses.extend(losses_off_the_top(rules, &chart, system, &Plays::default()));
            }
        }
    }
    let (rules, ko) = (Rules::default(), "ko".parse().unwrap());
    let sheet = Sheet::new(&rules, &System::HI_LO, &CHART, &|_| {});
    let all = sheet.plays.iter().map(|it| it.index.play()).collect();
    losses.extend(losses_off_the_top(rules, &CHART, ko, &all));
    assert!(losses.is_empty(), "{} such as {:#?}", losses.len(), &losses[..losses.len().min(20)]);
}

#[test]
fn a_low_running_count_leaves_the_chart_only_where_a_full_shoe_would() {
    // Twelve stands against a six down to a true count of about −1, which with six decks to come is
    // six below KO's start of −20. Other players' cards can take the first round most of the way.
    let indices =
        Indices::of(&Rules::default(), &"ko".parse().unwrap(), &"H126SH".parse().unwrap());
    assert!((-30..=-24).contains(&indices.all()[0].count), "{indices:?}");
}

#[test]
fn the_sheet_ranks_the_plays_much_as_schlesinger_does() {
    let rules = rules("surrender=no");
    let sheet = Sheet::new(&rules, &System::HI_LO, &Chart::new(&rules), &|_| {});
    let names: Vec<String> = sheet.plays.iter().map(|it| it.index.play().to_string()).collect();
    assert_eq!(names[..2], ["Y", "H16TSH"]);
    let is_usual = |it: &&counting::Ranked| Plays::default().all().contains(&it.index.play());
    assert!(sheet.plays[..18].iter().filter(is_usual).count() >= 13, "{names:?}");
    let worth =
        |plays: &[counting::Ranked]| plays.iter().map(|it| f64::from(it.worth)).sum::<f64>();
    assert!((0.75..0.95).contains(&(worth(&sheet.plays[..18]) / worth(&sheet.plays))));
    assert!(
        Indices::new(&rules)
            .all()
            .iter()
            .all(|it| sheet.plays.iter().any(|ranked| ranked.index == *it))
    );
    let all: Plays = sheet.plays.iter().map(|it| it.index.play()).collect();
    assert_eq!((all.all().len(), all.to_string().parse()), (names.len(), Ok(all.clone())));
}
