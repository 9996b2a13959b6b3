//! The choice of a table: by name, or rule by rule.

use std::cell::Cell;

use baize::blackjack::{Rule, SideBet};
use baize_app::blackjack::casino::editing::{Editing, LIMITS};
use baize_app::blackjack::casino::jobs::ValueRound;
use baize_app::blackjack::casino::own_tables::{OwnTable, OwnTables};
use baize_app::blackjack::house::{self, House};
use baize_app::blackjack::table::side_bets::side_name;
use yew::prelude::*;

use super::named_tables::{keeping, use_cards};
use super::rule_field::RuleField;
use super::rule_words::{further_rules, house_edge, rule_name};
use crate::shared::hooks::{Draft, use_draft_of, use_when};
use crate::shared::platform::worker::use_job;
use crate::shared::platform::{focus, storage};
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{Together, fold, form, group, maybe, text};

thread_local! {
    /// The table in force and the changes to it, while the player is off at the chart.
    static LEFT_AT: Cell<Option<(House, Editing)>> = const { Cell::new(None) };
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub house: House,
    /// Absent while the rules cannot change.
    pub apply: Option<Callback<House>>,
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
    let room = use_room();
    let close = room.close_panel();
    let left_at = use_memo((), |()| LEFT_AT.take());
    let opened = use_memo(props.house, |_| as_it_stands(props));
    let in_force = opened.house;
    let resumed = left_at.as_ref().clone().filter(|it| it.0 == in_force).map(|it| it.1);
    let is_resumed = resumed.is_some();
    let draft = use_draft_of(in_force, |_| resumed.unwrap_or_else(|| Editing::clone(&opened)));
    let checked = draft.checked();
    let house = *checked.as_ref().unwrap_or(&draft.house);
    let edge = house_edge(&use_job(Some(ValueRound::from_full_shoe(house.rules.without_limits()))));
    let cards = use_cards(&draft, checked.clone().ok());

    // The answer stands below the field, which may be the last thing in view.
    use_when(
        draft.is_kept || draft.refusal.is_some(),
        Callback::from(|()| focus::reveal(".keeping")),
    );
    use_when(draft.is_shared, Callback::from(|()| focus::reveal(".share input")));

    let (apply, name) = (props.apply.clone().filter(|_| checked.is_ok()), draft.name.clone());
    let apply_changes = apply.clone().filter(|_| house != in_force).unwrap_or_default();
    let apply_changes = apply_changes.reform(move |()| house);
    let prefer =
        Callback::from(move |()| storage::with(|storage| OwnTables::prefer(storage, &name, house)));
    let confirm = button(t!("apply"), apply_changes).primary();
    let confirm =
        if apply.is_some() { confirm.then(&prefer).then(&close) } else { confirm.enabled(false) };
    let note = match &checked {
        Ok(_) if is_resumed && house != in_force && apply.is_some() => {
            [edge, text("p", "", t!("rules-unapplied"))].together()
        }
        Ok(_) => [edge, text("p", "quiet", props.note.clone())].together(),
        Err(fault) => form::error(Some(fault.text())),
    };
    let actions = vec![html! { <div aria-live="polite">{note}</div> }, confirm.view()];
    // Changes made rule by rule outlast a look at the chart. A named table is one tap away anyhow.
    let editing = Editing::clone(&draft);
    let keep = Callback::from(move |_| {
        let own = storage::with(OwnTables::load).tables;
        let is_named = house.rules.name().is_some() && house.offered == in_force.offered
            || own.iter().any(|it| it.house == house);
        LEFT_AT.set((!is_named).then(|| (in_force, editing.clone())));
    });
    let chart = format!("#/blackjack/strategy?{}", house::parameters(house.rules));
    let content = [
        group(
            "div",
            "actions fill",
            [html! { <a class="button" href={chart} onclick={keep}>{t!("rules-chart")}</a> }],
        ),
        cards,
        fields(&draft, in_force),
        maybe(props.at_table.then(|| side_bets(&draft, in_force))),
        fold(t!("tables-keeping"), !props.name.is_empty(), keeping(&draft, checked.ok())),
    ];
    dialog(t!("rules"), close, group("div", "rules", content), actions)
}

/// The table in force, under its name if it is a shared one or one of the player's own.
fn as_it_stands(props: &Props) -> Editing {
    let own = storage::with(OwnTables::load).tables;
    let is_in_force = |it: &&OwnTable| {
        it.house.rules == props.house.rules
            && (!props.at_table || it.house.offered == props.house.offered)
            && (props.name.is_empty() || it.name == props.name)
    };
    let unsaved = || Editing { name: props.name.clone(), ..Editing::of(props.house) };
    own.iter().find(is_in_force).map_or_else(unsaved, Editing::of_own)
}

/// The usual rules, and then the rarer ones, which are folded away unless one is in force.
fn fields(draft: &Draft<Editing>, in_force: House) -> Html {
    let (rules, change) = (draft.house.rules, draft.edit(|it, rules| it.house.rules = rules));
    let some = |further: bool| {
        let listed =
            Rule::ALL.iter().filter(|it| it.is_further() == further && !LIMITS.contains(it));
        listed
            .map(|&rule| html! { <RuleField {rule} {rules} change={change.clone()} /> })
            .together()
    };
    let limits = [0, 1].map(|place| {
        let set = draft.edit(move |it, text| it.typed[place] = Some(text));
        form::entry(
            rule_name(LIMITS[place]),
            &draft.limit(place),
            "numeric",
            set,
            &Callback::noop(),
        )
    });
    let is_open = !further_rules(&in_force.rules.without_limits()).is_empty();
    let parts = [
        text("h3", "", t!("rules-custom")),
        text("p", "quiet", t!("rules-prices")),
        some(false),
        limits.together(),
        fold(t!("rules-rarer"), is_open, some(true)),
    ];
    group("div", "", parts)
}

fn side_bets(draft: &Draft<Editing>, in_force: House) -> Html {
    let switches = SideBet::ALL.iter().map(|&side| {
        let set = draft.edit(move |it, on| it.house.offered[side as usize] = on);
        let switch = form::switch(side_name(side).text(), draft.house.offered[side as usize], set);
        group("div", "rule", [switch, text("p", "quiet", t!("side-about", side = side.name()))])
    });
    let content = switches.chain([text("p", "quiet note", t!("sides-warning"))]);
    fold(t!("sides"), in_force.offered.contains(&true), content.together())
}
