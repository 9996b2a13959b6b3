//! The last thousand rounds of blackjack, in pages with keys of their own.

use crate::app::blackjack::entry::Entry;
use crate::app::blackjack::history;
use crate::app::blackjack::history::{PAGES, ROUNDS_KEPT};
use crate::app::clock::Time;
use crate::app::save::Opened;
use crate::app::save::slot::Slot;
use crate::app::save::vault::holding::Vault;
use crate::app::save::vault::record::Cause;
use crate::blackjack::{Bankroll, Chips};

fn page(vault: &mut Vault, number: u32) -> (Slot, Vec<Entry>) {
    let mut slot = Slot::new(&format!("{}:{number}", history::KEY.name));
    slot.refresh(vault);
    let entries = match history::open_page(slot.data().unwrap_or("[]")) {
        Ok(Opened::Whole(entries)) => entries,
        Ok(Opened::Salvaged(entries)) => {
            slot.set_aside(vault, Cause::Salvaged);
            if let Some(last) = entries.last() {
                slot.write(vault, &history::page_with(entries.clone(), last.clone()));
            }
            entries
        }
        Err(_) => {
            slot.set_aside(vault, Cause::Unreadable);
            Vec::new()
        }
    };
    (slot, entries)
}

/// A round that is there already keeps its time.
pub fn store(vault: &mut Vault, mut entry: Entry, now: Time) {
    let (mut slot, entries) = page(vault, history::page_of(&entry));
    let earlier = entries.iter().find(|it| it.round.number == entry.round.number);
    entry.round.minute = earlier.map_or(Some(now.minutes), |it| it.round.minute);
    slot.write(vault, &history::page_with(entries, entry));
}

/// The rounds up to number `last`, oldest first.
pub fn load(vault: &mut Vault, last: u32) -> Vec<Entry> {
    let mut places = vec![None; ROUNDS_KEPT];
    for entry in (0..PAGES).flat_map(|number| page(vault, number).1) {
        if let Some(place) =
            last.checked_sub(entry.round.number).and_then(|age| places.get_mut(age as usize))
        {
            *place = Some(entry);
        }
    }
    places.into_iter().rev().flatten().collect()
}

/// The most chips that any of those rounds left.
pub fn best_bankroll(vault: &mut Vault, last: u32) -> Chips {
    load(vault, last).iter().map(|it| it.round.bankroll).fold(Bankroll::START.chips(), Chips::max)
}
