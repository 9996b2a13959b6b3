//! Tables with names, as one list to choose from: the player's own, and then the presets.

use baize::blackjack::Rules;
use baize_app::blackjack::casino::own_tables::OwnTables;
use baize_app::blackjack::casino::rules_draft::RulesDraft;
use baize_app::blackjack::house_rules::{self, HouseRules, ROUNDS_AN_HOUR};

use super::forget_button;
use super::rule_words::placard;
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

/// `chosen` is none while the draft makes no table. `opened` is the table in force.
pub fn list(
    draft: &LocalState<RulesDraft>,
    chosen: Option<HouseRules>,
    opened: &RulesDraft,
) -> Html {
    let own = storage::with(OwnTables::load).tables;
    let own_named = |name: &str, house: Option<HouseRules>| {
        own.iter().find(|table| table.name == name && Some(table.house) == house)
    };
    let own_chosen = own_named(&draft.name, chosen);
    let own_in_force = opened.own.as_ref().and_then(|name| own_named(name, Some(opened.house)));
    let in_force = opened.house.rules;

    let own_rows = own.iter().map(|table| {
        let picked = RulesDraft::of_own(table);
        let choose = draft.edit(move |draft, ()| *draft = picked.clone());
        let set_pressed = draft.edit(|draft, name| draft.forgetting = name);
        let forget = |name: String| storage::with(|storage| OwnTables::forget(storage, &name));
        let [is_chosen, is_in_force] = [own_chosen, own_in_force].map(|it| it == Some(table));
        html! {
            <div class="own-table">
                {row(table.name.clone(), &table.house.rules, is_chosen, is_in_force, choose)}
                {forget_button::view(&table.name, &draft.forgetting, set_pressed, forget.into())}
            </div>
        }
    });
    // A table in force that has no name is listed too, as the way back to it.
    let unnamed = (own_in_force.is_none() && in_force.name().is_none()).then_some(in_force);
    let other_rows = unnamed.into_iter().chain(Rules::named().map(|it| it.1)).map(|rules| {
        let choose = draft
            .edit(move |draft, ()| *draft = RulesDraft::of(HouseRules { rules, ..draft.house }));
        let name = t!("preset-name", preset = rules.name().unwrap_or("custom"));
        let is_chosen = own_chosen.is_none() && chosen.is_some_and(|it| it.rules == rules);
        row(name, &rules, is_chosen, own_in_force.is_none() && rules == in_force, choose)
    });
    html! {
        <div class="tables">
            {form::options(t!("tables"), own_rows.chain(other_rows).collect())}
            <p class="quiet">{t!("tables-about", rounds = ROUNDS_AN_HOUR)}</p>
        </div>
    }
}

fn row(
    name: String,
    rules: &Rules,
    is_chosen: bool,
    is_in_force: bool,
    choose: Callback<()>,
) -> Html {
    let mark = html! { if is_in_force { {" "}<em>{t!("tables-in-force")}</em> } };
    form::option_with(name, placard(rules), mark, is_chosen, choose)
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
