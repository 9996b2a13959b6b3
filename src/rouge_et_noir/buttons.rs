//! The buttons that the banners and the dialogs share.

use baize_app::rouge_et_noir::{Action, Replay, ReplayKind, Search, Solitaire};

use crate::prelude::*;
use crate::shared::platform::device;

pub fn search_button(game: &Handle<Solitaire>, search: Search) -> Button {
    let label = match search {
        Search::CanWin => t!("solitaire-ask-can-win"),
        Search::WinningMove => t!("solitaire-ask-move"),
        Search::Review => t!("solitaire-ask-review"),
        Search::Hint | Search::TakeBack | Search::NewGame(..) => t!("solitaire-ask-back"),
    };
    button(label, game.sends(Action::Ask(search)))
}

/// Another game like this one.
pub fn new_game_button(game: &Handle<Solitaire>) -> Button {
    let rules = game.session.link().rules;
    let grade = game.session.wanted_grade;
    let find =
        game.send.reform(move |()| Action::Ask(Search::NewGame(rules, grade, device::entropy())));
    button(t!("new-game"), find).primary()
}

pub fn restart_button(game: &Handle<Solitaire>) -> Button {
    button(t!("solitaire-restart"), game.sends(Action::Restart))
}

pub fn finish_button(game: &Handle<Solitaire>) -> Button {
    button(t!("solitaire-finish"), game.sends(Action::Finish)).primary().shortcut("Enter")
}

/// Starts a replay from after so many moves.
pub fn watch(game: &Handle<Solitaire>, label: String, kind: ReplayKind, at: usize) -> Button {
    button(label, game.sends(Action::Show(Replay { kind, at, is_running: true })))
}
