//! The buttons, and the line of guidance above them.

use baize::dobon::{Event, Move};
use baize_app::dobon::model::{Action, Dobon};
use baize_app::dobon::narration::{self, level_name};
use baize_app::dobon::scene::Scene;
use baize_app::shared::social::contest::Contest;
use yew::prelude::*;

use super::mode::Mode;
use crate::shared::handle::Handle;
use crate::shared::platform::world;
use crate::shared::room::{Panel, Room};
use crate::shared::social::sharing::challenge_button;
use crate::shared::text::Translate;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::{dock, form, group, status};

pub fn new_match(game: &Handle<Dobon>) -> Callback<()> {
    let (rules, level) = (*game.round().rules(), game.sitting.chosen_level());
    game.send.reform(move |()| Action::Start(rules, level, world::entropy()))
}

/// The main button's label, its press, and whether it can be pressed.
pub fn main_action(
    game: &Handle<Dobon>,
    mode: &Mode,
    scene: &Scene,
) -> (String, Callback<()>, bool) {
    let play = |play| game.sends(Action::Play(play));
    match scene.over {
        true if game.sitting.game().is_over() || game.sitting.is_guided() => match mode.frame() {
            Some(frame) => (t!("contest-see-result"), frame.conclude.clone(), true),
            None if game.sitting.is_shared() => (t!("play-again"), new_match(game), true),
            None => (t!("dobon-new-match"), new_match(game), true),
        },
        true => (t!("next-round"), game.sends(Action::NextRound), true),
        false if game.lingers() => (t!("dobon-hide-cards"), game.sends(Action::HideCards), true),
        false if game.can(Move::Call) => (t!("dobon-call"), play(Move::Call), true),
        false => (t!("dobon-draw"), play(Move::Draw), game.can(Move::Draw)),
    }
}

/// `held_up` is for a Hard rival's move or a hint that the worker has not given.
pub fn view(
    game: &Handle<Dobon>,
    mode: &Mode,
    scene: &Scene,
    room: &Room,
    held_up: bool,
    is_ready: bool,
) -> Html {
    let (label, press, enabled) = main_action(game, mode, scene);
    let class =
        if game.can(Move::Call) { "button primary main urgent" } else { "button primary main" };
    let buttons = [
        button(t!("dobon-match"), room.open(Panel::Game)).tile("game"),
        button(t!("hint"), game.sends(Action::AskHint)).tile("coach").enabled(game.is_your_move()),
        button(t!("dobon-pass"), game.sends(Action::Play(Move::Pass)))
            .tile("forward")
            .enabled(game.can(Move::Pass))
            .ready(is_ready),
        button(label, press).class(class).enabled(enabled).ready(is_ready),
    ];
    let (words, offer) = match held_up {
        true if game.is_your_move() => (t!("engine-unavailable"), None),
        // Normal rivals would make it another match.
        true if mode.frame().is_some() => (t!("engine-unavailable"), None),
        true => {
            let go_on = button(t!("dobon-go-on-as-normal"), game.sends(Action::GoOnAsNormal));
            (t!("dobon-hard-waits"), Some(go_on.view()))
        }
        false => (guidance(game, mode, scene), offer(game, mode, scene, room)),
    };
    let class = if game.sitting.is_guided() || held_up { "guidance guide" } else { "guidance" };
    dock([
        group("div", class, [status(words)].into_iter().chain(offer)),
        group("div", "button-row", buttons.map(Button::view)),
    ])
}

/// What stands beside the guidance.
fn offer(game: &Handle<Dobon>, mode: &Mode, scene: &Scene, room: &Room) -> Option<Html> {
    if let Some(guest) = game.holder().filter(|_| !scene.over) {
        let set = game.send.reform(Action::SetCalling);
        return Some(form::switch(t!("dobon-call-for-me"), game.sitting.calls_for(guest), set));
    }
    let is_over = scene.over && game.is_finished();
    let offer = match mode {
        _ if game.sitting.is_guided() && !scene.over => button(t!("skip"), new_match(game)),
        Mode::Own if is_over && game.occasion().is_some() => challenge_button(room),
        Mode::Party(change) if is_over => button(t!("party-change"), change.clone()),
        // These deal at once, perhaps to someone who has not had the guided round.
        Mode::Contest(_) | Mode::Party(_) if is_opening(game) => {
            button(t!("dobon-how"), room.open(Panel::Help))
        }
        Mode::Own | Mode::Practice | Mode::Contest(_) | Mode::Party(_) => return None,
    };
    Some(offer.view())
}

/// Until the first person has played a card.
fn is_opening(game: &Dobon) -> bool {
    let is_begun = |it: &Event| matches!(it, Event::Played(0, _) | Event::Ended);
    game.sitting.game().earlier().is_empty() && !game.round().events().iter().any(is_begun)
}

fn guidance(game: &Dobon, mode: &Mode, scene: &Scene) -> String {
    let (matched, level) = (game.sitting.game(), game.sitting.level());
    if let Some(hint) = game.hint {
        narration::hint(hint).text()
    } else if game.sitting.is_guided() {
        let played =
            game.round().events().iter().filter(|it| matches!(it, Event::Played(0, _))).count();
        let step = match played {
            _ if scene.over || scene.caller.is_some() => "over",
            _ if game.can(Move::Call) => "call",
            0 => "play",
            1 => "sum",
            2 => "draw",
            _ => "wait",
        };
        t!("dobon-guide", step = step)
    } else if game.can(Move::Call) {
        t!("dobon-may-call")
    } else {
        let rules = game.round().rules();
        let round = t!("round-of", round = matched.earlier().len() + 1, rounds = rules.rounds);
        match mode.frame() {
            Some(frame) => format!("{round} · {}", frame.title),
            None if game.sitting.people() == rules.seats() => round,
            None => format!("{round} · {}", level_name(level).text()),
        }
    }
}
