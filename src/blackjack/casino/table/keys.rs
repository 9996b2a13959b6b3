//! What each key does at the table.

use baize::blackjack::Move;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::bet::BetChange;

use crate::shared::keys::Key;

pub fn shortcut(game: &Blackjack, key: Key) -> Option<Action> {
    let play = |play| Some(Action::Play(play));
    match key {
        Key::Up => Some(Action::ChangeBet(BetChange::Up)),
        Key::Down => Some(Action::ChangeBet(BetChange::Down)),
        Key::Enter if game.stage() == Stage::Betting => Some(Action::Deal),
        Key::Enter if game.can(Move::Decline) => play(Move::Decline),
        Key::Enter if game.can(Move::PlayOn) => play(Move::PlayOn),
        Key::Enter => play(Move::Hit),
        Key::Char('?') => Some(Action::AskCoach),
        Key::Char(letter) => play(move_for(game, letter)?),
        Key::Left | Key::Right | Key::Escape | Key::Undo | Key::Redo => None,
    }
}

/// Y is yes to whichever of insurance and even money is offered.
pub fn move_for(game: &Blackjack, letter: char) -> Option<Move> {
    match letter {
        'Y' if game.can(Move::EvenMoney) => Some(Move::EvenMoney),
        _ => Move::from_letter(letter).filter(|&it| it != Move::EvenMoney),
    }
}
