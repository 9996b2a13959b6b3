//! What a run says of the plan: its figures, and a trip.

use baize::ERRORS_IN_95;
use baize::blackjack::counting::Edges;
use baize_app::blackjack::counting::lab::analysis::{Analysis, Figure, sitting_out};
use baize_app::blackjack::counting::lab::form::Edit;
use baize_app::blackjack::counting::plan::Field;

use super::form::entry;
use super::page::LabHandle;
use crate::prelude::*;
use crate::shared::widgets::chart;

const TRIP_POINTS: u8 = 40;

fn list(figures: &[Option<Figure>]) -> Html {
    html! {
        if figures.iter().any(Option::is_some) {
            <dl class="lab-figures">
                for figure in figures.iter().flatten() {
                    <div>
                        <dt>{figure.name.text()}</dt>
                        <dd>{figure.value.text()}</dd>
                        <dd class="quiet">{figure.sentence.text()}</dd>
                    </div>
                }
            </dl>
        }
    }
}

pub fn figures(lab: &LabHandle, edges: &Edges, analysis: &Analysis) -> Html {
    let [needed, ..] = &analysis.further;
    // A mistyped risk stays in view to be put right, even once the plan has no use for it.
    let asks_risk = needed.is_some() || lab.form.typed(Field::Risk).is_some();
    let further = html! {
        <>
            {list(&analysis.further)}
            if asks_risk {
                {entry(lab, Field::Risk, &Callback::noop())}
            }
        </>
    };
    let content = html! {
        <div class="stack tight">
            {list(&analysis.main)}
            if let Some(suggestion) = sitting_out(&lab.current.plan, edges) {
                <div class="suggestion">
                    <p>{suggestion.text()}</p>
                    {button(t!("lab-sit-out"), lab.edits(|()| Edit::SitsOut(true))).view()}
                </div>
            }
            if asks_risk || analysis.further.iter().any(Option::is_some) {
                {fold(t!("lab-more-figures"), false, further)}
            }
            <p class="quiet">{t!("lab-summary", rounds = lab.current.results.rounds())}</p>
        </div>
    };
    panel(t!("lab-results"), content)
}

pub fn trip(lab: &LabHandle, analysis: &Analysis) -> Html {
    if !analysis.ever_bets() {
        return Html::default();
    }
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
