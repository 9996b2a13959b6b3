//! The rule that the coach states, read back from its English, is true of the chart in force.

use baize::blackjack::odds::{Composition, Question};
use baize::blackjack::*;
use baize_app::blackjack::casino::coach_rule::rule;

use crate::common::blackjack::{played, rules};
use crate::common::english::english;

fn stated(decision: &Decision, chart: &Chart) -> String {
    english(&rule(decision, &decision.advice(chart), Standard::Chart))
}

/// The numbers that words such as "7 through ace" or "8 or less" cover, with an ace as 11.
fn span(words: &str) -> Vec<u8> {
    let words = words.replace("ace", "11");
    let numbers = words.split(|it: char| !it.is_ascii_digit());
    let numbers: Vec<u8> = numbers.filter_map(|it| it.parse().ok()).collect();
    match numbers[..] {
        [] if words == "any card" => (2..=11).collect(),
        [most] if words.ends_with("or less") => (4..=most).collect(),
        [least] if words.ends_with("or more") => (least..=21).collect(),
        [first, last] if !words.contains(" or ") => (first..=last).collect(),
        _ => numbers,
    }
}

fn move_named(word: &str) -> Move {
    *Move::ALL.iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(word)).expect(word)
}

/// The cells that a rule speaks of, and the moves that it says each begins with.
fn read(rule: &str) -> (Vec<(Row, u8)>, Vec<Move>) {
    let rule = rule.trim_end_matches('.');
    let (rule, closed) =
        rule.split_once(" if you can’t ").map_or((rule, None), |it| (it.0, Some(it.1)));
    let (verb, rest) = rule.split_once(' ').expect(rule);
    let (hands, ups) = rest.split_once(" against ").expect(rule);
    let points = |number| if number == 11 { 1 } else { number };
    let row = |number| match hands {
        _ if hands.contains("soft") => Row::Soft(number),
        _ if hands.ends_with('s') && !hands.ends_with("less") => Row::Pair(points(number)),
        _ => Row::Hard(number),
    };
    let against = |row| span(ups).into_iter().map(move |up| (row, points(up)));
    let cells = span(hands).into_iter().map(row).flat_map(against).collect();
    (cells, closed.into_iter().chain([verb]).map(move_named).collect())
}

#[test]
fn every_cell_of_every_chart_gets_a_rule_that_the_chart_bears_out() {
    let odd = ["decks=1&double=10-11&das=no", "early=all&charlie=5&doublecards=any"].map(rules);
    let pairs = (1..=10).flat_map(|first| (first..=10).map(move |second| vec![first, second]));
    // A third card closes doubling and surrender.
    let drawn = (1..=10).flat_map(|last| [vec![2, 3, last], vec![1, 2, last], vec![3, 5, last]]);
    let hands: Vec<Vec<u8>> = pairs.chain(drawn).collect();
    for rules in Rules::named().map(|it| it.1).chain(odd) {
        let chart = Chart::new(&rules);
        let mut met = Vec::new();
        for (hand, up) in hands.iter().flat_map(|it| Chart::UP_CARDS.map(|up| (it, up))) {
            // The rule is the chart's whatever cards remain, and a small shoe is quick to value.
            let question = Question::new(rules, hand, up, Composition::decks(1)).unwrap();
            for decision in Decision::posed(&question, question.kind(), Chips::whole(10)) {
                let advice = decision.advice(&chart);
                let is_exception = advice.usual.is_some() || advice.by_chart == Move::PlayOn;
                let is_late = rules.asks_early(up) && !decision.moves.contains(&Move::PlayOn);
                if decision.moves.len() == 1 || is_exception || is_late && advice.rule.is_none() {
                    continue;
                }
                let words = english(&rule(&decision, &advice, Standard::Chart));
                let (cells, moves) = read(&words);
                let own = (decision.row.unwrap(), up);
                assert!(cells.contains(&own), "{rules}: {own:?}: {words}");
                assert_eq!(moves.last(), Some(&advice.by_chart), "{rules}: {own:?}: {words}");
                // No two cards make a hard 21.
                for (row, up) in cells.into_iter().filter(|it| it.0 != Row::Hard(21)) {
                    let charted: Vec<Move> = chart.cell(row, up).unwrap().moves().collect();
                    assert!(charted.starts_with(&moves), "{rules}: {row:?}, {up}: {words}");
                }
                met.push(own);
            }
        }
        for (row, up) in Row::all().flat_map(|row| Chart::UP_CARDS.map(|up| (row, up))) {
            // A blackjack has a cell, but no choice.
            let is_dealt =
                row != Row::Soft(21) && chart.cell(row, up).is_some_and(|cell| cell.chance() > 0.0);
            assert!(!is_dealt || met.contains(&(row, up)), "{rules}: {row:?}, {up} has no rule");
        }
    }
}

#[test]
fn the_usual_table_gets_the_rules_that_players_know() {
    let chart = Chart::new(&Rules::default());
    for (stack, moves, known) in [
        ("T64T", "", "Stand on hard 13 to 16 against a 2 to 6."),
        ("T52T", "", "Stand on hard 12 against a 4 to 6."),
        ("T97T", "", "Stand on hard 17 or more against any card."),
        ("2623", "", "Split 2s against a 2 to 7."),
        ("A8A9", "", "Split aces against any card."),
        ("6559", "", "Double 11 against a 2 to 10."),
        ("A529", "", "Double soft 13 or 14 against a 5 or 6."),
        ("2939", "", "Hit 8 or less against any card."),
        ("T969", "", "Surrender hard 16 against a 9 through ace."),
        ("A4295", "H", "Stand on soft 18 against a 3 to 6 if you can’t double."),
        ("TA99", "", "Don’t take insurance."),
    ] {
        let decision = played(Rules::default(), stack, moves).decision().unwrap();
        assert_eq!(stated(&decision, &chart), known);
    }
}

#[test]
fn no_rule_is_given_for_a_move_that_the_chart_would_not_make() {
    let decision = played(Rules::default(), "T429", "").decision().unwrap();
    let advice = decision.advice(&Chart::new(&Rules::default()));
    assert_eq!((advice.by_chart, advice.by_shoe), (Move::Stand, Move::Hit));
    assert_eq!(english(&rule(&decision, &advice, Standard::Shoe)), "Hit.");
}
