//! What the counter's pages have in common.

use baize::blackjack::{Rule, Rules};
use baize_app::blackjack::counting::lab::plan::Plan;
use baize_app::blackjack::counting::lab::rungs::rungs;
use baize_app::blackjack::house::{self, rules_name};
use baize_app::blackjack::method::system_name;
use yew::prelude::*;

use crate::blackjack::casino::rule_words::{rule_name, value_name};
use crate::shared::text::Translate;
use crate::shared::widgets::button::{button, link};
use crate::shared::widgets::data::figures;
use crate::shared::widgets::{group, maybe, text};

const PAGES: [(&str, &str); 3] = [
    ("indices", "#/blackjack/indices"),
    ("lab", "#/blackjack/lab"),
    ("count", "#/blackjack/count"),
];

pub fn progress(done: f64) -> Html {
    let value = ((1000.0 * done) as u32).to_string();
    html! { <progress aria-label={t!("working")} max="1000" {value} /> }
}

/// Each bet of a plan that has them written out, under its counts.
pub fn ramp(plan: &Plan) -> Html {
    let rungs = rungs(plan, plan.bets.as_deref().unwrap_or_default());
    figures("rungs", rungs.into_iter().map(|[counts, stake]| (counts.text(), stake.text())))
}

pub fn plan_name(plan: &Plan) -> String {
    if plan.name.is_empty() { plan_game(plan) } else { plan.name.clone() }
}

/// Rules that have no name go by their decks and their payout.
pub fn table_name(rules: Rules) -> String {
    match Rules::named().any(|it| it.1.without_limits() == rules.without_limits()) {
        true => rules_name(rules.without_limits()).text(),
        false => t!("tables-summary", decks = rules.decks, pays = rules.get(Rule::Natural)),
    }
}

pub fn plan_game(plan: &Plan) -> String {
    format!("{} · {}", table_name(plan.rules), system_name(&plan.method.system).text())
}

/// Those of the rules of play that are not the same at all these tables.
pub fn differences(tables: &[Rules]) -> Vec<Rule> {
    let differs = |&rule: &Rule| {
        tables
            .windows(2)
            .any(|it| it[0].without_limits().get(rule) != it[1].without_limits().get(rule))
    };
    Rule::ALL.iter().copied().filter(differs).collect()
}

/// Says how a plan differs from the player's own table, if it does. `switch` takes them to that.
pub fn other_table(plan: &Plan, own: &Rules, switch: Option<Callback<()>>) -> Html {
    if plan.suits(own) {
        return Html::default();
    }
    let rule = |rule| {
        let [planned, own] = [&plan.rules, own].map(|it| value_name(rule, &it.get(rule)));
        t!("plans-other-rule", rule = rule_name(rule), planned = planned, own = own)
    };
    let limits = (!plan.is_within_limits(own))
        .then(|| t!("plans-other-limits", limits = house::limits(own)));
    let lines = differences(&[plan.rules, *own]).into_iter().map(rule).chain(limits);
    let lines = group("ul", "", lines.map(|it| text("li", "", it)));
    let words = [text("strong", "", t!("plans-other-table")), lines];
    let switch = switch.map(|it| button(t!("plans-use-table"), it).view());
    group("div", "mismatch", [group("div", "differences", words), maybe(switch)])
}

/// The ways to the other pages, and a word of caution.
pub fn foot(here: &str) -> Html {
    let others = PAGES.into_iter().filter(|it| it.0 != here);
    let links =
        others.map(|(page, address)| link("button", address, t!("page-title", page = page)));
    let parts = [group("div", "actions", links), text("p", "quiet", t!("count-caution"))];
    group("div", "stack tight workshop-foot screen-only", parts)
}
