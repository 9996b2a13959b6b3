//! Saving and sharing the plan, and the saved ones side by side.

use baize_app::blackjack::count_words::distinct_name;
use baize_app::blackjack::counting::lab::analysis::Analysis;
use baize_app::blackjack::counting::plan::{Field, Plan, checked_name};
use baize_app::blackjack::counting::plans::{Action, Plans, SimulatedPlan};
use baize_app::blackjack::counting::ramp;
use baize_app::blackjack::counting::systems::plays_name;
use baize_app::blackjack::house_rules;
use baize_app::shared::save::storage::original_key;
use baize_app::shared::store::Model;

use super::page::LabHandle;
use crate::blackjack::casino::rule_words::{rule_name, value_name};
use crate::blackjack::counting::parts;
use crate::blackjack::prelude::*;
use crate::shared::platform::storage;
use crate::shared::widgets::forget_button;

/// A form with an error has no plan to save or share: the last valid one is out of sight.
pub fn save_form(
    shell: &Shell,
    lab: &LabHandle,
    plans: &Handle<Plans>,
    typed: &LocalState<String>,
) -> Html {
    let is_valid = lab.form.error.is_none();
    let save = match lab.form.error.clone() {
        Some(error) => shell.tell.reform(move |()| Cue::Toast(error.clone())),
        None => plans.sends(Action::Save(lab.current.clone(), typed.to_string())),
    };
    let name = checked_name(typed).unwrap_or_default();
    let replaces = plans.saved.iter().any(|saved| saved.plan.name == name);
    let content = html! {
        <div class="stack tight">
            {form::entry(t!("plans-name"), typed, "text", typed.setter(), &save)}
            {button(t!("plans-keep", replaces = replaces), save.clone()).enabled(is_valid).view()}
            if is_valid {
                {fold(t!("plans-share"), false, form::share(&lab.current.link(name)))}
            } else {
                <p class="error">{lab.error()}</p>
            }
        </div>
    };
    panel(t!("plans-keeping"), content)
}

/// Names the plans that were lost, for as long as the notice of their damaged save is up.
pub fn damaged_plans() -> Html {
    let names: Vec<String> = storage::with(|storage| {
        let mut copies = storage.notices().to_vec();
        copies.retain(|copy| original_key(&copy.key) == Plans::KEY.name);
        let texts = copies.iter().filter_map(|copy| storage.read(&copy.key));
        texts.flat_map(|text| Plans::damaged_names(&text)).collect()
    });
    html! {
        for name in names {
            <p class="mismatch">{t!("plans-damaged", name = name)}</p>
        }
    }
}

/// A row's name and a plan's value in it, unless the row does not apply to that plan.
type Cell = Option<(String, String)>;

/// Of the rules, only those that differ have rows.
fn column(saved: &SimulatedPlan, current: &Plan, all: &Plans) -> Vec<Cell> {
    let Some(edges) = saved.edges() else { return Vec::new() };
    let mut plan = saved.plan.clone();
    for field in [Field::Hours, Field::Risk] {
        plan.set(field, current.get(field));
    }
    let analysis = Analysis::new(&plan, &edges);
    let (tables, systems): (Vec<_>, Vec<_>) =
        all.saved.iter().map(|other| (other.plan.rules, other.plan.method.system)).unzip();

    let figures = analysis.main.iter().chain(&analysis.further).chain(&analysis.trip);
    let figures = figures.map(|it| it.as_ref().map(|it| (it.name.text(), it.value.text())));
    let mut rows = vec![(t!("plans-game"), parts::table_name(plan.rules))];
    for rule in parts::differences(&tables) {
        rows.push((rule_name(rule), value_name(rule, &plan.rules.get(rule))));
    }
    if tables.iter().any(|rules| *rules != rules.without_limits()) {
        rows.push((t!("plans-limits"), house_rules::limits(&plan.rules).text()));
    }
    rows.push((t!("system"), distinct_name(&plan.method.system, &systems).text()));
    rows.push((t!("indices-plays"), plays_name(&plan.method.plays()).text()));
    rows.push((t!("lab-players"), count(plan.players.into())));
    for field in [Field::Bankroll, Field::Least, Field::Most] {
        rows.push((field.label().text(), number(plan.get(field) as f64, 0)));
    }
    plan.bets = Some(analysis.bets.clone());
    let bets = ramp::summary(&plan).into_iter();
    let bets = bets.map(|(counts, stake)| format!("{}: {}", counts.text(), stake.text()));
    rows.push((t!("lab-bets"), bets.collect::<Vec<_>>().join("\n")));
    figures.chain(rows.into_iter().map(Some)).collect()
}

/// All are figured for the trip and the risk of the `current` plan, so that they can be compared.
/// `deleting` names the one whose button has been pressed once.
pub fn view(
    current: &Plan,
    plans: &Handle<Plans>,
    deleting: &LocalState<Option<String>>,
    open: &Callback<SimulatedPlan>,
) -> Html {
    let columns: Vec<_> = plans.saved.iter().map(|saved| column(saved, current, plans)).collect();
    let Some(height) = columns.iter().map(Vec::len).max() else { return Html::default() };
    let row = |place: usize| {
        let cells = columns.iter().map(move |column| column.get(place)?.as_ref());
        let (name, _) = cells.clone().flatten().next()?;
        Some(html! {
            <tr>
                <th>{name.clone()}</th>
                for cell in cells {
                    <td>{cell.map_or("–", |(_, value)| value)}</td>
                }
            </tr>
        })
    };
    let actions = |saved: &SimulatedPlan| {
        let name = &saved.plan.name;
        let plan = saved.clone();
        let open = button(t!("plans-open-named", name = name), open.reform(move |()| plan.clone()));
        let delete = plans.send.reform(Action::Delete);
        html! {
            <td>
                {open.face(html! { <span>{t!("plans-open")}</span> }).view()}
                {forget_button::view(name, deleting, deleting.setter(), delete)}
            </td>
        }
    };
    let content = html! {
        <>
            <div class="compared">
                <table class="data">
                    <thead>
                        <tr>
                            <td />
                            for saved in &plans.saved {
                                <th>{saved.plan.name.clone()}</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        {for (0..height).filter_map(row)}
                        <tr>
                            <td />
                            for saved in &plans.saved {
                                {actions(saved)}
                            }
                        </tr>
                    </tbody>
                </table>
            </div>
            if columns.len() == 1 {
                <p class="quiet note">{t!("plans-compare")}</p>
            }
        </>
    };
    panel(t!("plans"), content)
}
