//! Hooks for the pages away from the player's own table.

use baize_app::blackjack::house_rules::usual_game;
use baize_app::blackjack::study::{table_rules, venue};

use crate::blackjack::prelude::*;
use crate::shared::platform::storage;

/// The rules of that table, from the plain values in its save, so that a program need not hold it.
#[hook]
pub fn use_table_rules() -> Rules {
    use_redraw_on(storage::CHANGED);
    *use_memo(storage::with(|storage| storage.adoptions()), |_| {
        table_rules(&mut storage::read).unwrap_or_default()
    })
}

/// Those of where the player will play, or else of that table.
#[hook]
pub fn use_studied_rules() -> Rules {
    let own = use_table_rules();
    venue::of(&use_shell().settings).map_or(own, |venue| venue.rules())
}

/// For the counting pages, which know only ordinary blackjack.
#[hook]
pub fn use_usual_rules() -> Rules {
    usual_game(use_table_rules())
}

/// Tells a model what only the page knows, after every render that has an action. So an action that
/// was dropped for another tab's move is sent again.
#[hook]
pub fn use_send<A: 'static>(action: Option<A>, send: &Callback<A>) {
    let send = send.clone();
    use_effect(move || {
        if let Some(action) = action {
            send.emit(action);
        }
    });
}

/// For a page whose only shortcut is Enter.
#[hook]
pub fn use_enter(press: Callback<()>) {
    use_keys(Callback::from(move |key| {
        if key == Key::Enter {
            press.emit(());
        }
        key == Key::Enter
    }));
}
