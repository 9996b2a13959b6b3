//! What each move is worth, as bars.

use baize::blackjack::{Chips, Move};
use baize_app::blackjack::table::narration::move_name;
use yew::prelude::*;

use crate::shared::platform::intl;
use crate::shared::text::Translate;
use crate::shared::widgets::{group, text};

/// Each move's value as a bar either side of zero, and in chips for this bet.
pub fn bars(values: &[(Move, f64)], best: Move, bet: Chips) -> Html {
    let widest = values.iter().map(|it| it.1.abs()).fold(0.5, f64::max);
    let rows = values.iter().map(|&(play, value)| {
        let style = format!("--share: {}%", (value.abs() / widest * 50.0) as u32);
        let chips = value * bet.to_f64();
        group(
            "li",
            if play == best { "best" } else { "" },
            [
                text("span", "", move_name(play).text()),
                html! { <span class={if value < 0.0 { "bar loss" } else { "bar" }} {style} /> },
                text("span", "", intl::signed(chips, if bet < Chips::whole(1000) { 2 } else { 0 })),
            ],
        )
    });
    group("ul", "bars", rows)
}
