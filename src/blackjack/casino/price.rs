//! What the table chosen in the rules dialog costs to play.

use baize::blackjack::Rules;
use baize_app::blackjack::house_rules;
use baize_app::shared::message::number;

use super::rule_words::house_edge;
use crate::prelude::*;
use crate::shared::format::percent;
use crate::shared::platform::worker::Work;

/// A smaller difference would read as 0.00%.
const LEAST_DIFFERENCE: f64 = 0.00005;

/// The house edge, and how it compares with that of the table in force.
pub fn edge(value: &Work<Option<f64>>, in_force: Option<f64>) -> Html {
    let gain = value.answer.flatten().zip(in_force).map_or(0.0, |(new, old)| new - old);
    html! {
        <div class="price-edge">
            {house_edge(value)}
            if gain.abs() >= LEAST_DIFFERENCE {
                <p class={if gain > 0.0 { "cheaper" } else { "dearer" }}>
                    {t!("rules-difference", better = gain > 0.0, by = percent(gain.abs(), 2))}
                </p>
            }
        </div>
    }
}

pub fn hourly(rules: &Rules, value: &Work<Option<f64>>) -> Html {
    let win = value.answer.flatten().map(|value| house_rules::hourly_win(rules, value));
    let chips = win.map_or(Message::Plain("…".into()), |win| number(win.abs(), 2));
    let bet = house_rules::usual_bet(rules);
    html! {
        if !value.status.failed() {
            <p class="quiet">{t!("tables-hourly", wins = win > Some(0.0), chips = chips, bet = bet)}</p>
        }
    }
}
