//! Tables with names, as one list to choose from: the player's own, and then the presets.

use baize::blackjack::{Rules, USUAL_PLAYERS, rounds_an_hour};
use baize_app::blackjack::casino::own_tables::OwnTables;
use baize_app::blackjack::casino::rules_draft::RulesDraft;
use baize_app::blackjack::house_rules::{self, HouseRules};
use baize_app::shared::keeping::Action;

use super::rule_words::placard;
use crate::prelude::*;
use crate::shared::platform::storage;
use crate::shared::widgets::keeping;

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
    let own_chosen = own_named(&draft.keeping.name, chosen);
    let own_in_force =
        opened.keeping.own.as_ref().and_then(|name| own_named(name, Some(opened.house)));
    let in_force = opened.house.rules;

    let own_rows = own.iter().map(|table| {
        let picked = RulesDraft::of_own(table);
        let choose = draft.edit(move |draft, ()| *draft = picked.clone());
        let [is_chosen, is_in_force] = [own_chosen, own_in_force].map(|it| it == Some(table));
        let option = row(table.name.clone(), &table.house.rules, is_chosen, is_in_force, choose);
        keeping::own_row::<HouseRules>(&table.name, option, &draft.keeping, &keeper(draft))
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
            <p class="quiet">{t!("tables-about", rounds = rounds_an_hour(USUAL_PLAYERS))}</p>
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

pub fn keeper(draft: &LocalState<RulesDraft>) -> Callback<Action> {
    draft.edit(|draft, action| storage::with(|storage| draft.keep(action, storage)))
}
