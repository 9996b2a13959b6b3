//! What each key does.

use baize::rouge_et_noir::Move;
use baize_app::rouge_et_noir::{Action, Gesture, Pile, Search, Solitaire};

use crate::prelude::*;
use crate::shared::platform::focus;

/// Tells whether the key was taken.
pub fn press(key: Key, game: &Handle<Solitaire>) -> bool {
    let choose = |pile| Action::Gesture(Gesture::Choose(pile));
    game.send.emit(match key {
        Key::Char(digit @ '0'..='9') => choose(Pile::Column((digit as u8 - b'0' + 9) % 10)),
        Key::Char('F') => choose(Pile::Foundation(0)),
        Key::Char('R') => choose(Pile::Foundation(4)),
        Key::Char('D') => Action::Play(Move::Deal),
        Key::Char(letter @ ('H' | '?' | 'W')) => {
            focus::give("main");
            Action::Ask(if letter == 'W' { Search::WinningMove } else { Search::Hint })
        }
        Key::Enter => match game.highlighted_move() {
            Some(_) if game.turning_point.is_some() => Action::PlayOn,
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
