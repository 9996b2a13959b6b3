//! The buttons that the banners and the dialogs share.

use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::state::{Line, Patience, Replay, Task};

use crate::shared::handle::Handle;
use crate::shared::platform::world;
use crate::shared::widgets::button::{Button, button};

pub fn task_button(game: &Handle<Patience>, task: Task) -> Button {
    let label = match task {
        Task::CanWin => t!("patience-ask-can-win"),
        Task::WinningMove => t!("patience-ask-move"),
        Task::Review => t!("patience-ask-review"),
        Task::Hint | Task::TakeBack | Task::Find(..) => t!("patience-ask-back"),
    };
    button(label, game.sends(Action::Ask(task)))
}

/// Another game like this one.
pub fn new_game_button(game: &Handle<Patience>) -> Button {
    let (rules, grade) = (game.sitting.link().rules, game.sitting.wanted);
    let find = game.send.reform(move |()| Action::Ask(Task::Find(rules, grade, world::entropy())));
    button(t!("new-game"), find).primary()
}

pub fn restart_button(game: &Handle<Patience>) -> Button {
    button(t!("patience-restart"), game.sends(Action::Restart))
}

pub fn finish_button(game: &Handle<Patience>) -> Button {
    button(t!("patience-finish"), game.sends(Action::Finish)).primary().shortcut("Enter")
}

/// Plays a line from after so many moves.
pub fn watch_button(game: &Handle<Patience>, label: String, line: Line, at: usize) -> Button {
    button(label, game.sends(Action::Show(Some(Replay { at, running: true, line }))))
}
