//! The buttons for a round under way. They keep their places, legal or not.

use baize::blackjack::{Chips, Move, Payout};
use baize_app::blackjack::amount;
use baize_app::blackjack::table::Action;
use baize_app::blackjack::table::narration::{move_key, move_name, payout_name};

use super::{TableHandle, gestures};
use crate::prelude::*;

/// `advised` is the move that a coach recommends.
pub fn view(table: &TableHandle, advised: Option<Move>, is_ready: bool) -> Html {
    if table.looks_away() {
        return way_back(table);
    }
    let play = |play: Move| {
        let name = move_name(play).text();
        let mut button = button(name.clone(), table.plays(play));
        if table.is_free(play) {
            let face = html! { <><span>{name}</span><span class="free">{t!("free")}</span></> };
            button = button.face(face);
        }
        button
            .shortcut(&move_key(play).to_string())
            .enabled(table.can(play))
            .ready(is_ready)
            .advised(table.can(play) && advised == Some(play))
    };
    let bet = table.own_seat().played.as_ref().map_or(Chips::ZERO, |played| played.bet.amount);
    let told = |amount: Chips| {
        if table.own_seat().is_secret { msg!("secret-amount") } else { amount::chips(amount) }
    };
    let [bet, half] = [bet, bet.scaled(1, 2)].map(told);
    if table.can(Move::Decline) {
        let odds = payout_name(Payout::INSURANCE);
        let (offer, accept) = match table.can(Move::EvenMoney) {
            true => (t!("offer-even-money", amount = bet), Move::EvenMoney),
            false => (t!("offer-insurance", amount = half, odds = odds), Move::Insure),
        };
        let decline = play(Move::Decline).primary();
        return question("offer", offer, html! { <>{play(accept).view()}{decline.view()}</> });
    }
    if table.can(Move::PlayOn) {
        // Play on is where Hit would be, so that a hasty tap gives nothing up.
        let play_on = play(Move::PlayOn).primary();
        let answers = html! { <>{play_on.view()}{play(Move::Surrender).view()}</> };
        return question("early", t!("offer-early", amount = half), answers);
    }
    if table.can(Move::Rescue) {
        let answers =
            html! { <>{play(Move::Rescue).view()}{play(Move::Stand).primary().view()}</> };
        return question("rescue", t!("offer-rescue", amount = bet), answers);
    }
    html! {
        <div class="controls playing" key="plays">
            <div class="button-row">
                for extra in [Move::Double, Move::Split, Move::Surrender] {
                    if table.rules.offers(extra) {
                        {play(extra).view()}
                    }
                }
            </div>
            <div class="button-row">
                {play(Move::Hit).primary().view()}
                {play(Move::Stand).primary().view()}
            </div>
            {gestures::drop_places(table)}
        </div>
    }
}

/// A sentence over a row of buttons, in the moves' place. A new `key` gives new buttons.
pub fn question(key: &'static str, words: String, buttons: Html) -> Html {
    html! {
        <div class="controls playing" {key}>
            <p class="offer-text">{words}</p>
            <div class="button-row">{buttons}</div>
        </div>
    }
}

/// In the moves' place while a computer player waits for the worker.
pub fn waiting(table: &TableHandle) -> Html {
    html! {
        <div class="controls playing" key="waiting">
            <p class="offer-text" role="status">{t!("seats-waiting")}</p>
            <div class="button-row">
                {button(t!("seats-go-on"), table.sends(Action::StopWaiting)).view()}
            </div>
        </div>
    }
}

/// While another seat is open, so that nobody plays a hand that they do not see.
fn way_back(table: &TableHandle) -> Html {
    let seat = table.own_seat();
    let back = button(t!("seat-back"), table.opens(table.viewer)).primary().shortcut("Enter");
    question("away", t!("seat-due", you = seat.is_yours(), name = seat.name()), back.view())
}
