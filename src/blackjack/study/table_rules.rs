//! The rules of the player's own table, for the pages away from it.

use baize::blackjack::Rules;
use baize_app::blackjack::study::table_rules;

use crate::prelude::*;
use crate::shared::platform::storage;

/// From the plain values in its save, so that a program need not hold the table.
#[hook]
pub fn use_table_rules() -> Rules {
    use_redraw_on(storage::CHANGED);
    *use_memo(storage::with(|storage| storage.adoptions()), |_| {
        table_rules(&mut storage::read).unwrap_or_default()
    })
}
