//! The choice of one rule, with what its other choices would do to the house edge.

use baize::blackjack::{Rule, Rules};
use baize_app::blackjack::odds::ValueTables;

use super::rule_words::{obstacle, rule_name, value_name};
use crate::prelude::*;
use crate::shared::platform::intl::signed;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rule: Rule,
    pub rules: Rules,
    pub change: Callback<Rules>,
}

#[component]
pub fn RuleField(&Props { rule, rules, ref change }: &Props) -> Html {
    let obstacle = obstacle(rule, &rules);
    let is_priced = obstacle.is_none() && ![Rule::Insurance, Rule::ShuffleAt].contains(&rule);
    let choices = rule.choices();
    let current = rules.get(rule);
    let tables = || ValueTables(choices.iter().map(|value| changed(rules, rule, value)).collect());
    let work = use_job(is_priced.then(tables));
    if let Some(reason) = obstacle {
        return html! {
            <div class="rule closed">
                <span>{rule_name(rule)}</span>{" "}<p class="quiet">{reason}</p>
            </div>
        };
    }
    let chosen = choices.iter().position(|choice| *choice == current).unwrap_or_default();
    let added_edge =
        |index: usize| work.answer.as_ref().map(|values| 100.0 * (values[chosen] - values[index]));
    html! {
        <div class="rule">
            {field(rule, rules, change.clone())}
            if is_priced && !work.status.failed() {
                <ul class="prices quiet">
                    for index in (0..choices.len()).filter(|&index| index != chosen) {
                        {price(value_name(rule, choices[index]), added_edge(index))}
                    }
                </ul>
            }
        </div>
    }
}

/// A choice, and the points that it would add to the edge, once those are known.
fn price(name: String, added: Option<f64>) -> Html {
    let class = match added {
        Some(0.005..) => Some("dearer"),
        Some(..=-0.005) => Some("cheaper"),
        _ => None,
    };
    let figure = added.map_or_else(|| "…".into(), |added| signed(added, 2));
    html! { <li>{format!("{name}: ")}<b {class}>{figure}</b></li> }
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
