//! The coach, once all ten rounds are played: each mistake, and why it was one.

use baize_app::blackjack::casino::coach::rebuttal;
use baize_app::blackjack::daily::score::{NEW_SET, in_chips};
use baize_app::blackjack::daily::{Graded, GradedMove};
use baize_app::blackjack::table::narration::move_name;

use crate::prelude::*;
use crate::shared::social::marks::position;

pub fn view(graded: &Graded) -> Html {
    let mistakes: Vec<Html> =
        graded.iter().zip(1..).flat_map(|(moves, round)| of_round(moves, round)).collect();
    let content = html! {
        <div class="stack">
            if mistakes.is_empty() {
                <p>{t!("ten-no-misses")}</p>
            } else {
                <ol class="moments">{mistakes}</ol>
            }
            <div class="actions">
                {link("button", NEW_SET, t!("new-set"))}
                {link("button", "#/blackjack/learn", t!("page-title", page = "learn"))}
            </div>
        </div>
    };
    panel(t!("ten-misses"), content)
}

/// A reason is given once, however often the round repeats the mistake.
fn of_round(moves: &[GradedMove], round: u32) -> Vec<Html> {
    let mut mistakes = Vec::new();
    let mut last_reason = String::new();
    for graded @ GradedMove { hand, up, decision, advice, play } in moves {
        let Some(cost) = graded.cost().map(in_chips) else { continue };
        let best = move_name(advice.by_chart);
        let reason = rebuttal(decision, advice, *play).text();
        mistakes.push(html! {
            <li>
                <h3>{t!("round-number", round = round)}</h3>
                {position(hand, *up)}
                <div>
                    <p>{t!("ten-miss", play = move_name(*play), best = best, cost = cost)}</p>
                    if reason != last_reason { <p class="quiet">{&reason}</p> }
                </div>
            </li>
        });
        last_reason = reason;
    }
    mistakes
}
