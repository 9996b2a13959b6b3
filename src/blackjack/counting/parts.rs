//! What the counting pages have in common.

use baize::blackjack::Rule;
use baize_app::blackjack::count_words;
use baize_app::blackjack::counting::plan::Plan;
use baize_app::blackjack::counting::{ramp, systems};
use baize_app::blackjack::house_rules::{self, rules_name};

use crate::blackjack::casino::rule_words::{obstacle, rule_name, value_name};
use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::use_table_rules;

pub fn progress(done: f64) -> Html {
    let value = ((1000.0 * done) as u32).to_string();
    html! { <progress aria-label={t!("working")} max="1000" {value} /> }
}

/// A system's tags, and where its count starts with so many decks.
pub fn system(system: &System, decks: u8) -> Html {
    html! {
        <>
            <dl class="tags">
                for (cards, tag) in count_words::tags(system) {
                    <div class={classes!((tag > 0).then_some("up"), (tag < 0).then_some("down"))}>
                        <dt>{cards}</dt>
                        <dd>{points_of(tag).text()}</dd>
                    </div>
                }
            </dl>
            <p>{systems::description(system, decks).text()}</p>
        </>
    }
}

/// Each bet of a plan that has them written out, under its counts.
pub fn ramp(plan: &Plan) -> Html {
    figures(
        "ramp",
        ramp::summary(plan).into_iter().map(|(counts, stake)| (counts.text(), stake.text())),
    )
}

pub fn plan_name(plan: &Plan) -> String {
    if plan.name.is_empty() { plan_game(plan) } else { plan.name.clone() }
}

/// Rules that have no name go by their decks and their payout.
pub fn table_name(rules: Rules) -> String {
    let game = rules.without_limits();
    if Rules::named().any(|(_, preset)| preset.without_limits() == game) {
        rules_name(game).text()
    } else {
        t!("tables-summary", decks = rules.decks, pays = rules.get(Rule::Natural))
    }
}

pub fn plan_game(plan: &Plan) -> String {
    format!("{} · {}", table_name(plan.rules), system_name(&plan.method.system).text())
}

/// The rules that bear on play, one to a line, folded away.
pub fn rules_list(rules: &Rules) -> Html {
    // A rarer rule's first choice is to go without it.
    let is_in_force =
        |rule: Rule| !rule.is_further() || rule.choices().first() != Some(&&*rules.get(rule));
    let is_listed = |&rule: &Rule| {
        !matches!(rule, Rule::MinBet | Rule::MaxBet)
            && is_in_force(rule)
            && obstacle(rule, rules).is_none()
    };
    let line = |rule| (rule_name(rule), value_name(rule, &rules.get(rule)));
    let limits = (*rules != rules.without_limits())
        .then(|| (t!("plans-limits"), house_rules::limits(rules).text()));
    let lines = Rule::ALL.iter().copied().filter(is_listed).map(line).chain(limits);
    fold(t!("plans-rules"), false, figures("rules-list", lines))
}

/// Those of the rules of play that are not the same at all these tables.
pub fn differences(tables: &[Rules]) -> Vec<Rule> {
    let differs = |&rule: &Rule| {
        let value = |rules: Rules| rules.without_limits().get(rule);
        tables.windows(2).any(|pair| value(pair[0]) != value(pair[1]))
    };
    Rule::ALL.iter().copied().filter(differs).collect()
}

/// Says how a plan differs from the player's own table, if it does. `switch` takes them to that.
pub fn other_table(plan: &Plan, own: &Rules, switch: Option<Callback<()>>) -> Html {
    if plan.suits(own) {
        return Html::default();
    }
    let difference = |rule| {
        let [planned, own] = [&plan.rules, own].map(|rules| value_name(rule, &rules.get(rule)));
        t!("plans-other-rule", rule = rule_name(rule), planned = planned, own = own)
    };
    html! {
        <div class="mismatch">
            <div class="differences">
                <strong>{t!("plans-other-table")}</strong>
                <ul>
                    for rule in differences(&[plan.rules, *own]) {
                        <li>{difference(rule)}</li>
                    }
                    if !plan.is_within_limits(own) {
                        <li>{t!("plans-other-limits", limits = house_rules::limits(own))}</li>
                    }
                </ul>
            </div>
            if let Some(switch) = switch {
                {button(t!("plans-use-table"), switch).view()}
            }
        </div>
    }
}

/// Says why the page is not about the player's own table, if that deals another game.
#[hook]
pub fn use_declined() -> Html {
    let rules = use_table_rules();
    html! {
        if let Err(reason) = house_rules::check_countable(&rules) {
            <p class="mismatch screen-only">
                {t!("count-instead", reason = reason, table = rules_name(Rules::default()))}
            </p>
        }
    }
}

/// Links to the other counting pages, and a word of caution.
pub fn footer(here: &str) -> Html {
    html! {
        <div class="stack tight counting-footer screen-only">
            <div class="actions">
                for page in ["indices", "lab", "count"].into_iter().filter(|&page| page != here) {
                    {link("button", format!("#/blackjack/{page}"), t!("page-title", page = page))}
                }
            </div>
            <p class="quiet">{t!("count-caution")}</p>
        </div>
    }
}
