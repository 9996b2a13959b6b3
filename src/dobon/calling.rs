//! The controls of manual calling.

use baize::dobon::Move;
use baize_app::dobon::house_rules::MANUAL;
use baize_app::dobon::{Action, CALL_TIME, Dobon, Players, Scene, SeatAction};

use crate::prelude::*;
use crate::shared::widgets::portrait::{name, portrait};
use crate::shared::widgets::setting;

/// Each guest's key, far apart on the keyboard.
pub const KEYS: [char; 6] = ['Z', 'M', 'Q', 'O', 'V', 'T'];

pub fn call_button(game: &Handle<Dobon>, scene: &Scene, seat: u8) -> Button {
    let is_live = scene.possible_callers.contains(&seat) && !scene.callers.contains(&seat);
    button(t!("dobon-call"), game.sends(Action::Seat(seat, SeatAction::Play(Move::Call))))
        .enabled(is_live)
}

/// The buttons of the guests on one side of a shared device. They go clockwise, and keep their places.
pub fn guest_buttons(game: &Handle<Dobon>, scene: &Scene, players: &Players, is_far: bool) -> Html {
    if !scene.rules.manual_calling || !game.seats().is_shared() {
        return Html::default();
    }
    let guests: Vec<_> = game.seats().local().zip(KEYS).collect();
    let (near, far) = guests.split_at(guests.len().div_ceil(2));
    let guest_button = |seat: u8, key: char| {
        let avatar = players.avatar(seat);
        let face = html! { <>{portrait(avatar.portrait)}<span>{name(avatar)}<b>{t!("dobon-call")}</b></span></> };
        let has_called = scene.callers.contains(&seat);
        call_button(game, scene, seat)
            .label(t!("dobon-guests-call", name = players.name(seat)))
            .face(face)
            .class(if has_called { "button call has-called" } else { "button call" })
            .shortcut(&key.to_string())
            .view()
    };
    html! {
        <div class={classes!("callers", is_far.then_some("far"))}>
            for &(seat, key) in if is_far { far } else { near } { {guest_button(seat, key)} }
        </div>
    }
}

/// Turns manual calling on or off in the match at the table.
pub fn switch(game: &Handle<Dobon>) -> Html {
    let is_on = game.session.rules().manual_calling;
    form::switch(MANUAL.label().text(), is_on, game.send.reform(Action::SetManualCalling))
}

/// The time left to call, which runs down.
pub fn countdown(scene: &Scene, milliseconds: u32) -> Html {
    let style = format!("animation-duration: {milliseconds}ms");
    html! { <div class="call-time" key={scene.shown}><div {style} /></div> }
}

pub fn time_setting(settings: &Handle<Settings>) -> Html {
    let seconds = |milliseconds: u32| t!("dobon-seconds", count = milliseconds / 1000);
    setting::segments(t!("dobon-call-time"), settings, &CALL_TIME, seconds)
}
