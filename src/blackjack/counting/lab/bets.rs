//! The ramp: each count with how often it comes, its edge, and a bet that can be changed.

use baize_app::blackjack::counting::lab::bench::Bench;
use baize_app::blackjack::counting::lab::figures::Reading;
use baize_app::blackjack::counting::lab::rungs;
use baize_app::shared::message::Message;
use yew::prelude::*;

use super::plan_form::choose;
use crate::shared::format::{count, percent};
use crate::shared::hooks::Draft;
use crate::shared::platform::intl::{number, signed};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, data, form, group, maybe, panel, styled, text, wrap};

/// With fewer rounds than this, a count's edge says nothing.
const FEWEST_ROUNDS: u64 = 100;

/// The player's own bets stay in view while they wait for a run, since they can be refused.
pub fn view(bench: &Draft<Bench>, reading: Option<&Reading>) -> Html {
    let bets = reading.map(|it| &it.bets).or(bench.study.plan.bets.as_ref());
    let Some(bets) = bets else { return Html::default() };
    let (plan, findings) = (&bench.study.plan, &bench.study.findings);
    let (ladder, two) = (plan.ladder(), plan.trial().first_with_two());
    let greatest = bets.iter().copied().max().unwrap_or(0).max(1);
    let row = |(step, &bet): (usize, &u32)| {
        let outcomes = findings.0.get(step).copied().unwrap_or_default();
        let share = reading.map(|_| percent(outcomes.rounds as f64 / findings.rounds() as f64, 1));
        let (counts, hands) = (rungs::counts(&ladder, step..step + 1), 1 + u8::from(step >= two));
        let [edge, margin] =
            [outcomes.edge(), outcomes.margin()].map(|it| 100.0 * it / f64::from(hands));
        let edge = (outcomes.rounds >= FEWEST_ROUNDS).then(|| {
            let class = if edge > 0.0 { "won" } else { "" };
            [
                text("span", class, signed(edge, 2)),
                text("span", "quiet", format!("\u{a0}±\u{a0}{}", number(margin, 2))),
            ]
            .together()
        });
        let value = bench.typed_bet(step).map_or_else(|| count(bet), String::from);
        let oninput =
            bench.edit(move |it, event: InputEvent| it.type_bet(step, form::typed(&event)));
        let field = html! {
            <input type="text" inputmode="numeric" autocomplete="off" {value} {oninput}
                aria-label={t!("lab-bet-at", count = counts)} onfocus={form::select_all} />
        };
        let field = [maybe((hands > 1).then(|| text("span", "quiet", "2\u{a0}×"))), field];
        let cells = [
            text("th", "", counts.text()),
            text("td", "", share.unwrap_or_else(|| "–".into())),
            wrap("td", "", edge.unwrap_or_else(|| "–".into())),
            wrap(
                "td",
                "",
                styled("step-bet", format!("--part: calc({bet} / {greatest})"), field.together()),
            ),
        ];
        group("tr", "", cells)
    };
    let heads = [t!("lab-count"), t!("lab-frequency"), t!("lab-edge"), t!("lab-bet")]
        .map(|it| text("th", "", it));
    let rows = bets.iter().enumerate().map(row);
    let table = [wrap("thead", "", group("tr", "", heads)), group("tbody", "", rows)];

    let brief = reading.map(|it| {
        let [win, _, ruin, ..] = it.figures(plan);
        data::figures("status", [win, ruin].map(|it| (it.name.text(), it.value.text())))
    });
    let error = text("p", "error", bench.error.as_ref().map(Message::text).unwrap_or_default());
    let is_own = bench.draft.bets.is_some();
    let parts = [
        text("p", "quiet", t!("lab-bets-about", balanced = plan.method.system.is_balanced())),
        maybe(
            (brief.is_some() || bench.error.is_some())
                .then(|| group("div", "in-brief", [maybe(brief), error])),
        ),
        group("table", "data steps", table),
        button(t!("lab-best-ramp"), choose(bench, |it, ()| it.bets = None)).enabled(is_own).view(),
        text("p", "quiet", t!("lab-own-bets")),
    ];
    panel(t!("lab-bets"), group("div", "stack tight", parts))
}
