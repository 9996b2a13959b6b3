//! What each key does.

use baize::dobon::Move;
use baize_app::dobon::{Action, Dobon, SeatAction};

use super::dock::MainButton;
use super::kind::MatchKind;
use crate::prelude::*;
use crate::shared::platform::focus;

/// Tells whether the key was taken.
pub fn press(key: Key, game: &Handle<Dobon>, kind: &MatchKind) -> bool {
    let scene = game.scene();
    let playable = scene.playable();
    let act = |action| game.send.emit(Action::Seat(scene.viewer, action));
    let play = |play| act(SeatAction::Play(play));
    match key {
        Key::Char(digit @ '1'..='9') => match playable.get(usize::from(digit as u8 - b'1')) {
            Some(&card) => play(Move::Play(card)),
            None => return false,
        },
        Key::Char('D') => play(Move::Draw),
        Key::Char('C') => play(Move::Call),
        Key::Char('P') => play(Move::Pass),
        Key::Enter => match (game.hint, &playable[..]) {
            (Some(hint), _) => play(hint.play),
            (None, &[only]) => play(Move::Play(only)),
            (None, _) => MainButton::new(game, kind, &scene).press.emit(()),
        },
        Key::Char('H' | '?') => {
            focus::give("main");
            act(SeatAction::AskHint);
        }
        Key::Char('S') => act(SeatAction::ShowCards),
        Key::Escape if game.holder.is_some() => act(SeatAction::HideCards),
        Key::Left => focus::step(".own-hand button", -1),
        Key::Right => focus::step(".own-hand button", 1),
        Key::Char(_) | Key::Up | Key::Down | Key::Escape | Key::Undo | Key::Redo => return false,
    }
    true
}
