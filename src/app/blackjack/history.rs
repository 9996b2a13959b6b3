//! The last thousand rounds, in a ring of pages small enough to rewrite after every round.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::entry::{Entry, PastRound, Setup};
use crate::app::save::{Format, Opened, SaveError, SaveKey, to_json};

pub const KEY: SaveKey = SaveKey { name: "blackjack-history", version: 2, pages: PAGES };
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

/// The number of the page that holds an entry.
pub fn page_of(entry: &Entry) -> u32 {
    entry.round.number / ROUNDS_A_PAGE % PAGES
}

pub fn open_page(data: &str) -> Result<Vec<Entry>, SaveError> {
    let mut entries = Vec::new();
    for Run { setup, rounds } in serde_json::from_str::<Vec<Run>>(data)? {
        entries.extend(rounds.into_iter().map(|round| Entry { setup: setup.clone(), round }));
    }
    Ok(entries)
}

/// The rounds that still open in a damaged page.
pub fn salvage_page(data: &str) -> Vec<Entry> {
    let runs: Vec<&RawValue> = serde_json::from_str(data).unwrap_or_default();
    let runs = runs.iter().filter_map(|it| serde_json::from_str::<Run<&RawValue>>(it.get()).ok());
    let mut entries = Vec::new();
    for Run { setup, rounds } in runs {
        let rounds = rounds.iter().filter_map(|it| serde_json::from_str(it.get()).ok());
        entries.extend(rounds.map(|round| Entry { setup: setup.clone(), round }));
    }
    entries
}

/// The page with this entry in it, once, and without any from an earlier turn of the ring.
pub fn page_with(mut entries: Vec<Entry>, entry: Entry) -> String {
    let number = entry.round.number;
    entries.retain(|Entry { round, .. }| {
        round.number != number && round.number / ROUNDS_A_PAGE == number / ROUNDS_A_PAGE
    });
    entries.insert(entries.partition_point(|it| it.round.number < number), entry);
    let mut runs: Vec<Run> = Vec::new();
    for Entry { setup, round } in entries {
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
        let whole = open_page(data).ok();
        let count = whole.as_ref().map(Vec::len);
        let mut entries = whole.unwrap_or_else(|| salvage_page(data));
        entries.sort_by_key(|it| it.round.number);
        entries.dedup_by_key(|it| it.round.number);
        let last = entries.pop()?;
        let page = page_with(entries, last);
        let is_whole = Some(open_page(&page).ok()?.len()) == count;
        Some(if is_whole { Opened::Whole(page) } else { Opened::Salvaged(page) })
    },
    facts: |_| Vec::new(),
};
