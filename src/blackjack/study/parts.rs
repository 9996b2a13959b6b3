//! What the pages away from the table have in common.

use baize::cards::Card;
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

/// The table's discard tray, large, with a dashed line at the height of a whole shoe.
pub fn tray(dealt: u32, decks: u8) -> Html {
    let name = t!("train-tray", count = dealt, decks = decks);
    let fill = format!("--fill: calc({dealt} / {})", Card::DECK.len() * usize::from(decks));
    html! {
        <svg class="large-tray" role="img" aria-label={name} viewBox="2 6 112 102" style={fill}>
            <use href="#prop-tray" />
            // The near edges of a full pile, as art/props.js draws it.
            <path class="full-line" d="M16.8 28.2L62.1 49.1L97.3 33.3M62.1 49.1v44" />
        </svg>
    }
}
