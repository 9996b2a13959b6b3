//! Blackjacks and busts, each drawn against the range that chance predicts.

use baize_app::blackjack::fair::chance::{CONFIDENCE, Spread, Trials};
use baize_app::blackjack::fair::luck::Luck;

use crate::blackjack::prelude::*;

/// The share of the chances that a drawing is wide enough for.
const DRAWN: f64 = 0.9995;
/// A drawing has room for at least so many counts, so that a first round's are not slabs.
const FEWEST_COUNTS: usize = 9;

pub fn view(Luck { rounds, you, dealer }: &Luck) -> Html {
    if *rounds == 0 {
        return html! { <p>{t!("fair-no-luck")}</p> };
    }
    let ranges = [
        (t!("fair-blackjacks", you = true), "hands", &you.blackjacks),
        (t!("fair-blackjacks", you = false), "hands", &dealer.blackjacks),
        (t!("fair-busts", you = true), "draws", &you.busts),
        (t!("fair-busts", you = false), "draws", &dealer.busts),
    ];
    let share = percent(CONFIDENCE, 0);
    html! {
        <div class="stack">
            <p>{t!("fair-luck-intro", rounds = *rounds, share = share)}</p>
            <div class="ranges">
                for (title, unit, trials) in ranges { {range(title, unit, trials)} }
            </div>
            <p class="quiet">{t!("fair-luck-assumes")}</p>
            <p class="quiet">{t!("fair-luck-outside")}</p>
        </div>
    }
}

fn range(title: String, unit: &'static str, trials: &Trials) -> Html {
    let spread = trials.spread();
    let (least, most) = spread.usual().into_inner();
    let place = match trials.happened {
        times if times < least => "below",
        times if times > most => "above",
        _ => "within",
    };
    let verdict = t!("fair-range", place = place, least = least, most = most);
    let name =
        t!("fair-chart", title = title.clone(), times = trials.happened, range = verdict.clone());
    html! {
        <div class="range">
            <h3>{title}</h3>
            <p>
                <strong>{count(trials.happened as u32)}</strong>{" "}
                <span class="quiet">{t!("fair-trials", unit = unit, count = trials.count())}</span>
            </p>
            {drawing(name, &spread, trials.happened)}
            <p class="quiet">{verdict}</p>
        </div>
    }
}

/// A bar for each count, as tall as it is likely, and a pin at the count that happened.
fn drawing(name: String, spread: &Spread, happened: usize) -> Html {
    let usual = spread.usual();
    let drawn = spread.middle(DRAWN);
    let first = happened.min(*drawn.start());
    let counts = (happened.max(*drawn.end()) - first + 1).max(FEWEST_COUNTS);
    let likeliest = spread.0.iter().copied().fold(0.0, f64::max);
    // Each count is 10 wide, and the tallest bar is 100 high.
    let bars = |is_usual: bool| -> String {
        let bar = |times: usize| {
            let height = 2 + (98.0 * spread.0[times] / likeliest) as usize;
            format!("M{} 100v-{height}h8v{height}z", 10 * (times - first) + 1)
        };
        drawn.clone().filter(|times| usual.contains(times) == is_usual).map(bar).collect()
    };
    let x = |times: usize| {
        let tenths = (1000 * (times - first) + 500) / counts;
        format!("{}.{}%", tenths / 10, tenths % 10)
    };
    let label = |times: usize| {
        html! { <text class="below" x={x(times)} y="100%">{count(times as u32)}</text> }
    };
    html! {
        <svg class="chart spread" role="img" aria-label={name}>
            <svg viewBox={format!("0 0 {} 100", 10 * counts)} preserveAspectRatio="none">
                <path class="rare" d={bars(false)} />
                <path class="usual" d={bars(true)} />
            </svg>
            <line x1={x(happened)} x2={x(happened)} y1="-10%" y2="100%" />
            <circle cx={x(happened)} cy="-10%" r="4.5" />
            {label(*usual.start())}
            if usual.end() > usual.start() {
                {label(*usual.end())}
            }
        </svg>
    }
}
