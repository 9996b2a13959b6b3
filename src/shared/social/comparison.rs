//! Two results side by side, and where the play differed.

use std::cmp::Ordering;

use baize_app::shared::message::Message;
use baize_app::shared::social::summary::{Comparison, Fork};
use yew::prelude::*;

use super::marks;
use crate::shared::text::Translate;
use crate::shared::widgets::data::table;
use crate::shared::widgets::{Together, group, maybe, panel, text};

fn names(sender: &Message) -> [String; 2] {
    [t!("you"), sender.text()]
}

pub fn verdict(comparison: &Comparison, sender: &Message, is_final: bool) -> Html {
    let (order, wins) = match comparison.order {
        Ordering::Greater => ("won", [true, false]),
        Ordering::Less if !is_final => ("behind", [false, true]),
        Ordering::Less => ("lost", [false, true]),
        Ordering::Equal => ("tied", [true, true]),
    };
    let sides = names(sender).into_iter().zip(&comparison.summaries).zip(wins);
    let sides = sides.map(|((name, summary), wins)| {
        let parts = [
            text("h3", "", name.clone()),
            text("strong", "", summary.score.clone().text()),
            marks::row(summary),
            text("p", "", summary.detail.clone().text()),
        ];
        let class = classes!("side", wins.then_some("ahead"));
        html! { <div {class} role="group" aria-label={name}>{parts.together()}</div> }
    });
    [
        text("h2", "", t!("challenge-verdict", order = order, name = sender)),
        group("div", "sides", sides),
        text("p", "small-print", comparison.rule.clone().text()),
    ]
    .together()
}

pub fn differences(Comparison { rows, forks, .. }: &Comparison, sender: &Message) -> Html {
    let fork = |Fork { place, cards, plays }: &Fork| {
        let plays = names(sender).into_iter().zip(plays).map(|(name, play)| {
            group("div", "", [text("dt", "", name), text("dd", "", play.clone().text())])
        });
        let cards = cards.as_ref().map(|(hand, faced)| marks::position(hand, *faced));
        group(
            "li",
            "",
            [text("h3", "", place.clone().text()), maybe(cards), group("dl", "", plays)],
        )
    };
    let forks = match forks.is_empty() {
        true => text("p", "", t!("challenge-no-difference")),
        false => group("ol", "moments", forks.iter().map(fork)),
    };
    let row = |(name, [own, other]): &(Message, [Message; 2])| {
        [name, own, other].map(Message::text).into()
    };
    let rows =
        (!rows.is_empty()).then(|| table(names(sender).into(), rows.iter().map(row).collect()));
    panel(t!("challenge-differences"), group("div", "stack", [forks, maybe(rows)]))
}
