//! What each key does.

use baize::rouge_et_noir::Move;
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::pick::Pile;
use baize_app::rouge_et_noir::state::{Patience, Task};

use crate::shared::handle::Handle;
use crate::shared::keys::Key;
use crate::shared::platform::focus;

/// Tells whether the key was taken.
pub fn shortcut(key: Key, game: &Handle<Patience>) -> bool {
    game.send.emit(match key {
        Key::Char(digit @ '0'..='9') => Action::Choose(Pile::Column((digit as u8 - b'0' + 9) % 10)),
        Key::Char('F') => Action::Choose(Pile::Foundation(0)),
        Key::Char('R') => Action::Choose(Pile::Foundation(4)),
        Key::Char('D') => Action::Play(Move::Deal),
        Key::Char(letter @ ('H' | '?' | 'W')) => {
            focus::give("main");
            Action::Ask(if letter == 'W' { Task::WinningMove } else { Task::Hint })
        }
        Key::Enter => match game.lit() {
            Some(_) if game.turning.is_some() => Action::PlayOn,
            Some(play) => Action::Play(play),
            None if game.is_routine() => Action::Finish,
            None => return false,
        },
        Key::Undo => Action::Undo,
        Key::Redo => Action::Redo,
        Key::Escape => Action::Cancel,
        Key::Left | Key::Right => {
            focus::step(".board button", if key == Key::Left { -1 } else { 1 });
            return true;
        }
        Key::Char(_) | Key::Up | Key::Down => return false,
    });
    true
}
