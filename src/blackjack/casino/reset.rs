//! The question before a bankroll is reset.

use baize::blackjack::Bankroll;
use baize_app::blackjack::amount::chips;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::house;
use yew::prelude::*;

use crate::shared::handle::Handle;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{form, group, text};

/// A table with limits lets the player choose the amount.
pub fn view(game: &Handle<Blackjack>) -> Html {
    let (amount, rules) = (game.reset_amount(), game.table().rules());
    let (now, start) =
        (game.bankroll().chips(), *amount.as_ref().unwrap_or(&Bankroll::START.chips()));
    let [no, yes] = [false, true].map(|answer| game.sends(Action::AnswerReset(answer)));
    let (you, name) = (game.bets_for_you(), game.bettor());
    let question = match &amount {
        Ok(_) => {
            text("p", "", t!("reset-question", you = you, name = name, now = now, start = start))
        }
        Err(fault) => form::error(Some(fault.text())),
    };
    let choice = (*rules != rules.without_limits()).then(|| {
        let typed = game.wager.reset_draft.clone().unwrap_or_else(|| chips(start).text());
        let entry = form::entry(
            t!("reset-amount"),
            &typed,
            "numeric",
            game.send.reform(Action::TypeReset),
            &yes,
        );
        [text("p", "quiet", house::limits(rules).text()), entry]
    });
    let label = if amount.is_ok() { t!("reset-confirm", start = start) } else { t!("reset") };
    let actions = vec![
        button(t!("cancel"), no.clone()).view(),
        button(label, yes).primary().enabled(amount.is_ok()).view(),
    ];
    dialog(
        t!("reset-title"),
        no,
        group("div", "stack tight", choice.into_iter().flatten().chain([question])),
        actions,
    )
}
