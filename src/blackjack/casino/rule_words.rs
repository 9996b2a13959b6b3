//! Rules, and what they are worth, in words.

use baize::blackjack::{Doubling, Move, Rule, Rules, Variant};
use baize_app::blackjack::table::narration::{payout_name, variant_name};

use crate::blackjack::table::lettering::further_rules;
use crate::blackjack::table::variant_words;
use crate::prelude::*;
use crate::shared::format::percent;
use crate::shared::platform::worker::Work;

pub fn house_edge(work: &Work<Option<f64>>) -> Html {
    let words = match work.answer.flatten() {
        None if work.status.failed() => t!("edge-unavailable"),
        value => edge(value),
    };
    html! { <p class="edge">{words}</p> }
}

/// For a round of this value, or one that is still being worked out.
pub fn edge(value: Option<f64>) -> String {
    let figure = value.map_or_else(|| "…".into(), |it| percent(it.abs(), 2));
    t!("edge", yours = value > Some(0.0), edge = figure)
}

/// What a player would want to know before sitting down, in a line.
pub fn placard(rules: &Rules) -> String {
    let mut parts =
        vec![t!("tables-summary", decks = rules.decks, pays = payout_name(rules.natural))];
    if !rules.is_ordinary() {
        parts.insert(0, variant_words::motto(rules.variant));
    }
    let notable = [
        (Rule::Soft17, rules.hits_soft_17),
        (Rule::HoleCard, !rules.hole_card),
        (Rule::Doubling, rules.doubling != Doubling::AnyTwo),
        (Rule::MaxHands, !rules.offers(Move::Split)),
        (Rule::Surrender, rules.surrender),
    ];
    for (rule, is_notable) in notable {
        if is_notable {
            parts.push(t!("tables-rule", rule = rule.name(), doubling = rules.doubling as u8));
        }
    }
    parts.extend(further_rules(rules));
    parts.join(" · ")
}

/// Every rule that bears on play, in a line.
pub fn rules_summary(rules: &Rules) -> String {
    let is_usual =
        |rule: &Rule| !rule.is_further() && (*rule != Rule::HoleCard || !rules.original_bets_only);
    let shown = Rule::ALL
        .iter()
        .copied()
        .filter(|it| is_usual(it) && !rules.variant.fixes(*it) && obstacle(*it, rules).is_none());
    let parts =
        shown.map(|rule| format!("{}: {}", rule_name(rule), value_name(rule, &rules.get(rule))));
    parts.chain(further_rules(rules)).collect::<Vec<_>>().join(" · ")
}

/// Why a rule can mean nothing beside the others.
pub fn obstacle(rule: Rule, rules: &Rules) -> Option<String> {
    use Rule::{DoubleAfterSplit, DoubleCards, MaxAceHands, SplitAces, Surrender};
    let requirements: [(&str, bool, &[Rule]); 4] = [
        ("double", rules.offers(Move::Double), &[DoubleAfterSplit, DoubleCards]),
        ("split", rules.offers(Move::Split), &[DoubleAfterSplit, SplitAces, MaxAceHands]),
        ("resplit", rules.max_hands >= 3, &[MaxAceHands]),
        ("hole", rules.hole_card, &[Surrender]),
    ];
    let (needs, ..) =
        requirements.into_iter().find(|(_, is_met, of)| !is_met && of.contains(&rule))?;
    Some(t!("rule-needs", needs = needs))
}

pub fn rule_name(rule: Rule) -> String {
    t!("rule-name", rule = rule.name())
}

pub fn value_name(rule: Rule, value: &str) -> String {
    let choice = rule.choices().iter().position(|it| *it == value).unwrap_or_default();
    let number: u8 = value.parse().unwrap_or_default();
    match rule {
        Rule::Decks | Rule::Natural | Rule::MinBet | Rule::MaxBet => value.to_owned(),
        Rule::Variant => variant_name(Variant::ALL[choice]).text(),
        Rule::Soft17 => t!("rule-soft17", hits = choice == 1),
        Rule::Doubling => t!("rule-double", choice = choice),
        Rule::MaxHands => t!("rule-hands", hands = number),
        Rule::MaxAceHands => t!("rule-aces", hands = number),
        Rule::HoleCard => t!("rule-hole", hole = value),
        Rule::ShuffleAt => t!("rule-shuffle", percent = number),
        Rule::EarlySurrender => t!("rule-early", early = value),
        Rule::Charlie => t!("rule-charlie", cards = number),
        Rule::DoubleAfterSplit
        | Rule::Surrender
        | Rule::Insurance
        | Rule::DoubleCards
        | Rule::SplitAces => {
            t!("yes-or-no", answer = choice == 1)
        }
    }
}
