//! Tables with names, as cards to choose from: the presets, the venues and the player's own.

use baize::blackjack::{Rule, Rules};
use baize_app::blackjack::casino::editing::Editing;
use baize_app::blackjack::casino::jobs::ValueTables;
use baize_app::blackjack::casino::own_tables::OwnTables;
use baize_app::blackjack::house::{self, House, ROUNDS_AN_HOUR};
use baize_app::shared::message::{Message, number};
use yew::prelude::*;

use super::forgetting;
use super::rule_words::{edge, further_rules};
use crate::shared::hooks::{Draft, use_redraw_on};
use crate::shared::platform::worker::use_job;
use crate::shared::platform::{focus, storage};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, form, group, maybe, text};

/// The name of a preset or a venue with these rules, or else of one of the player's own tables.
pub fn table_name(rules: Rules) -> String {
    let own = rules.name().is_none().then(|| storage::with(OwnTables::load).tables);
    let own = own.into_iter().flatten().find(|it| it.house.rules == rules);
    own.map_or_else(|| house::rules_name(rules).text(), |it| it.name)
}

/// The cards for `current`, which is none while it makes no table.
#[hook]
pub fn use_cards(draft: &Draft<Editing>, current: Option<House>) -> Html {
    use_redraw_on(storage::CHANGED);
    let own = storage::with(OwnTables::load).tables;
    let named = use_job(Some(ValueTables(Rules::named().map(|it| it.1).collect()))).answer;
    let owned = use_job(Some(ValueTables(own.iter().map(|it| it.house.rules).collect()))).answer;
    let value = |values: &Option<Vec<f64>>, place: usize| values.as_ref().map(|it| it[place]);
    let is_own = own.iter().any(|it| Some(it.house) == current && it.name == draft.name);

    let mut presets = Vec::new();
    for (place, (name, rules)) in Rules::named().enumerate() {
        let choose = draft.edit(move |it, ()| *it = Editing::of(House { rules, ..it.house }));
        let (is_chosen, about) =
            (current.is_some_and(|it| it.rules == rules), t!("preset-summary", preset = name));
        let name = house::rules_name(rules).text();
        presets.push(form::option_with(
            name,
            about,
            figures(&rules, value(&named, place)),
            is_chosen && !is_own,
            choose,
        ));
    }
    let venues =
        presets.split_off(Rules::named().filter(|(_, rules)| rules.max_bet.is_none()).count());
    let cards = own.iter().enumerate().map(|(place, table)| {
        let (kept, rules) = (table.clone(), table.house.rules);
        let choose = draft.edit(move |it, ()| *it = Editing::of_own(&kept));
        let doom = draft.edit(|it, name| it.forgetting = name);
        let forget = |name: String| storage::with(|storage| OwnTables::forget(storage, &name));
        let forget = forgetting::view(&table.name, &draft.forgetting, doom, forget.into());
        let lead = t!("tables-summary", decks = rules.decks, pays = rules.get(Rule::Natural));
        let about =
            [lead].into_iter().chain(further_rules(&rules.without_limits())).collect::<Vec<_>>();
        let is_chosen = is_own && table.name == draft.name;
        let card = form::option_with(
            table.name.clone(),
            about.join(" · "),
            figures(&rules, value(&owned, place)),
            is_chosen,
            choose,
        );
        group("div", "own-table", [card, forget])
    });
    let section = |title: String, cards: Html| {
        [text("h3", "", title.clone()), form::options(title, cards)].together()
    };
    let parts = [
        maybe((!own.is_empty()).then(|| section(t!("tables-own"), cards.together()))),
        section(t!("presets"), presets.together()),
        section(t!("tables-venues"), venues.together()),
        text("p", "quiet", t!("tables-about", rounds = ROUNDS_AN_HOUR)),
    ];
    group("div", "tables", parts)
}

fn figures(rules: &Rules, value: Option<f64>) -> Html {
    let win = value.map(|it| house::hourly_win(rules, it));
    let chips = win.map_or(Message::Plain("…".into()), |it| number(it.abs(), 2));
    let hourly = t!("tables-hourly", wins = win > Some(0.0), chips = chips, bet = rules.min_bet);
    group(
        "span",
        "table-figures",
        [" ".into(), text("b", "", edge(value)), " ".into(), text("span", "quiet", hourly)],
    )
}

/// Names the table, to keep it or to pass it on.
pub fn keeping(draft: &Draft<Editing>, current: Option<House>) -> Html {
    let [keep, replace] = [false, true].map(|replaces| {
        draft.edit(move |it, ()| storage::with(|storage| it.keep(storage, replaces)))
    });
    let share = draft.edit(|it, ()| {
        it.refusal = it.checked().and(house::checked_name(&it.name)).err();
        it.is_shared = it.refusal.is_none();
    });
    let rename = draft.edit(|it, name| (it.name, it.refusal, it.is_kept) = (name, None, false));
    let own = storage::with(OwnTables::load).tables;
    let is_kept = own.iter().any(|it| Some(it.house) == current && it.name == draft.name);
    let is_taken =
        draft.refusal.is_some() && current.is_some() && own.iter().any(|it| it.name == draft.name);
    // The button goes once it is pressed.
    let refocus = Callback::from(|()| focus::give(".dialog-body"));
    let replace = is_taken.then(|| button(t!("tables-replace"), replace).then(&refocus).view());
    let link = current.filter(|_| draft.is_shared).zip(house::checked_name(&draft.name).ok());
    let actions =
        [button(t!("tables-keep"), keep.clone()).view(), button(t!("tables-share"), share).view()];
    let parts = [
        form::entry(t!("tables-name"), &draft.name, "text", rename, &keep),
        group("div", "actions fill", actions),
        html! { <p class="quiet" role="status">{is_kept.then(|| t!("tables-kept"))}</p> },
        form::error(draft.refusal.as_ref().map(Message::text)),
        maybe(replace),
        maybe(link.map(|(house, name)| form::share(&house.link(&name)))),
    ];
    group("div", "stack tight keeping", parts)
}
