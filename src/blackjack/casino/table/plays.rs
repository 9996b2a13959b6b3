//! The buttons for a round under way. They keep their places, legal or not.

use baize::blackjack::Move;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::narration::move_name;
use yew::prelude::*;

use crate::shared::handle::Handle;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{group, text};

/// The player whom the buttons are for. Bets are anyone's, and behind [`way_back`] there are none.
pub fn turn(game: &Blackjack) -> Option<usize> {
    let is_in_play = game.stage() != Stage::Betting && !game.looks_away();
    is_in_play.then(|| game.sitting.party().player(game.wager.place))
}

/// For one person alone.
pub fn view(game: &Handle<Blackjack>, advised: Option<Move>) -> Html {
    in_turn(game, advised, true)
}

pub fn in_turn(game: &Handle<Blackjack>, advised: Option<Move>, is_ready: bool) -> Html {
    let play = |play, key| {
        let press = game.sends(Action::Play(play));
        button(move_name(play).text(), press)
            .shortcut(key)
            .enabled(game.can(play))
            .ready(is_ready)
            .advised(game.can(play) && advised == Some(play))
    };
    let (key, upper, lower) = if let Some(offer) = offer(game) {
        let yes = if game.can(Move::EvenMoney) { Move::EvenMoney } else { Move::Insure };
        (
            "offer",
            text("p", "offer-text", offer),
            [play(yes, "Y"), play(Move::Decline, "N").primary()],
        )
    } else if game.can(Move::PlayOn) {
        let half = game.sitting.party().places[game.wager.place].bet.scaled(1, 2);
        // Play on is where Hit would be, so that a hasty tap gives nothing up.
        let answers = [play(Move::PlayOn, "O").primary(), play(Move::Surrender, "R")];
        ("early", text("p", "offer-text", t!("offer-early", amount = half)), answers)
    } else {
        let extras = [(Move::Double, "D"), (Move::Split, "P"), (Move::Surrender, "R")].into_iter();
        let extras = extras
            .filter(|it| game.table().rules().offers(it.0))
            .map(|(it, key)| play(it, key).view());
        let extras = group("div", "button-row", extras);
        ("plays", extras, [play(Move::Hit, "H").primary(), play(Move::Stand, "S").primary()])
    };
    html! {
        <div class="controls playing" {key}>
            {upper}
            {group("div", "button-row", lower.map(|it| it.view()))}
        </div>
    }
}

/// In their place while a computer player waits for the worker.
pub fn waiting(game: &Handle<Blackjack>) -> Html {
    let go_on = button(t!("seats-go-on"), game.sends(Action::StopWaiting));
    html! {
        <div class="controls playing" key="waiting">
            <p class="offer-text" role="status">{t!("seats-waiting")}</p>
            {group("div", "button-row", [go_on.view()])}
        </div>
    }
}

/// In their place while another seat is open, so that nobody plays a hand that they do not see.
pub fn way_back(game: &Handle<Blackjack>) -> Html {
    let back = button(t!("seat-back"), game.sends(Action::OpenSeat(game.wager.place)));
    let due = t!("seat-due", you = game.bets_for_you(), name = game.bettor());
    html! {
        <div class="controls playing" key="away">
            {text("p", "offer-text", due)}
            {group("div", "button-row", [back.primary().shortcut("Enter").view()])}
        </div>
    }
}

fn offer(game: &Blackjack) -> Option<String> {
    let round = game.table().round();
    let seat = &round.seats()[round.turn().filter(|_| game.can(Move::Decline))?.seat];
    Some(if game.can(Move::EvenMoney) {
        t!("offer-even-money", amount = seat.bet().amount)
    } else {
        t!("offer-insurance", amount = seat.insurance_price())
    })
}
