//! The last thousand rounds of blackjack, in pages with keys of their own.

use baize::save::blackjack::Entry;
use baize::save::blackjack::history::{self, PAGES, ROUNDS_KEPT};
use yew::Callback;

use super::slot::{Notice, Slot};

fn page(number: u32, notify: &Callback<Notice>) -> (Slot, Vec<Entry>) {
    let mut slot = Slot::new(&format!("{}{number}", history::KEY_START), notify.clone());
    let entries = slot.read_if_changed().map_or(Ok(Vec::new()), |data| history::open_page(&data));
    let entries = entries.inspect_err(|_| slot.set_aside(false)).unwrap_or_default();
    (slot, entries)
}

pub fn store(entry: Entry, notify: &Callback<Notice>) {
    let (mut slot, entries) = page(history::page_of(&entry), notify);
    slot.write(history::page_with(entries, entry));
}

/// The rounds up to number `last`, oldest first.
pub fn load(last: u32, notify: &Callback<Notice>) -> Vec<Entry> {
    let mut places = vec![None; ROUNDS_KEPT];
    for entry in (0..PAGES).flat_map(|number| page(number, notify).1) {
        if let Some(place) =
            last.checked_sub(entry.round.number).and_then(|age| places.get_mut(age as usize))
        {
            *place = Some(entry);
        }
    }
    places.into_iter().rev().flatten().collect()
}
