//! The last thousand rounds of blackjack, in pages with keys of their own.

use baize::blackjack::{Bankroll, Chips};

use super::entry::Entry;
use super::history::{self, PAGES, ROUNDS_KEPT};
use crate::shared::clock::Time;
use crate::shared::save::{Slot, Storage};

fn page(storage: &mut Storage, number: u32) -> (Slot, Vec<Entry>) {
    let mut slot = Slot::current(storage, history::KEY.page(number));
    let entries = slot.load(storage, history::open_page, |entries| history::write_page(entries));
    (slot, entries.unwrap_or_default())
}

/// A round that is there already keeps its time.
pub fn store(storage: &mut Storage, mut entry: Entry, now: Time) {
    let (mut slot, entries) = page(storage, history::page_of(&entry));
    let earlier = entries.iter().find(|it| it.round.number == entry.round.number);
    entry.round.minute = earlier.map_or(Some(now.minutes), |it| it.round.minute);
    slot.write(storage, &history::page_with(entries, entry));
}

/// The rounds up to number `last`, oldest first.
pub fn load(storage: &mut Storage, last: u32) -> Vec<Entry> {
    let mut places = vec![None; ROUNDS_KEPT];
    for entry in (0..PAGES).flat_map(|number| page(storage, number).1) {
        if let Some(place) =
            last.checked_sub(entry.round.number).and_then(|age| places.get_mut(age as usize))
        {
            *place = Some(entry);
        }
    }
    places.into_iter().rev().flatten().collect()
}

/// The most chips that any of those rounds left.
pub fn best_bankroll(storage: &mut Storage, last: u32) -> Chips {
    load(storage, last).iter().map(|it| it.round.bankroll).fold(Bankroll::START.chips(), Chips::max)
}
