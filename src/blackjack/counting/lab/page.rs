//! `#/blackjack/lab`: what to bet at each count, and what that wins and risks.

use baize_app::blackjack::counting::lab::bench::Bench;
use baize_app::blackjack::counting::lab::figures::Reading;
use baize_app::blackjack::counting::lab::plan::Plan;
use baize_app::blackjack::counting::lab::plans::{Action, Plans};
use baize_app::blackjack::counting::lab::runs::{self, Runs};
use baize_app::blackjack::house::House;
use baize_app::blackjack::method::Method;
use yew::prelude::*;

use super::comparison::{self, use_keeping};
use super::{bets, crew, parts, plan_form, results};
use crate::blackjack::casino::rules_dialog::RulesDialog;
use crate::blackjack::study::table_rules::use_table_rules;
use crate::shared::hooks::{use_draft, use_when};
use crate::shared::platform::focus;
use crate::shared::room::{Panel, use_room};
use crate::shared::store::use_saved;
use crate::shared::widgets::{Together, group, maybe, panel};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shared: Option<Plan>,
}

#[component]
pub fn LabPage(Props { shared }: &Props) -> Html {
    let (room, own_rules, plans) = (use_room(), use_table_rules(), use_saved::<Plans>());
    let method = Method::of(&room.settings);
    let (runs, link) = (use_saved::<Runs>(), shared.as_ref().map(Plan::link));
    let bench = use_draft(|| match (runs.at(link.as_deref()), shared) {
        (Some(run), _) => Bench::continuing(run.clone()),
        (None, Some(plan)) => Bench::running(plan.clone()),
        (None, None) => Bench::resume(&plans, own_rules, &method),
    });
    // Someone else's plan does not take the place of the player's own until it is kept.
    let settled = bench.progress().is_none() && shared.is_none();
    let last = use_mut_ref(|| runs.at(None).is_none().then(|| bench.study.clone()));
    let note = plans.send.clone();
    use_effect_with(settled.then(|| bench.study.clone()), move |study| {
        if let Some(study) =
            study.clone().filter(|it| last.replace(Some(it.clone())).as_ref() != Some(it))
        {
            note.emit(Action::Note(study));
        }
    });
    use_effect_with(bench.unfinished(link.clone()), move |run| match run {
        Some(run) => runs.send.emit(runs::Action::Note(run.clone().into())),
        None if runs.at(link.as_deref()).is_some() => runs.send.emit(runs::Action::End(link)),
        None => {}
    });
    let (is_running, is_run) = (bench.progress().is_some(), bench.study.findings.rounds() > 0);
    let reveal = Callback::from(|()| focus::reveal("#results"));
    use_when(is_running, reveal.clone());
    use_when(is_running && is_run, reveal.clone());
    use_when(!is_running, Callback::from(|()| focus::rescue()));
    let keeping = use_keeping(bench.study.plan.name.clone());

    let edges = bench.study.edges();
    let reading = edges.as_ref().map(|it| Reading::new(&bench.study.plan, it));
    let figures = match edges.as_ref().zip(reading.as_ref()) {
        Some((edges, reading)) => results::figures(&bench, edges, reading),
        None => results::invitation(bench.is_outdated),
    };
    let switch = bench.edit(move |bench, ()| bench.set_rules(own_rules));
    let other_table = parts::other_table(&bench.study.plan, &own_rules, Some(switch));
    let figures = [results::state(&bench), crew::view(&bench), figures];
    let figures = group("div", "stack tight", figures);
    let more = reading.as_ref().map(|it| {
        [results::trip(&bench, it), comparison::keep(&room, &bench, &plans, &keeping)].together()
    });
    let open = bench.edit(move |bench, study| {
        *bench = Bench::new(study);
        reveal.emit(());
    });
    let apply = bench.edit(|bench, house: House| bench.set_rules(house.rules));
    html! {
        <div class={if bench.error.is_some() { "sheet two workshop lab stale" } else { "sheet two workshop lab" }}>
            {plan_form::view(&room, &bench, shared.is_some(), other_table, &bench.edit(|bench, ()| bench.start()))}
            <div class="stack">
                <div id="results" tabindex="-1">{panel(t!("lab-results"), figures)}</div>
                {bets::view(&bench, reading.as_ref())}
                {maybe(more)}
                {comparison::view(&bench, &plans, &keeping, &open)}
            </div>
            {parts::foot("lab")}
            if room.panel == Some(Panel::Rules) {
                <RulesDialog house={House::plain(bench.draft.rules)} {apply} note={t!("strategy-rules-note")} />
            }
        </div>
    }
}
