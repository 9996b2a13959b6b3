//! Tables with names, as cards to choose from: the presets and the player's own.

use baize::blackjack::{Rule, Rules};
use baize_app::blackjack::casino::own_tables::{OwnTable, OwnTables};
use baize_app::blackjack::casino::rules_draft::RulesDraft;
use baize_app::blackjack::house_rules::{self, HouseRules, ROUNDS_AN_HOUR};
use baize_app::blackjack::odds::ValueTables;
use baize_app::shared::message::number;

use super::forget_button;
use super::rule_words::edge;
use crate::blackjack::table::lettering::further_rules;
use crate::prelude::*;
use crate::shared::platform::{focus, storage};

/// The name of the preset with these rules, or else of one of the player's own tables.
pub fn table_name(rules: Rules) -> String {
    if rules.name().is_none() {
        let own = storage::with(OwnTables::load).tables;
        if let Some(table) = own.into_iter().find(|table| table.house.rules == rules) {
            return table.name;
        }
    }
    house_rules::rules_name(rules).text()
}

/// The cards for `current`, which is none while it makes no table.
#[hook]
pub fn use_cards(draft: &LocalState<RulesDraft>, current: Option<HouseRules>) -> Html {
    use_redraw_on(storage::CHANGED);
    let own = storage::with(OwnTables::load).tables;
    let preset_values = use_job(Some(ValueTables(Rules::named().map(|it| it.1).collect()))).answer;
    let own_values =
        use_job(Some(ValueTables(own.iter().map(|it| it.house.rules).collect()))).answer;
    let value = |values: &Option<Vec<f64>>, index: usize| values.as_ref().map(|it| it[index]);
    let is_own = own.iter().any(|table| Some(table.house) == current && table.name == draft.name);

    let mut presets = Vec::new();
    // The presets that have limits are those of real places.
    let mut places = Vec::new();
    for (index, (name, rules)) in Rules::named().enumerate() {
        let card = form::option_with(
            house_rules::rules_name(rules).text(),
            t!("preset-summary", preset = name),
            figures(&rules, value(&preset_values, index)),
            !is_own && current.is_some_and(|current| current.rules == rules),
            draft.edit(move |draft, ()| {
                *draft = RulesDraft::of(HouseRules { rules, ..draft.house })
            }),
        );
        if rules.max_bet.is_some() { places.push(card) } else { presets.push(card) }
    }
    let own_cards = own.iter().enumerate().map(|(index, table)| {
        own_card(draft, table, value(&own_values, index), is_own && table.name == draft.name)
    });
    html! {
        <div class="tables">
            if !own.is_empty() {
                {section(t!("tables-own"), own_cards.collect())}
            }
            {section(t!("presets"), presets)}
            {section(t!("tables-venues"), places)}
            <p class="quiet">{t!("tables-about", rounds = ROUNDS_AN_HOUR)}</p>
        </div>
    }
}

fn section(title: String, cards: Vec<Html>) -> Html {
    html! { <><h3>{title.clone()}</h3>{form::options(title, Html::from_iter(cards))}</> }
}

fn own_card(
    draft: &LocalState<RulesDraft>,
    table: &OwnTable,
    value: Option<f64>,
    is_chosen: bool,
) -> Html {
    let rules = table.house.rules;
    let mut about = further_rules(&rules.without_limits());
    about.insert(0, t!("tables-summary", decks = rules.decks, pays = rules.get(Rule::Natural)));
    let chosen = RulesDraft::of_own(table);
    let choose = draft.edit(move |draft, ()| *draft = chosen.clone());
    let figures = figures(&rules, value);
    let set_pressed = draft.edit(|draft, name| draft.forgetting = name);
    let forget = |name: String| storage::with(|storage| OwnTables::forget(storage, &name));
    html! {
        <div class="own-table">
            {form::option_with(table.name.clone(), about.join(" · "), figures, is_chosen, choose)}
            {forget_button::view(&table.name, &draft.forgetting, set_pressed, forget.into())}
        </div>
    }
}

fn figures(rules: &Rules, value: Option<f64>) -> Html {
    let win = value.map(|value| house_rules::hourly_win(rules, value));
    let chips = win.map_or(Message::Plain("…".into()), |win| number(win.abs(), 2));
    let bet = house_rules::usual_bet(rules);
    let hourly = t!("tables-hourly", wins = win > Some(0.0), chips = chips, bet = bet);
    html! {
        <span class="table-figures">
            {" "}<b>{edge(value)}</b>{" "}<span class="quiet">{hourly}</span>
        </span>
    }
}

/// Names the table, to keep it or to pass it on.
pub fn keeping(draft: &LocalState<RulesDraft>, current: Option<HouseRules>) -> Html {
    let keep = draft.edit(|draft, replaces| storage::with(|storage| draft.keep(storage, replaces)));
    let replace = keep.reform(|()| true);
    let keep = keep.reform(|()| false);
    let share = draft.edit(|draft, ()| draft.share());
    let rename = draft.edit(RulesDraft::rename);
    let own = storage::with(OwnTables::load).tables;
    let namesake = own.iter().find(|table| table.name == draft.name);
    // The button goes once it is pressed.
    let refocus = Callback::from(|()| focus::give(".dialog-body"));
    html! {
        <div class="stack tight keeping">
            {form::entry(t!("tables-name"), &draft.name, "text", rename, &keep)}
            <div class="actions fill">
                {button(t!("tables-keep"), keep).view()}
                {button(t!("tables-share"), share).view()}
            </div>
            <p class="quiet" role="status">
                if namesake.is_some_and(|table| Some(table.house) == current) {
                    {t!("tables-kept")}
                }
            </p>
            {form::error(draft.refusal.as_ref().map(Message::text))}
            if draft.refusal.is_some() && current.is_some() && namesake.is_some() {
                {button(t!("tables-replace"), replace).then(&refocus).view()}
            }
            if let Some(link) = draft.link() {
                {form::share(&link)}
            }
        </div>
    }
}
