//! What each key does.

use baize::dobon::Move;
use baize_app::dobon::{Action, Dobon, SeatAction};

use super::calling;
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
    let is_each_calling = scene.rules.manual_calling && game.seats().is_shared();
    let guests_key = game.seats().local().zip(calling::KEYS).find(|it| key == Key::Char(it.1));
    if let Some((seat, _)) = guests_key.filter(|_| is_each_calling) {
        game.send.emit(Action::Seat(seat, SeatAction::Play(Move::Call)));
        return true;
    }
    match key {
        Key::Char(digit @ '1'..='9') => match scene.numbered.get(usize::from(digit as u8 - b'1')) {
            Some(&card) => play(Move::Play(card)),
            None => return false,
        },
        Key::Char('D') => play(Move::Draw),
        Key::Char('C') if !is_each_calling => play(Move::Call),
        Key::Char('P') => play(Move::Pass),
        Key::Enter => match (game.hint, &playable[..]) {
            _ if !scene.picked.is_empty() => act(SeatAction::PlayPicked),
            (Some(_), _) => act(SeatAction::FollowHint),
            (None, &[only]) => play(Move::Play(only)),
            (None, _) => MainButton::new(game, kind, &scene).press.emit(()),
        },
        Key::Char('H' | '?') => {
            focus::give("main");
            act(SeatAction::AskHint);
        }
        Key::Char('S') => act(SeatAction::ShowCards),
        Key::Escape if !scene.picked.is_empty() => act(SeatAction::PutBack),
        Key::Escape if game.holder.is_some() => act(SeatAction::HideCards),
        Key::Left => focus::step(".own-hand button", -1),
        Key::Right => focus::step(".own-hand button", 1),
        Key::Char(_) | Key::Up | Key::Down | Key::Escape | Key::Undo | Key::Redo => return false,
    }
    true
}
