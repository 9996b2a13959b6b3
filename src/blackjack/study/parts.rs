//! What the pages away from the table have in common.

use baize_app::blackjack::house_rules::HouseRules;

use crate::blackjack::casino::rules_dialog::RulesDialog;
use crate::blackjack::prelude::*;
use crate::shared::platform::queue::Status;

/// Stands in for a result that the worker has not given.
pub fn placeholder(status: &Status) -> Html {
    let words = if status.failed() { t!("engine-unavailable") } else { t!("working") };
    html! { <p class="placeholder" role="status">{words}</p> }
}

/// While it is open, the dialog that changes the rules which a page is about, and not the table's.
pub fn rules_dialog(shell: &Shell, rules: Rules, choose: Callback<Rules>) -> Html {
    let apply = choose.reform(|house: HouseRules| house.rules);
    html! {
        if shell.panel == Some(Panel::Rules) {
            <RulesDialog house={HouseRules::plain(rules)} {apply} note={t!("strategy-rules-note")} />
        }
    }
}

/// A discard tray from the side, as tall as the whole shoe.
pub fn tray(dealt: u32, decks: u8) -> Html {
    let height = 150 * dealt / (52 * u32::from(decks));
    let edges: String = (1..=height / 2)
        .map(|edge| format!("M{} {}h76", 22 + edge * edge % 3, 160 - 2 * edge))
        .collect();
    let name = t!("train-tray", count = dealt, decks = decks);
    html! {
        <svg class="side-tray" role="img" aria-label={name} viewBox="0 0 122 170">
            <path class="tray-cards" d={format!("M23 160h76v-{height}h-76z")} />
            <path class="tray-edges" d={edges} />
            <path class="tray-glass" d="M14 10v154h94V10h-6v150H20V10z" />
        </svg>
    }
}
