//! `#/blackjack/trip`: ties the planner's form to the worker and the address, and lays out its parts.

use baize_app::blackjack::course::lesson::{Activity, Lesson};
use baize_app::blackjack::mastery::import::StoredMastery;
use baize_app::blackjack::trip::area::{CARD, PLANNER, REHEARSAL};
use baize_app::blackjack::trip::form::Form;
use baize_app::blackjack::trip::jobs::{CompareSystems, Forecast, Sketch};
use baize_app::blackjack::trip::plan::TripPlan;

use super::{answer, form, systems};
use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::use_studied_rules;
use crate::blackjack::study::parts::{placeholder, rules_dialog};
use crate::shared::platform::{back, location, storage};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asked: Option<TripPlan>,
}

/// The plan in the address, or else the usual one for where the player will play.
#[hook]
pub fn use_plan(asked: Option<TripPlan>) -> TripPlan {
    let rules = use_studied_rules();
    asked.unwrap_or_else(|| TripPlan::usual(rules))
}

/// The newest answer there has been, so that the page does not blink while a slider moves.
#[hook]
fn use_latest<T: Clone + 'static>(answer: Option<T>) -> Option<T> {
    let latest = use_mut_ref(|| None);
    if answer.is_some() {
        latest.replace(answer);
    }
    latest.borrow().clone()
}

#[component]
pub fn PlannerPage(Props { asked }: &Props) -> Html {
    let shell = use_shell();
    let first = use_plan(*asked);
    let draft = use_local_state_of(*asked, |_| Form::new(first));
    let wants_own = use_local_state(|| false);
    let checked = draft.checked();
    let plan = checked.as_ref().ok().copied();
    use_effect_with((plan, *asked), |(plan, _)| {
        if let Some(plan) = plan {
            back::replace_hash(&plan.address(&PLANNER));
        }
    });

    // Each job waits for the one before, so that the first figures have the processor.
    let mastery = use_memo((), |()| StoredMastery::read(&mut storage::read));
    let sketch = use_job(plan.map(Sketch));
    let rough = plan.zip(sketch.answer.flatten());
    let forecast = use_job(rough.as_ref().map(|it| Forecast(it.0, (*mastery).clone())));
    let fine = plan.zip(forecast.answer.flatten());
    let comparison = use_job(fine.as_ref().map(|it| CompareSystems(it.0.with_side_bet(None))));
    let is_pending = [fine.is_none(), comparison.answer.is_none()];

    let figures = use_latest(match &fine {
        Some((plan, found)) => {
            let own = found.own.as_ref().filter(|_| *wants_own);
            Some((*plan, own.unwrap_or(&found.perfect).clone()))
        }
        None => rough.filter(|_| !*wants_own),
    });
    let findings = use_latest(fine);
    let outlooks = use_latest(comparison.answer.flatten());
    let has_own = findings.as_ref().map(|(_, found)| found.own.is_some());
    let error = checked.err().map(|error| error.text());
    let set_table = draft.edit(|draft, rules| draft.set_table(rules));
    // It has its own entry in the history, so that Back undoes it.
    let try_out = draft.setter().reform(|plan: TripPlan| {
        location::go(&plan.address(&PLANNER));
        Form::new(plan)
    });
    let waiting = |status| if plan.is_some() { placeholder(status) } else { Html::default() };
    html! {
        <div class={classes!("sheet", "two", "trip", error.is_some().then_some("outdated"))}>
            <section class="felt-panel trip-answer" aria-busy={is_pending[0].to_string()}>
                if let Some((plan, figures)) = &figures {
                    {answer::view(plan, figures, is_pending[0] && error.is_none())}
                    {answer::whose_play(has_own, &wants_own)}
                } else if let Some(error) = &error {
                    <p>{error}</p>
                } else {
                    {placeholder(&sketch.status)}
                }
                <p class="trip-warning">{t!("trip-warning")}</p>
            </section>
            {form::view(&shell, &draft, figures.as_ref().map(|it| &it.1), error, &set_table)}
            <section class="panel trip-changes" aria-busy={is_pending[0].to_string()}>
                <h2>{t!("trip-changes")}</h2>
                if let Some((plan, found)) = &findings {
                    {answer::changes(plan, &found.changes, &try_out)}
                } else {
                    {waiting(&forecast.status)}
                }
            </section>
            <section class="panel trip-systems" aria-busy={is_pending[1].to_string()}>
                <h2>{t!("trip-systems")}</h2>
                if let Some(outlooks) = &outlooks {
                    {systems::view(outlooks, draft.plan.side_bet.is_some())}
                } else {
                    {waiting(&comparison.status)}
                }
            </section>
            {onward(plan.unwrap_or(first))}
            {rules_dialog(&shell, draft.plan.rules, set_table)}
        </div>
    }
}

fn onward(plan: TripPlan) -> Html {
    let steps = [
        ("lessons", Activity::Lesson(Lesson::SittingDown).address()),
        ("rehearsal", plan.address(&REHEARSAL)),
        ("card", plan.address(&CARD)),
    ];
    html! {
        <section class="panel trip-onward">
            <h2>{t!("trip-onward")}</h2>
            <ol>
                for (step, address) in steps {
                    <li>
                        {link("button", address, t!("trip-step", step = step))}
                        <p class="quiet">{t!("trip-step-about", step = step)}</p>
                    </li>
                }
            </ol>
        </section>
    }
}
