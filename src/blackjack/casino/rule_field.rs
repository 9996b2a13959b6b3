//! The choice of one rule, with what its other choices would do to the house edge.

use baize::blackjack::{Rule, Rules};
use baize_app::blackjack::casino::jobs::ValueTables;
use yew::prelude::*;

use super::rule_words::{obstacle, rule_name, value_name};
use crate::shared::platform::intl::signed;
use crate::shared::platform::worker::use_job;
use crate::shared::widgets::{form, group, text};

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
    let (choices, current) = (rule.choices(), rules.get(rule));
    let tables = || ValueTables(choices.iter().map(|value| changed(rules, rule, value)).collect());
    let work = use_job(is_priced.then(tables));
    if let Some(reason) = obstacle {
        return group(
            "div",
            "rule closed",
            [text("span", "", rule_name(rule)), " ".into(), text("p", "quiet", reason)],
        );
    }
    let chosen = choices.iter().position(|it| *it == current).unwrap_or_default();
    let price = |(place, value): (usize, &&str)| {
        let added = work.answer.as_ref().map(|values| 100.0 * (values[chosen] - values[place]));
        let class = added
            .filter(|it| it.abs() >= 0.005)
            .map_or("", |it| if it > 0.0 { "dearer" } else { "cheaper" });
        let figure = text("b", class, added.map_or_else(|| "…".into(), |it| signed(it, 2)));
        group("li", "", [format!("{}: ", value_name(rule, value)).into(), figure])
    };
    let others = choices.iter().enumerate().filter(|it| it.0 != chosen);
    let prices = (is_priced && !work.status.failed())
        .then(|| group("ul", "prices quiet", others.map(price)));
    group("div", "rule", [field(rule, rules, change.clone())].into_iter().chain(prices))
}

pub fn field(rule: Rule, rules: Rules, change: Callback<Rules>) -> Html {
    let current = rules.get(rule);
    let mut values: Vec<String> = rule.choices().iter().map(|&value| value.into()).collect();
    let chosen = values.iter().position(|value| *value == current).unwrap_or_else(|| {
        values.push(current);
        values.len() - 1
    });
    let names = values.iter().map(|value| value_name(rule, value)).collect();
    let choose = change.reform(move |place: usize| changed(rules, rule, &values[place]));
    form::select(rule_name(rule), names, chosen, choose)
}

fn changed(rules: Rules, rule: Rule, value: &str) -> Rules {
    let mut options = rules.options();
    options.set(rule, value).and_then(|()| Rules::new(options)).unwrap_or(rules)
}
