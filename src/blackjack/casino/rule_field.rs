//! The choice of one rule.

use baize::blackjack::{Rule, Rules};

use super::rule_words::{obstacle, rule_name, value_name};
use crate::prelude::*;

/// The rule's field, or why the other rules leave no choice.
pub fn view(rule: Rule, rules: Rules, change: &Callback<Rules>) -> Html {
    let Some(reason) = obstacle(rule, &rules) else { return field(rule, rules, change.clone()) };
    html! {
        <div class="rule closed">
            <span>{rule_name(rule)}</span>{" "}<p class="quiet">{reason}</p>
        </div>
    }
}

pub fn field(rule: Rule, rules: Rules, change: Callback<Rules>) -> Html {
    let current = rules.get(rule);
    let mut values: Vec<String> = rule.choices().iter().map(|&value| value.into()).collect();
    let chosen = values.iter().position(|value| *value == current).unwrap_or_else(|| {
        values.push(current);
        values.len() - 1
    });
    let names = values.iter().map(|value| value_name(rule, value)).collect();
    let choose = change.reform(move |index: usize| changed(rules, rule, &values[index]));
    form::select(rule_name(rule), names, chosen, choose)
}

fn changed(rules: Rules, rule: Rule, value: &str) -> Rules {
    let mut options = rules.options();
    options.set(rule, value).and_then(|()| Rules::new(options)).unwrap_or(rules)
}
