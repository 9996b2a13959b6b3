//! `#/blackjack/lab`: ties the lab to its saves and its workers, and lays out its parts.

use std::ops::Deref;

use baize_app::blackjack::counting::lab::analysis::Analysis;
use baize_app::blackjack::counting::lab::form::Edit;
use baize_app::blackjack::counting::lab::model::{Action, BATCH_JOB, Lab, lanes};
use baize_app::blackjack::counting::lab::runs::Runs;
use baize_app::blackjack::counting::plan::Plan;
use baize_app::blackjack::counting::plans::{self, Plans};

use super::{answer, bets, comparison, form, results};
use crate::blackjack::counting::parts;
use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::use_usual_rules;
use crate::blackjack::study::parts::rules_dialog;
use crate::shared::platform::{queue, storage};
use crate::shared::schedule::use_due;

/// The lab as of one render, and the way to send it actions.
pub struct LabHandle {
    lab: LocalState<Lab>,
    pub send: Callback<Action>,
}

impl LabHandle {
    /// A callback that edits the form with the value of a control.
    pub fn edits<V: 'static>(&self, edit: impl Fn(V) -> Edit + 'static) -> Callback<V> {
        self.send.reform(move |value| Action::Edit(edit(value)))
    }

    /// Empty while the form is valid.
    pub fn error(&self) -> String {
        self.form.error.as_ref().map(Translate::text).unwrap_or_default()
    }
}

impl Deref for LabHandle {
    type Target = Lab;

    fn deref(&self) -> &Lab {
        &self.lab
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shared: Option<Plan>,
}

#[component]
pub fn LabPage(Props { shared }: &Props) -> Html {
    let shell = use_shell();
    let own_rules = use_usual_rules();
    let declined = parts::use_declined();
    let plans = use_saved::<Plans>();
    let runs = use_saved::<Runs>();
    use_redraw_on(storage::CHANGED);
    let lab = use_local_state(|| match shared {
        Some(plan) => Lab::shared(plan.clone(), &runs),
        None => Lab::own(&plans, &runs, own_rules, &Method::of(&shell.settings)),
    });
    let send_to_plans = plans.send.clone();
    let send = lab.edit(move |lab, action| {
        let to_save = lab.reduce(action);
        if let Some(plan) = to_save.latest_plan {
            send_to_plans.emit(plans::Action::SetLatest(plan));
        }
        if let Some(change) = to_save.run {
            runs.send.emit(change);
        }
    });
    let lab = LabHandle { lab, send };

    let is_running = lab.progress().is_some();
    let lanes = lanes(device::cores());
    let has_failed = use_due(None, &lab.send, |_| lab.due(&lanes)).job_status(BATCH_JOB).failed();
    // The extra workers last only as long as a run.
    use_effect_with(is_running, |_| move || lanes.into_iter().skip(1).for_each(queue::dismiss));

    let reveal = Callback::from(|()| focus::reveal("#results"));
    use_when(is_running, reveal.clone());
    use_when(is_running && lab.current.results.rounds() > 0, reveal.clone());
    use_when(!is_running, Callback::from(|()| focus::rescue()));
    let typed_name = use_local_state_of(lab.current.plan.name.clone(), String::clone);
    let deleting = use_local_state_of(lab.current.plan.name.clone(), |_| None);

    let edges = lab.current.edges();
    let analysis = edges.as_ref().map(|edges| Analysis::new(&lab.current.plan, edges));
    let stale = lab.form.error.is_some().then_some("stale");
    let open = lab.send.reform(move |plan| {
        reveal.emit(());
        Action::Open(Box::new(plan))
    });
    html! {
        <div class={classes!("sheet", "two", "counting-page", "lab", stale)}>
            <div id="results" class="stack" tabindex="-1">
                {declined}
                {comparison::damaged_plans()}
                {answer::view(&lab, analysis.as_ref(), has_failed)}
                if let Some((edges, analysis)) = edges.as_ref().zip(analysis.as_ref()) {
                    {results::figures(&lab, edges, analysis)}
                }
            </div>
            {form::view(&shell, &lab, own_rules)}
            <div class="stack">
                {bets::view(&lab, analysis.as_ref())}
                if let Some(analysis) = &analysis {
                    {results::trip(&lab, analysis)}
                    {comparison::save_form(&shell, &lab, &plans, &typed_name)}
                }
                {comparison::view(&lab.current.plan, &plans, &deleting, &open)}
                {parts::footer("lab")}
            </div>
            {rules_dialog(&shell, lab.form.draft.rules, lab.edits(Edit::Rules))}
        </div>
    }
}
