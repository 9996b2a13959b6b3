//! The choice of a table: by name, or rule by rule.

use std::cell::Cell;

use baize::blackjack::{Rule, Rules, SideBet};
use baize_app::blackjack::casino::own_tables::{OwnTable, OwnTables};
use baize_app::blackjack::casino::rules_draft::{LIMITS, RulesDraft};
use baize_app::blackjack::house_rules::{self, HouseRules};
use baize_app::blackjack::odds::ValueRound;
use baize_app::blackjack::table::side_bets::side_name;
use baize_app::shared::keeping::Keeping;

use super::named_tables::{self, keeper};
use super::rule_words::rule_name;
use super::{price, rule_field};
use crate::blackjack::table::lettering::further_rules;
use crate::prelude::*;
use crate::shared::platform::storage;
use crate::shared::widgets::keeping::{self, use_keeping};

thread_local! {
    /// The table in force and the changes to it, while the player is off at the chart.
    static LEFT_AT: Cell<Option<(HouseRules, RulesDraft)>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub house: HouseRules,
    /// Absent while the rules cannot change.
    pub apply: Option<Callback<HouseRules>>,
    pub note: AttrValue,
    /// Whether it is the table's own, which has side bets.
    #[prop_or_default]
    pub at_table: bool,
    /// What whoever shared the table calls it.
    #[prop_or_default]
    pub name: String,
}

#[component]
pub fn RulesDialog(props: &Props) -> Html {
    let shell = use_shell();
    let close = shell.close_panel();
    let left_at = use_ref(|| LEFT_AT.take());
    let opened = use_memo(props.house, |_| as_it_stands(props));
    let in_force = opened.house;
    let resumed = left_at.as_ref().clone().filter(|it| it.0 == in_force).map(|it| it.1);
    let is_resumed = resumed.is_some();
    let draft =
        use_local_state_of(in_force, |_| resumed.unwrap_or_else(|| RulesDraft::clone(&opened)));
    let checked = draft.checked();
    let house = *checked.as_ref().unwrap_or(&draft.house);
    let job = |rules: Rules| Some(ValueRound::from_full_shoe(rules.without_limits()));
    let value = use_job(job(house.rules));
    let value_in_force = use_job(job(in_force.rules)).answer.flatten();
    use_keeping(&draft.keeping);

    let confirm = match &props.apply {
        Some(apply) if checked.is_ok() => {
            let apply = apply.clone();
            let name = draft.keeping.name.clone();
            let press = Callback::from(move |()| {
                if house != in_force {
                    apply.emit(house);
                }
                storage::with(|storage| OwnTables::prefer(storage, &name, house));
            });
            button(t!("apply"), press).then(&close)
        }
        _ => button(t!("apply"), Callback::noop()).enabled(false),
    };
    let note = html! {
        <div class="price" aria-live="polite">
            if let Err(fault) = &checked {
                {form::error(Some(fault.text()))}
            } else {
                {price::edge(&value, value_in_force)}
                if props.apply.is_none() {
                    <p class="quiet">{props.note.clone()}</p>
                } else if is_resumed && house != in_force {
                    <p>{t!("rules-unapplied")}</p>
                } else {
                    {price::hourly(&house.rules, &value)}
                }
            }
        </div>
    };
    // Changes made rule by rule outlast a look at the chart. A named table is one tap away anyhow.
    let edited = RulesDraft::clone(&draft);
    let remember = Callback::from(move |_| {
        let own = storage::with(OwnTables::load).tables;
        let is_named = house.rules.name().is_some() && house.offered == in_force.offered
            || own.iter().any(|table| table.house == house);
        LEFT_AT.set((!is_named).then(|| (in_force, edited.clone())));
    });
    let chart = format!("#/blackjack/strategy?{}", house_rules::parameters(house.rules));
    let keeping = keeping::view(&draft.keeping, checked.clone().ok(), &keeper(&draft));
    let content = html! {
        <div class="rules">
            <div class="rules-lead">
                <p class="quiet">if props.apply.is_some() { {props.note.clone()} }</p>
                <a class="button" href={chart} onclick={remember}>{t!("rules-chart")}</a>
            </div>
            {named_tables::list(&draft, checked.ok(), &opened)}
            {fields(&draft, in_force)}
            if props.at_table {
                {side_bets(&draft, in_force)}
            }
            {fold(t!("tables-keeping"), !props.name.is_empty(), keeping)}
        </div>
    };
    dialog(t!("rules"), close, content, vec![note, confirm.primary().view()])
}

/// The table in force, under its name if it is a shared one or one of the player's own.
fn as_it_stands(props: &Props) -> RulesDraft {
    let own = storage::with(OwnTables::load).tables;
    let is_in_force = |it: &&OwnTable| {
        it.house.rules == props.house.rules
            && (!props.at_table || it.house.offered == props.house.offered)
            && (props.name.is_empty() || it.name == props.name)
    };
    let unsaved =
        || RulesDraft { keeping: Keeping::named(&props.name), ..RulesDraft::of(props.house) };
    own.iter().find(is_in_force).map_or_else(unsaved, RulesDraft::of_own)
}

/// The usual rules, and then the rarer ones, which are folded away unless one is in force.
fn fields(draft: &LocalState<RulesDraft>, in_force: HouseRules) -> Html {
    let rules = draft.house.rules;
    let change = draft.edit(|draft, rules| draft.house.rules = rules);
    let rule_fields = |are_rarer: bool| {
        let is_listed = |rule: &&Rule| {
            let has_own_place = LIMITS.contains(rule) || **rule == Rule::Variant;
            rule.is_further() == are_rarer && !has_own_place && !rules.variant.fixes(**rule)
        };
        html! {
            for &rule in Rule::ALL.iter().filter(is_listed) {
                {rule_field::view(rule, rules, &change)}
            }
        }
    };
    let limit = |index: usize| {
        let set = draft.edit(move |draft, text| draft.typed[index] = Some(text));
        let name = rule_name(LIMITS[index]);
        form::entry(name, &draft.limit(index), "numeric", set, &Callback::noop())
    };
    let has_rarer = !further_rules(&in_force.rules.without_limits()).is_empty();
    html! {
        <div>
            <h3>{t!("rules-custom")}</h3>
            {rule_field::view(Rule::Variant, rules, &change)}
            {rule_fields(false)}
            {limit(0)}
            {limit(1)}
            if rules.is_ordinary() {
                {fold(t!("rules-rarer"), has_rarer, rule_fields(true))}
            }
        </div>
    }
}

fn side_bets(draft: &LocalState<RulesDraft>, in_force: HouseRules) -> Html {
    let switch = |side: SideBet| {
        let set = draft.edit(move |draft, on| draft.house.offered[side as usize] = on);
        form::switch(side_name(side).text(), draft.house.offered[side as usize], set)
    };
    let content = html! {
        <>
            for &side in SideBet::ALL {
                <div class="rule">
                    {switch(side)}
                    <p class="quiet">{t!("side-about", side = side.name())}</p>
                </div>
            }
            <p class="quiet note">{t!("sides-warning")}</p>
        </>
    };
    fold(t!("sides"), in_force.offered.contains(&true), content)
}
