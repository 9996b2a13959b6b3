//! The coach, once all ten rounds are played: each mistake, and why it was one.

use baize_app::blackjack::casino::coach::rebuttal;
use baize_app::blackjack::daily::jobs::{Graded, Judged};
use baize_app::blackjack::table::narration::move_name;
use baize_app::shared::message::number;
use yew::prelude::*;

use crate::shared::social::marks::position;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::{group, maybe, panel, text};

pub fn view(graded: &Graded) -> Html {
    let mut misses = Vec::new();
    for (moves, round) in graded.iter().zip(1..) {
        let mut last_reason = None;
        misses.extend(moves.iter().filter_map(|it| miss(it, round, &mut last_reason)));
    }
    let ways = [
        link("button", "#/blackjack/challenge?new=set", t!("new-set")),
        link("button", "#/blackjack/learn", t!("page-title", page = "learn")),
    ];
    let findings = match misses.is_empty() {
        true => text("p", "", t!("ten-no-misses")),
        false => group("ol", "moments", misses),
    };
    panel(t!("ten-misses"), group("div", "stack", [findings, group("div", "actions", ways)]))
}

/// A reason is given once, however often a round repeats the mistake.
fn miss(judged: &Judged, round: u32, last_reason: &mut Option<String>) -> Option<Html> {
    let Judged { hand, up, decision, advice, play } = judged;
    let (cost, best) = (number(f64::from(judged.cost()?) / 100.0, 2), move_name(advice.by_chart));
    let reason = rebuttal(decision, advice, *play).text();
    let is_new = last_reason.replace(reason.clone()).as_ref() != Some(&reason);
    let words = [
        text("p", "", t!("ten-miss", play = move_name(*play), best = best, cost = cost)),
        maybe(is_new.then(|| text("p", "quiet", reason))),
    ];
    let place = text("h3", "", t!("round-number", round = round));
    Some(group("li", "", [place, position(hand, *up), group("div", "", words)]))
}
