//! What keys and presses do at the table, on any page that holds one.

use baize::blackjack::Move;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::narration::move_key;
use baize_app::blackjack::table::view::View;
use baize_app::blackjack::table::{Action, betting};

use super::TableHandle;
use super::gestures::use_gestures;
use crate::prelude::*;
use crate::shared::hooks::use_any_press;

/// Any press ends a payout, and while the controls are ready keys and gestures play.
/// `mode_keys` hears each key first, and tells whether it took it. What Enter does is up to the mode.
#[hook]
pub fn use_table_input(table: &TableHandle, is_ready: bool, mode_keys: Callback<Key, bool>) {
    use_any_press(table.is_paying, table.sends(Action::Skip));
    use_gestures(table, is_ready);
    let table = table.clone();
    use_keys(Callback::from(move |key| {
        if !is_ready {
            return false;
        }
        let press = match key {
            Key::Enter if table.looks_away() => table.opens(table.viewer),
            _ if mode_keys.emit(key) => return true,
            Key::Up if table.has_betting_form => table.bets(betting::Action::Change(BetChange::Up)),
            Key::Down if table.has_betting_form => {
                table.bets(betting::Action::Change(BetChange::Down))
            }
            Key::Char(letter) => match move_for(&table, letter) {
                Some(play) => table.plays(play),
                None => return false,
            },
            Key::Enter
            | Key::Up
            | Key::Down
            | Key::Left
            | Key::Right
            | Key::Escape
            | Key::Undo
            | Key::Redo => {
                return false;
            }
        };
        press.emit(());
        true
    }));
}

/// The keys of a mode that gives each of them one thing to press.
pub fn bindings(keys: Vec<(Key, Callback<()>)>) -> Callback<Key, bool> {
    Callback::from(move |key| {
        let Some((_, press)) = keys.iter().find(|(bound, _)| *bound == key) else { return false };
        press.emit(());
        true
    })
}

/// Of two moves that share a key, the one that is open. Otherwise the first, to be refused.
fn move_for(view: &View, letter: char) -> Option<Move> {
    let moves = Move::ALL.iter().copied().filter(|&play| move_key(play) == letter);
    moves.min_by_key(|&play| !view.can(play))
}
