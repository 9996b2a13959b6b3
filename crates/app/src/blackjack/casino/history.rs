//! The last thousand rounds, in a ring of pages small enough to rewrite after every round.

use baize::blackjack::{Bankroll, Chips};
use serde_json::value::RawValue;

use super::entry::{Entry, PastRound, Setup};
use crate::prelude::*;
use crate::shared::save::SaveSlot;

pub const KEY: SaveKey =
    SaveKey::named("blackjack-history").with_steps(&[Step::AddedFields]).with_pages(PAGES);
pub const ROUNDS_KEPT: usize = 1000;
const ROUNDS_A_PAGE: u32 = 25;
/// One is to spare, for the page being filled.
pub const PAGES: u32 = ROUNDS_KEPT as u32 / ROUNDS_A_PAGE + 1;

/// Rounds in a row with the same setup. A page is a list of these.
#[derive(Serialize, Deserialize)]
struct Run<R = PastRound> {
    setup: Setup,
    rounds: Vec<R>,
}

/// A round that has just ended, or has just been reviewed.
pub struct FinishedRound(pub Entry);

impl Report for FinishedRound {
    /// A round that is there already keeps its time.
    fn record(&self, storage: &mut Storage, now: Time) {
        let mut entry = self.0.clone();
        let (mut slot, entries) = load_page(storage, page_of(&entry));
        let earlier = entries.iter().find(|it| it.round.number == entry.round.number);
        entry.round.minute = earlier.map_or(Some(now.minutes), |earlier| earlier.round.minute);
        slot.write(storage, &page_with(entries, entry));
    }
}

/// The rounds up to number `last`, oldest first. A damaged page is set aside.
pub fn load(storage: &mut Storage, last: u32) -> Vec<Entry> {
    rounds_up_to(last, &mut |page| load_page(storage, page).1)
}

/// The most chips that any of those rounds left.
pub(super) fn best_bankroll(saves: &mut Saves, last: u32) -> Chips {
    let rounds = rounds_up_to(last, &mut |page| {
        let opened = saves(KEY.page(page)).and_then(|data| open_page(&data).ok());
        opened.map(Opened::value).unwrap_or_default()
    });
    rounds.iter().map(|entry| entry.round.bankroll).fold(Bankroll::START.chips(), Chips::max)
}

fn rounds_up_to(last: u32, read_page: &mut dyn FnMut(u32) -> Vec<Entry>) -> Vec<Entry> {
    let mut by_age = vec![None; ROUNDS_KEPT];
    for entry in (0..PAGES).flat_map(read_page) {
        if let Some(age) = last.checked_sub(entry.round.number)
            && let Some(kept) = by_age.get_mut(age as usize)
        {
            *kept = Some(entry);
        }
    }
    by_age.into_iter().rev().flatten().collect()
}

fn load_page(storage: &mut Storage, page: u32) -> (SaveSlot, Vec<Entry>) {
    let mut slot = SaveSlot::current(storage, KEY.page(page));
    let entries = slot.load(storage, open_page, |entries| write_page(entries));
    (slot, entries.unwrap_or_default())
}

/// The number of the page that holds an entry.
pub fn page_of(entry: &Entry) -> u32 {
    entry.round.number / ROUNDS_A_PAGE % PAGES
}

/// A damaged page gives the rounds that still open, if any do.
pub fn open_page(data: &str) -> Result<Opened<Vec<Entry>>, SaveError> {
    let mut entries = Vec::new();
    let mut is_whole = true;
    for run in serde_json::from_str::<Vec<&RawValue>>(data)? {
        let Ok(Run { setup, rounds }) = serde_json::from_str::<Run<&RawValue>>(run.get()) else {
            is_whole = false;
            continue;
        };
        for round in rounds {
            match serde_json::from_str(round.get()) {
                Ok(round) => entries.push(Entry { setup: setup.clone(), round }),
                Err(_) => is_whole = false,
            }
        }
    }
    match is_whole {
        true => Ok(Opened::Whole(entries)),
        false if entries.is_empty() => Err(SaveError::Damaged),
        false => Ok(Opened::Salvaged(entries)),
    }
}

/// The page with this entry in it, once, and without any from an earlier turn of the ring.
pub fn page_with(mut entries: Vec<Entry>, entry: Entry) -> String {
    let number = entry.round.number;
    entries.retain(|Entry { round, .. }| {
        round.number != number && round.number / ROUNDS_A_PAGE == number / ROUNDS_A_PAGE
    });
    entries.insert(entries.partition_point(|it| it.round.number < number), entry);
    write_page(&entries)
}

fn write_page(entries: &[Entry]) -> String {
    let mut runs: Vec<Run> = Vec::new();
    for Entry { setup, round } in entries.iter().cloned() {
        match runs.last_mut().filter(|run| run.setup == setup) {
            Some(run) => run.rounds.push(round),
            None => runs.push(Run { setup, rounds: vec![round] }),
        }
    }
    to_json(&runs)
}

pub const FORMAT: Format = Format {
    key: KEY,
    reopen: |data| {
        let (count, mut entries) = match open_page(data).ok()? {
            Opened::Whole(entries) => (Some(entries.len()), entries),
            Opened::Salvaged(entries) => (None, entries),
        };
        entries.sort_by_key(|it| it.round.number);
        entries.dedup_by_key(|it| it.round.number);
        let last = entries.pop()?;
        let page = page_with(entries, last);
        let is_whole = Some(open_page(&page).ok()?.value().len()) == count;
        Some(if is_whole { Opened::Whole(page) } else { Opened::Salvaged(page) })
    },
    facts: |_| Vec::new(),
};
