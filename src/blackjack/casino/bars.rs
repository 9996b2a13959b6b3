//! What each move is worth, as bars.

use baize::blackjack::{Chips, Move};
use baize_app::blackjack::table::narration::move_name;

use crate::prelude::*;
use crate::shared::platform::intl;

/// Each move's value as a bar either side of zero, and in chips for this bet.
pub fn bars(values: &[(Move, f64)], best: Move, bet: Chips) -> Html {
    let widest = values.iter().map(|(_, value)| value.abs()).fold(0.5, f64::max);
    let share = |value: f64| format!("--share: {}%", (value.abs() / widest * 50.0) as u32);
    let bar_class = |value: f64| if value < 0.0 { "bar loss" } else { "bar" };
    let decimals = if bet < Chips::whole(1000) { 2 } else { 0 };
    html! {
        <ul class="bars">
            for &(play, value) in values {
                <li class={(play == best).then_some("best")}>
                    <span>{move_name(play).text()}</span>
                    <span class={bar_class(value)} style={share(value)} />
                    <span>{intl::signed(value * bet.to_f64(), decimals)}</span>
                </li>
            }
        </ul>
    }
}
