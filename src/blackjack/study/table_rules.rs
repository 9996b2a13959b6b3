//! The rules of the player's own table, for the pages away from it.

use baize::blackjack::Rules;
use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::casino::tile::Outline;
use baize_app::shared::save::slot;
use baize_app::shared::store::Model;
use yew::prelude::*;

use crate::shared::hooks::use_redraw_on;
use crate::shared::platform::storage;

/// From the plain values in its save, so that a program need not hold the table.
#[hook]
pub fn use_table_rules() -> Rules {
    use_redraw_on(storage::CHANGED);
    *use_memo(storage::with(|storage| storage.adoptions()), |_| {
        let table = storage::with(|storage| slot::read(storage, Blackjack::KEY));
        table.and_then(|it| Outline::read(&it)?.rules()).unwrap_or_default()
    })
}
