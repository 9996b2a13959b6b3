//! The ramp: each count with how often it comes, its edge, and a bet that can be changed.

use baize_app::blackjack::counting::lab::analysis::Analysis;
use baize_app::blackjack::counting::lab::form::Edit;
use baize_app::blackjack::counting::plans::SimulatedPlan;
use baize_app::blackjack::counting::ramp;

use super::page::LabHandle;
use crate::blackjack::prelude::*;

/// With fewer rounds than this, a count's edge says nothing.
const FEWEST_ROUNDS: u64 = 100;

/// The player's own bets stay in view while they wait for a run, since they can be refused.
pub fn view(lab: &LabHandle, analysis: Option<&Analysis>) -> Html {
    let plan = &lab.current.plan;
    let Some(bets) = analysis.map(|analysis| &analysis.bets).or(plan.bets.as_ref()) else {
        return Html::default();
    };
    let comes_up =
        |&bucket: &usize| lab.current.results.0.get(bucket).is_none_or(|it| it.rounds > 0);
    let best_ramp = button(t!("lab-best-ramp"), lab.edits(|()| Edit::BestRamp));
    let content = html! {
        <div class="stack tight">
            <p class="quiet">{t!("lab-bets-about", balanced = plan.method.system.is_balanced())}</p>
            if analysis.is_some_and(Analysis::ever_bets) || lab.form.error.is_some() {
                <div class="in-brief">
                    if let Some(analysis) = analysis {
                        {in_brief(analysis)}
                    }
                    <p class="error">{lab.error()}</p>
                </div>
            }
            <table class="data bet-table">
                <thead>
                    <tr>
                        <th>{t!("lab-count")}</th>
                        if analysis.is_some() {
                            <th>{t!("lab-frequency")}</th>
                            <th>{t!("lab-edge")}</th>
                        }
                        <th>{t!("lab-bet")}</th>
                    </tr>
                </thead>
                <tbody>
                    for bucket in (0..bets.len()).filter(comes_up) {
                        {row(lab, bets, bucket, analysis.is_some())}
                    }
                </tbody>
            </table>
            {best_ramp.enabled(lab.form.draft.bets.is_some()).view()}
            if lab.form.draft.bets.is_some() {
                <p class="quiet">{t!("lab-own-bets")}</p>
            }
        </div>
    };
    panel(t!("lab-bets"), content)
}

fn in_brief(Analysis { main: [win, _, ruin], .. }: &Analysis) -> Html {
    let shown = [win, ruin].into_iter().flatten();
    data::figures("status", shown.map(|figure| (figure.name.text(), figure.value.text())))
}

fn row(lab: &LabHandle, bets: &[u32], bucket: usize, is_run: bool) -> Html {
    let SimulatedPlan { plan, results } = &lab.current;
    let totals = results.0.get(bucket).copied().unwrap_or_default();
    let counts = ramp::counts(&plan.buckets(), bucket..bucket + 1);
    let share = totals.rounds as f64 / results.rounds() as f64;
    let hands = if bucket >= plan.simulation().first_with_two() { 2.0 } else { 1.0 };
    let edge = 100.0 * totals.edge() / hands;
    let margin = 100.0 * totals.margin() / hands;
    let bet = bets[bucket];
    let oninput = lab.edits(move |event: InputEvent| Edit::Bet(bucket, form::typed(&event)));
    let largest = bets.iter().copied().fold(1, u32::max);
    html! {
        <tr>
            <th>{counts.text()}</th>
            if is_run {
                <td>{percent(share, 1)}</td>
                <td>
                    if totals.rounds >= FEWEST_ROUNDS {
                        <span class={(edge > 0.0).then_some("won")}>{signed(edge, 2)}</span>
                        <span class="quiet">{format!("\u{a0}±\u{a0}{}", number(margin, 2))}</span>
                    } else {
                        <span class="quiet">{t!("lab-too-rare")}</span>
                    }
                </td>
            }
            <td>
                <div class="bet-bar" style={format!("--part: calc({bet} / {largest})")}>
                    if hands > 1.0 {
                        <span class="quiet">{"2\u{a0}×"}</span>
                    }
                    <input
                        type="text" inputmode="numeric" autocomplete="off"
                        value={lab.form.typed_bet(bucket).map_or_else(|| count(bet), String::from)}
                        aria-label={t!("lab-bet-at", count = counts)}
                        {oninput} onfocus={form::select_all}
                    />
                </div>
            </td>
        </tr>
    }
}
