//! The question before a bankroll is reset.

use baize::blackjack::Bankroll;
use baize_app::blackjack::amount::chips;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::house_rules;

use crate::prelude::*;

/// A table with limits lets the player choose the amount.
pub fn view(game: &Handle<Casino>) -> Html {
    let rules = game.table.rules();
    let seat = game.table.active_seat();
    let amount = game.reset_amount();
    let start = *amount.as_ref().unwrap_or(&Bankroll::START.chips());
    let typed = game.reset.draft.clone().unwrap_or_else(|| chips(start).text());
    let cancel = game.sends(Action::AnswerReset(false));
    let confirm = game.sends(Action::AnswerReset(true));
    let on_type = game.send.reform(Action::TypeReset);
    let question = t!(
        "reset-question",
        you = game.bets_for_you(),
        name = game.table.seats.person_name(seat),
        now = game.table.chips(seat),
        start = start
    );
    let content = html! {
        <div class="stack tight">
            if *rules != rules.without_limits() {
                <p class="quiet">{house_rules::limits(rules).text()}</p>
                {form::entry(t!("reset-amount"), &typed, "numeric", on_type, &confirm)}
            }
            if let Err(fault) = &amount {
                {form::error(Some(fault.text()))}
            } else {
                <p>{question}</p>
            }
        </div>
    };
    let label =
        if amount.is_ok() { t!("reset-confirm", start = start) } else { t!("reset-bankroll") };
    let actions = vec![
        button(t!("cancel"), cancel.clone()).view(),
        button(label, confirm).primary().enabled(amount.is_ok()).view(),
    ];
    dialog(t!("reset-title"), cancel, content, actions)
}
