//! What a run says of the plan: its figures, and a trip.

use baize::ERRORS_IN_95;
use baize::blackjack::counting::Edges;
use baize_app::blackjack::counting::lab::analysis::{Analysis, Figure, Verdict, sitting_out};
use baize_app::blackjack::counting::lab::form::Edit;
use baize_app::blackjack::counting::lab::model::Action;
use baize_app::blackjack::counting::plan::Field;

use super::form::entry;
use super::page::LabHandle;
use crate::blackjack::counting::parts;
use crate::prelude::*;
use crate::shared::widgets::chart;
use crate::shared::widgets::emblem::emblem;

const TRIP_POINTS: u8 = 40;

/// How far a run has got, or what the last one came to.
pub fn progress(lab: &LabHandle) -> Html {
    let rounds = lab.current.results.rounds();
    html! {
        <>
            if let Some(done) = lab.progress() {
                <div class="running">
                    {parts::progress(done)}
                    {button(t!("lab-stop"), lab.send.reform(|()| Action::Stop)).view()}
                </div>
            }
            if rounds > 0 {
                <div>
                    <p>{parts::plan_game(&lab.current.plan)}</p>
                    <p class="quiet">{t!("lab-summary", rounds = rounds)}</p>
                </div>
            }
        </>
    }
}

/// Stands for what a run will draw.
pub fn invitation(is_outdated: bool) -> Html {
    let sketch = html! {
        <svg class="sketch" viewBox="0 0 100 80">
            for d in ["M8 54q30-26 84-44", "M8 54l84-20", "M8 54q30 20 84 8"] {
                <path class="trace" {d} />
            }
        </svg>
    };
    html! {
        <div class="empty-state">
            {emblem("", sketch)}
            <p>{if is_outdated { t!("lab-outdated") } else { t!("lab-about") }}</p>
        </div>
    }
}

fn list(figures: &[Figure]) -> Html {
    html! {
        <dl class="lab-figures">
            for figure in figures {
                <div>
                    <dt>{figure.name.text()}</dt>
                    <dd>{figure.value.text()}</dd>
                    <dd class="quiet">{figure.sentence.text()}</dd>
                </div>
            }
        </dl>
    }
}

pub fn figures(lab: &LabHandle, edges: &Edges, analysis: &Analysis) -> Html {
    let class = match analysis.verdict {
        Verdict::Wins => "lab-verdict won",
        Verdict::Unsure | Verdict::Reckless => "lab-verdict",
        Verdict::Loses | Verdict::Unbeatable | Verdict::NeverBets => "lab-verdict lost",
    };
    html! {
        <div class="stack tight">
            <p {class}>{t!("lab-verdict", verdict = analysis.verdict as u8)}</p>
            {list(&analysis.long_run)}
            {entry(lab, Field::Risk, &Callback::noop())}
            if let Some(suggestion) = sitting_out(&lab.current.plan, edges) {
                <div class="suggestion">
                    <p>{suggestion.text()}</p>
                    {button(t!("lab-sit-out"), lab.edits(|()| Edit::SitsOut(true))).view()}
                </div>
            }
        </div>
    }
}

pub fn trip(lab: &LabHandle, analysis: &Analysis) -> Html {
    let plan = &lab.current.plan;
    let win_rate = &analysis.win_rate;
    let bankrolls = |deviations: f64| -> Vec<f64> {
        let at = |point| {
            let rounds = analysis.trip_rounds * f64::from(point) / f64::from(TRIP_POINTS);
            let win = win_rate.mean * rounds + deviations * win_rate.deviation(rounds);
            (plan.bankroll() + win).max(0.0)
        };
        (0..=TRIP_POINTS).map(at).collect()
    };
    let [low, middle, high] = [-ERRORS_IN_95, 0.0, ERRORS_IN_95].map(bankrolls);
    let lines = [("trace", &low[..]), ("trace real", &middle), ("trace", &high)];
    let title = t!("lab-trip-chart");
    let hours = plan.get(Field::Hours) as u32;
    let content = html! {
        <div class="stack tight">
            {entry(lab, Field::Hours, &Callback::noop())}
            <p class="error">{lab.error()}</p>
            {list(&analysis.trip)}
            {chart::captioned(&title, chart::lines(&title, &lines, [0, hours]))}
        </div>
    };
    panel(t!("lab-trip"), content)
}
