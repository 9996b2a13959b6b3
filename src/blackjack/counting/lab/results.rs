//! What a run says of the plan: its figures, and a trip.

use baize::ERRORS_IN_95;
use baize::blackjack::counting::Edges;
use baize_app::blackjack::counting::lab::bench::Bench;
use baize_app::blackjack::counting::lab::figures::{Figure, Reading, Verdict, sitting_out};
use baize_app::blackjack::counting::lab::plan::{Field, Plan};
use baize_app::shared::message::Message;
use yew::prelude::*;

use super::{parts, plan_form};
use crate::shared::hooks::Draft;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::emblem::emblem;
use crate::shared::widgets::{Together, chart, group, maybe, panel, text};

const TRIP_POINTS: u8 = 40;

/// The progress of a run, or what the last one came to.
pub fn state(bench: &Draft<Bench>) -> Html {
    let rounds = bench.study.findings.rounds();
    let summary = text("p", "quiet", t!("lab-summary", rounds = rounds));
    let running = bench.progress().map(|done| {
        let stop = button(t!("lab-stop"), bench.edit(|bench, ()| bench.stop()));
        group("div", "running", [parts::progress(done), stop.view()])
    });
    let game = text("p", "", parts::plan_game(&bench.study.plan));
    [maybe(running), maybe((rounds > 0).then(|| group("div", "", [game, summary])))].together()
}

/// Stands for what a run will draw.
pub fn invitation(is_outdated: bool) -> Html {
    let outlines = ["q30-26 84-44", "l84-20", "q30 20 84 8"];
    let paths = outlines.map(|it| chart::path("trace", format!("M8 54{it}")));
    let sketch =
        emblem("", [html! { <svg class="sketch" viewBox="0 0 100 80">{paths.together()}</svg> }]);
    group(
        "div",
        "inviting",
        [sketch, text("p", "", if is_outdated { t!("lab-outdated") } else { t!("lab-about") })],
    )
}

fn list(figures: &[Figure]) -> Html {
    let figure = |it: &Figure| {
        let [name, value, sentence] = [&it.name, &it.value, &it.sentence].map(Message::text);
        group(
            "div",
            "",
            [text("dt", "", name), text("dd", "", value), text("dd", "quiet", sentence)],
        )
    };
    group("dl", "readings", figures.iter().map(figure))
}

pub fn figures(bench: &Draft<Bench>, edges: &Edges, reading: &Reading) -> Html {
    let plan = &bench.study.plan;
    let class = match reading.verdict {
        Verdict::Wins => "lab-verdict won",
        Verdict::Unsure | Verdict::Reckless => "lab-verdict",
        Verdict::Loses | Verdict::Unbeatable | Verdict::NeverBets => "lab-verdict lost",
    };
    let sit_out = sitting_out(plan, edges).map(|words| {
        let press = plan_form::choose(bench, |it, ()| (it.sits_out, it.bets) = (true, None));
        group(
            "div",
            "suggestion",
            [text("p", "", words.text()), button(t!("lab-sit-out"), press).view()],
        )
    });
    let risk = plan_form::entry(bench, Field::Risk, &Callback::noop());
    group(
        "div",
        "stack tight",
        [
            text("p", class, reading.in_words().text()),
            list(&reading.figures(plan)[..6]),
            risk,
            maybe(sit_out),
        ],
    )
}

pub fn trip(bench: &Draft<Bench>, reading: &Reading) -> Html {
    let plan: &Plan = &bench.study.plan;
    let path = |swings: f64| -> Vec<f64> {
        let at = |point| {
            let rounds = reading.trip_rounds(plan) * f64::from(point) / f64::from(TRIP_POINTS);
            let win = reading.outlook.mean * rounds + swings * reading.outlook.swing(rounds);
            (plan.bankroll() + win).max(0.0)
        };
        (0..=TRIP_POINTS).map(at).collect()
    };
    let [low, middle, high] = [-ERRORS_IN_95, 0.0, ERRORS_IN_95].map(path);
    let (title, lines) =
        (t!("lab-trip-chart"), [("trace", &low[..]), ("trace real", &middle), ("trace", &high)]);
    let parts = [
        plan_form::entry(bench, Field::Hours, &Callback::noop()),
        text("p", "error", bench.error.as_ref().map(Message::text).unwrap_or_default()),
        list(&reading.figures(plan)[6..]),
        chart::captioned(&title, chart::lines(&title, &lines, [0, plan.get(Field::Hours) as u32])),
    ];
    panel(t!("lab-trip"), group("div", "stack tight", parts))
}
