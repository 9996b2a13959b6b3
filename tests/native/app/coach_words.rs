//! The coach's one sentence is about the hand, and true by the engine's figures.

mod stated_rules;

use std::collections::BTreeSet;

use baize::blackjack::*;
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::coach::{reason, rebuttal};
use baize_app::shared::message::Message;

use crate::common::blackjack::{bet, pick, played, rules};
use crate::common::english::english;

/// The number in one of a sentence's arguments.
fn figure(arguments: &[(&str, Message)], name: &str) -> f64 {
    let text = english(&arguments.iter().find(|it| it.0 == name).unwrap().1);
    text.trim_end_matches('%').parse().unwrap()
}

/// Checks what the sentence claims, and returns its id.
fn check(decision: &Decision, advice: &Advice, standard: Standard) -> &'static str {
    let sentence = reason(decision, advice, standard);
    let words = english(&sentence);
    let Message::Named(id, arguments) = sentence else { panic!("{words}") };
    let says = |name, value: f64, within: f64| (figure(&arguments, name) - value).abs() <= within;
    let (best, total, odds) = (advice.best(standard), decision.question.total(), &advice.odds);
    let chips = |play| 100.0 * advice.values.iter().find(|it| it.0 == play).unwrap().1;
    let others = decision.moves.iter().filter(|&&it| it != best).map(|&it| chips(it));
    let next_best = others.fold(f64::MIN, f64::max);
    let lead = chips(best) - next_best;
    let lower = odds.dealer.totals.iter().zip(17..).filter(|it| it.1 < total.best());
    let wins = 100.0 * (odds.dealer.bust + lower.map(|it| it.0).sum::<f64>());
    let (busts, natural) = (100.0 * odds.bust, 100.0 * odds.dealer.natural);
    let is_safe = odds.bust == 0.0;

    let holds = match id {
        "why-stand" => best == Move::Stand && says("wins", wins, 0.5) && says("bust", busts, 0.5),
        "why-stand-safe" => best == Move::Stand && lead > 0.0 && says("wins", wins, 0.5),
        "why-stand-low" => best == Move::Stand && says("dealer", 100.0 * odds.dealer.bust, 0.5),
        "why-hit" => {
            best == Move::Hit && lead > 0.0 && says("wins", wins, 0.5) && says("bust", busts, 0.5)
        }
        "why-hit-safe" => best == Move::Hit && is_safe && says("wins", wins, 0.5),
        "why-double" => best == Move::Double && lead > 0.0 && chips(best) > 0.0,
        "why-split" => {
            best == Move::Split && lead > 0.0 && words.contains("win") == (chips(best) > 0.0)
        }
        "why-surrender" => best == Move::Surrender && next_best < -50.0,
        "why-not-stake" => lead > 0.0,
        "why-close" => lead.abs() < 0.01,
        "why-shoe-differs" => best == advice.by_chart && lead < 0.0,
        "why-chart-differs" => chips(best) > chips(advice.by_chart),
        "why-decline" => best == Move::Decline && natural <= 33.34 && says("natural", natural, 0.5),
        "why-no-even-money" => chips(Move::Decline) >= chips(Move::EvenMoney) - 1e-6,
        "why-decline-usually" => best == Move::Decline && natural > 33.3,
        "why-insure" => best != Move::Decline && natural > 33.3,
        _ => false,
    };
    assert!(holds, "{words}\n{decision:?}\n{advice:?}");
    // One sentence, with no decimal point.
    assert!(words.find('.') == Some(words.len() - 1) && words.len() < 110, "{words}");
    id
}

#[test]
fn every_kind_of_sentence_is_true_deep_into_the_shoe() {
    let mut met = BTreeSet::new();
    for text in ["decks=1&shuffle=85", "surrender=no&hole=none&decks=2"] {
        let (rules, mut random) = (rules(text), Random::new(Seed::from(1)));
        let (chart, mut table) = (Chart::new(&rules), Table::new(rules, Seed::from(2)));
        for _ in 0..1500 {
            table.set_bankrolls(&[Bankroll::START]).unwrap();
            table.deal(&bet(100), |_| {}).unwrap();
            while let Some(decision) = table.decision() {
                let advice = decision.advice(&chart);
                met.extend(
                    [Standard::Chart, Standard::Shoe].map(|it| check(&decision, &advice, it)),
                );
                table.play(pick(&mut random, &decision.moves), |_| {}).unwrap();
            }
        }
    }
    assert_eq!(met.len(), 16, "{met:?}");
}

#[test]
fn a_wrong_split_or_double_is_answered_as_such() {
    let table = played(Rules::default(), "2A27", "N");
    let decision = table.decision().unwrap();
    let advice = decision.advice(&Chart::new(table.rules()));
    let answer = |tried| english(&rebuttal(&decision, &advice, tried));
    assert_eq!(answer(Move::Split), "Splitting 2s isn’t worth the extra bet here.");
    assert!(answer(Move::Double).contains("Doubling 4 isn’t worth"));
    assert!(answer(Move::Stand).contains("standing wins only"));
}
