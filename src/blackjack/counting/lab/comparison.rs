//! Keeping and sharing the plan, and the kept ones side by side.

use baize::blackjack::Rules;
use baize::blackjack::counting::System;
use baize_app::blackjack::counting::lab::bench::Bench;
use baize_app::blackjack::counting::lab::figures::Reading;
use baize_app::blackjack::counting::lab::plan::{Field, checked_name};
use baize_app::blackjack::counting::lab::plans::{Action, Plans, Study};
use baize_app::blackjack::counting::lab::rungs::rungs;
use baize_app::blackjack::counting::lab::systems::plays_name;
use baize_app::blackjack::house;
use baize_app::blackjack::method::distinct_name;
use baize_app::shared::cue::Cue;
use baize_app::shared::message::Message;
use yew::prelude::*;

use super::parts;
use crate::blackjack::casino::forgetting;
use crate::blackjack::casino::rule_words::{rule_name, value_name};
use crate::shared::format::count;
use crate::shared::handle::Handle;
use crate::shared::hooks::{Draft, use_draft_of};
use crate::shared::platform::intl::number;
use crate::shared::room::Room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, fold, form, group, maybe, panel, text, wrap};

#[derive(Clone, Default)]
pub struct Keeping {
    name: String,
    /// The plan whose button has been pressed once.
    forgetting: Option<String>,
}

#[hook]
pub fn use_keeping(name: String) -> Draft<Keeping> {
    use_draft_of(name, |name| Keeping { name: name.clone(), forgetting: None })
}

/// While the form has an error there is no plan to keep or share: the last sound one is out of sight.
pub fn keep(
    room: &Room,
    bench: &Draft<Bench>,
    plans: &Handle<Plans>,
    keeping: &Draft<Keeping>,
) -> Html {
    let name = checked_name(&keeping.name).unwrap_or_default();
    let (press, more) = match bench.error.clone() {
        Some(error) => {
            let words = text("p", "error", error.text());
            (room.tell.reform(move |()| Cue::Remark(error.clone())), words)
        }
        None => (
            plans.sends(Action::Keep(bench.study.clone(), keeping.name.clone())),
            fold(t!("plans-share"), false, form::share(&bench.study.link(name.clone()))),
        ),
    };
    let replaces = plans.kept.iter().any(|it| it.plan.name == name);
    let parts = [
        form::entry(
            t!("plans-name"),
            &keeping.name,
            "text",
            keeping.edit(|it, name| it.name = name),
            &press,
        ),
        button(t!("plans-keep", replaces = replaces), press).enabled(bench.error.is_none()).view(),
        more,
    ];
    panel(t!("plans-keeping"), group("div", "stack tight", parts))
}

/// Its name for each row, and its figure. The rules are those in which the plans differ.
fn facts(study: &Study, tables: &[Rules], systems: &[System]) -> Option<Vec<(String, String)>> {
    let (plan, reading) = (&study.plan, Reading::new(&study.plan, &study.edges()?));
    let rung = |[counts, stake]: [Message; 2]| format!("{}: {}", counts.text(), stake.text());
    let ramp = rungs(plan, &reading.bets).into_iter().map(rung).collect::<Vec<_>>().join("\n");
    let rules = parts::differences(tables).into_iter();
    let rules = rules.map(|it| (rule_name(it), value_name(it, &plan.rules.get(it))));
    let has_limits = tables.iter().any(|it| *it != it.without_limits());
    let limits = has_limits.then(|| (t!("plans-limits"), house::limits(&plan.rules).text()));
    let whole = |field: Field| (field.label().text(), number(plan.get(field) as f64, 0));
    let rest = [
        (t!("system"), distinct_name(&plan.method.system, systems).text()),
        (t!("indices-plays"), plays_name(&plan.method.plays()).text()),
        (t!("lab-players"), count(plan.players.into())),
        whole(Field::Bankroll),
        whole(Field::Least),
        whole(Field::Most),
        (t!("lab-bets"), ramp),
    ];
    let figures = reading.figures(plan).map(|it| (it.name.text(), it.value.text()));
    let game = (t!("plans-game"), parts::table_name(plan.rules));
    Some(figures.into_iter().chain([game]).chain(rules).chain(limits).chain(rest).collect())
}

/// All are figured for the trip and the risk of the plan in hand, so that they can be compared.
pub fn view(
    bench: &Draft<Bench>,
    plans: &Handle<Plans>,
    keeping: &Draft<Keeping>,
    open: &Callback<Study>,
) -> Html {
    let (tables, systems): (Vec<_>, Vec<_>) =
        plans.kept.iter().map(|it| (it.plan.rules, it.plan.method.system)).unzip();
    let column = |study: &Study| {
        let mut alike = study.clone();
        for field in [Field::Hours, Field::Risk] {
            alike.plan.numbers[field as usize] = bench.study.plan.get(field);
        }
        facts(&alike, &tables, &systems).unwrap_or_default()
    };
    let columns: Vec<_> = plans.kept.iter().map(column).collect();
    let Some(names) = columns.iter().max_by_key(|it| it.len()) else { return Html::default() };
    let row = |(place, (name, _)): (usize, &(String, String))| {
        let cells = columns
            .iter()
            .map(|it| text("td", "", it.get(place).map_or("–", |it| &it.1).to_owned()));
        group("tr", "", [text("th", "", name.clone()), cells.together()])
    };
    let actions = |study: &Study| {
        let (name, opened) = (&study.plan.name, study.clone());
        let open =
            button(t!("plans-open-named", name = name), open.reform(move |()| opened.clone()));
        let doom = keeping.edit(|it, name| it.forgetting = name);
        let forget = plans.send.reform(Action::Forget);
        let forget = forgetting::view(name, &keeping.forgetting, doom, forget);
        group("td", "", [open.face(text("span", "", t!("plans-open"))).view(), forget])
    };
    let line = |cells: Html| group("tr", "", [text("td", "", ""), cells]);
    let heads = line(plans.kept.iter().map(|it| text("th", "", it.plan.name.clone())).together());
    let rows = [
        names.iter().enumerate().map(row).together(),
        line(plans.kept.iter().map(actions).together()),
    ];
    let table = group("table", "data", [wrap("thead", "", heads), group("tbody", "", rows)]);
    let note = (columns.len() == 1).then(|| text("p", "quiet note", t!("plans-compare")));
    panel(t!("plans"), [wrap("div", "compared", table), maybe(note)].together())
}
