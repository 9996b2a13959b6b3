//! The dock below the blackjack table.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::settings::{COACH, Coaching, STANDARD};
use baize_app::blackjack::table::bet::{self, BetChange};
use baize_app::blackjack::table::chips::RACK;
use yew::prelude::*;

use super::{bankroll, chips, plays};
use crate::shared::handle::Handle;
use crate::shared::platform::focus;
use crate::shared::platform::worker::use_job;
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, form, group, icon, maybe};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Blackjack>,
    /// A computer player's advice is held up.
    pub computer_waits: bool,
    /// Not while the turn is passing.
    pub is_ready: bool,
}

/// The chips between rounds and the plays during one, under the bankroll on the table's rail.
#[component]
pub fn BettingPanel(Props { game, computer_waits, is_ready }: &Props) -> Html {
    let settings = use_room().settings.clone();
    let work = use_job(game.advice_job(&settings).filter(|_| game.coach_is_open(&settings)));
    let advised = work.answer.as_ref().map(|advice| advice.best(settings.get(&STANDARD)));
    let controls = match game.stage() {
        Stage::Betting => bet_controls(game, *is_ready),
        _ if *computer_waits => plays::waiting(game),
        _ if game.looks_away() => plays::way_back(game),
        Stage::Watching | Stage::Deciding => plays::in_turn(game, advised, *is_ready),
    };
    let can_ask = settings.get(&COACH) == Coaching::Asked && !game.counsel.kept_open;
    let coach = (can_ask && game.stage() == Stage::Deciding).then(|| {
        let ask = button(t!("coach"), game.sends(Action::AskCoach)).tile("coach").class("ask");
        ask.pressed(game.counsel.asked).view()
    });
    let review = (game.stage() == Stage::Betting && game.has_history()).then(|| {
        let face = [icon("review"), t!("review").into()].together();
        html! { <a class="ask" href="#/blackjack/review">{face}</a> }
    });
    let onpointerdown = game.sends(Action::TapWhileShut);
    html! {
        <div class="dock" onmousedown={focus::keep_off_buttons} {onpointerdown}>
            {bankroll::view(game)}
            {maybe(coach.or(review))}
            {controls}
        </div>
    }
}

/// Enter in it is `submit`.
pub fn bet_field(game: &Handle<Blackjack>, submit: Callback<()>) -> Html {
    let value = game.wager.draft.clone().unwrap_or_else(|| amount::chips(game.next_bet()).text());
    let invalid = game
        .wager
        .draft
        .as_ref()
        .is_some_and(|draft| !draft.is_empty() && bet::read(draft).is_err());
    let send = game.send.clone();
    let onkeydown = move |key: KeyboardEvent| {
        match key.key().as_str() {
            "Enter" if !key.is_composing() => submit.emit(()),
            "ArrowUp" => send.emit(Action::ChangeBet(BetChange::Up)),
            "ArrowDown" => send.emit(Action::ChangeBet(BetChange::Down)),
            _ => return,
        }
        key.prevent_default();
    };
    html! {
        <div class="bet">
            <label for="bet">{t!("bet")}</label>
            <input
                id="bet" type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off"
                style={bankroll::digits(&value)} value={value.clone()} {onkeydown}
                aria-invalid={invalid.then_some("true")}
                oninput={game.send.reform(|event: InputEvent| Action::TypeBet(form::typed(&event)))}
                onblur={game.sends(Action::AcceptBet)}
                onfocus={form::select_all}
            />
        </div>
    }
}

pub fn rack(game: &Handle<Blackjack>, is_ready: bool) -> Html {
    let change =
        |label, change| button(label, game.sends(Action::ChangeBet(change))).ready(is_ready);
    let chips = RACK.map(|value| {
        let chip = Chips::whole(value);
        // The chip just taken back, under its id in the circle, so that it travels here.
        let returned =
            game.wager.taken_back.filter(|it| value == it.whole_part().min(RACK[4])).map(|it| {
                let depth = game.bet_chips().len();
                let chip = chips::lying(it, depth, Some(usize::MAX));
                html! { <span class="returned" key={game.next_bet().hundredths()}>{chip}</span> }
            });
        let face = [chips::chip(chip), returned.into_iter().together()].together();
        let add = change(t!("add-chip", amount = chip), BetChange::Add(value));
        add.class("chip-button").face(face).repeats().view()
    });
    // Up here, since a tap meant for Hit must not land on it.
    let all_in = change(t!("bet-all-in"), BetChange::AllIn).class("text-button").view();
    group("div", "chip-row", chips.into_iter().chain([all_in]))
}

fn bet_controls(game: &Handle<Blackjack>, is_ready: bool) -> Html {
    let clear = button(t!("bet-clear"), game.sends(Action::ChangeBet(BetChange::Clear)));
    let reset = button(t!("reset-bankroll"), game.sends(Action::AskReset)).icon_only("reset");
    let reset = match game.offers_reset() {
        true if game.is_broke() => reset.class("button offer").face(t!("reset").into()),
        true => reset.class("icon-button offer"),
        false => reset,
    };
    let twice = button(t!("bet-twice"), game.sends(Action::ChangeBet(BetChange::Twice)));
    let twice = twice.class("text-button twice").face("×2".into());
    let deal = button(t!("deal"), game.sends(Action::Deal)).primary().shortcut("Enter");
    let buttons =
        [clear.icon_only("clear"), reset, twice, deal].map(|it| it.ready(is_ready).view());
    html! {
        <div class="controls betting" key="betting">
            {rack(game, is_ready)}
            {group("div", "button-row", [bet_field(game, game.sends(Action::Deal))].into_iter().chain(buttons))}
        </div>
    }
}
