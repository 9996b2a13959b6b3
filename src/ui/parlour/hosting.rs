//! The timers and keys of a table that another model holds.

use yew::prelude::*;

use crate::app::blackjack::state::Blackjack;
use crate::app::pacing::Paced;
use crate::app::settings::{PACE, Pace};
use crate::ui::blackjack::keys::shortcut;
use crate::ui::blackjack::showing::use_showing;
use crate::ui::handle::Handle;
use crate::ui::keys::{Key, use_keys};
use crate::ui::platform::focus;
use crate::ui::room::use_room;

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
