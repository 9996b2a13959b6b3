//! The chance of winning for every bet, with the high and the low marked under it.

use baize::blackjack::Chips;
use baize::blackjack::tournament::BetAdvice;
use baize_app::blackjack::amount;
use baize_app::blackjack::tournament::coach::chance;
use baize_app::shared::message::percent;

use crate::prelude::*;
use crate::shared::widgets::chart::{frame, label};

/// `bet` is the one in the form.
pub fn view(advice: &BetAdvice, least: Chips, bet: Chips) -> Html {
    let best = advice.chance(advice.best);
    // In tenths, an even number of them, so that the middle line has a round figure too.
    let top = ((best * 5.0).ceil() / 5.0).max(0.2);
    let span = (advice.maximum - least).to_f64().max(1.0);
    let x = |bet: Chips| (1000.0 * (bet - least).to_f64() / span) as i32;
    let y = |chance: f64| 1000 - (1000.0 * chance / top).min(1000.0) as i32;
    let steps: String =
        advice.steps.iter().map(|&(from, it)| format!("H{}V{}", x(from), y(it))).collect();
    let point = |bet| format!("M{} {}h0", x(bet), y(advice.chance(bet)));
    let marks = [
        advice.low.map(|low| (format!("M0 1000H{}", x(low)), "low", t!("chart-low", bet = low))),
        advice
            .high
            .map(|high| (format!("M{} 1000H1000", x(high)), "high", t!("chart-high", bet = high))),
    ];
    let content = html! {
        <>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="gridline" d="M0 0h1000M0 500h1000M0 1000h1000" />
                <path class="chance-area" d={format!("M0 1000{steps}H1000V1000z")} />
                for (d, class, _) in marks.iter().flatten() {
                    <path class={classes!("mark", *class)} d={d.clone()} />
                }
                <path class="chosen" d={format!("M{} 0V1000", x(bet))} />
                <path class="best-bet" d={point(advice.best)} />
            </svg>
            for (place, level) in [(0.0, top), (50.0, top / 2.0)] {
                {label("before", 0.0, place, &percent(level, 0).text())}
            }
            {label("below start", 0.0, 100.0, &amount::chips(least).text())}
            {label("below end", 100.0, 100.0, &amount::chips(advice.maximum).text())}
        </>
    };
    let name = t!("chart-chances", bet = advice.best, chance = chance(best));
    html! {
        <>
            {frame("chart of-chances", name, content)}
            <p class="chart-key">
                for (_, class, words) in marks.into_iter().flatten() { <span {class}>{words}{" "}</span> }
                if advice.low.is_none() && advice.high.is_none() { {t!("chart-neither")} }
            </p>
        </>
    }
}
