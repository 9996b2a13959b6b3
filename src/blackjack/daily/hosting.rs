//! The timers and keys of a table that another model holds.

use baize_app::blackjack::casino::state::Blackjack;
use baize_app::shared::pacing::Paced;
use baize_app::shared::settings::{PACE, Pace};
use yew::prelude::*;

use crate::blackjack::casino::table::keys::shortcut;
use crate::blackjack::casino::table::showing::use_showing;
use crate::shared::handle::Handle;
use crate::shared::keys::{Key, use_keys};
use crate::shared::platform::focus;
use crate::shared::room::use_room;

/// Returns the pace. Enter is `onward`, and never hits, since it also leads to the next round.
#[hook]
pub fn use_hosting(
    table: &Handle<Blackjack>,
    onward: Option<Callback<()>>,
    is_ready: bool,
) -> Pace {
    let (pace, table) = (use_room().settings.get(&PACE), table.clone());
    use_showing(&table, table.next_pause(pace));
    use_effect(focus::rescue);
    use_keys(Callback::from(move |key| match key == Key::Enter && !table.looks_away() {
        _ if !is_ready => false,
        true => onward.as_ref().map(|it| it.emit(())).is_some(),
        false => shortcut(&table, key).map(|it| table.send.emit(it)).is_some(),
    }));
    pace
}
