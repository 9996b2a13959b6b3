//! Seeded random actions in two tabs, with reloads, changes of area, failing storage and a clock
//! that jumps either way.

use baize::cards::{Random, Seed};
use baize_app::areas::DIRECTORY;
use baize_app::shared::clock::Time;
use baize_app::shared::save::Storage;
use baize_app::shared::settings::{PACE, Pace};

use super::tab::{Driven, Tab, pick};
use crate::common::storage::{Shared, converse};

const ACTIONS_A_RUN: u64 = 2500;
const DAY: u32 = 24 * 60;

pub fn shake<M: Driven>() {
    let actions = std::env::var("BAIZE_ACTIONS").map_or(20_000, |it| it.parse().unwrap());
    (0..actions / ACTIONS_A_RUN).for_each(run::<M>);
}

fn run<M: Driven>(seed: u64) {
    let (disk, mut random) = (Shared::default(), Random::new(Seed::from(seed)));
    let mut tabs = [Tab::<M>::open(&disk, seed), Tab::open(&disk, !seed)];
    for step in 0..ACTIONS_A_RUN {
        let [tab, other] = &mut tabs;
        let event = random.below(400);
        if matches!(event, 0..=2 | 17..=24) {
            // The browser would have told it of each write by now.
            other.storage.sync();
        }
        match event {
            0 => disk.fill(),
            1 => disk.0.blocked.set(true),
            2 => drop(disk.0.texts.take()),
            3..=10 => disk.mend(),
            11 | 12 => {
                tab.storage = Storage::new(disk.clone(), DIRECTORY.keys(), &tab.storage.hand_over())
            }
            13..=16 => {
                let pace = pick(&mut random, &[Pace::Normal, Pace::Instant]);
                tab.settings = tab.settings.clone().with(PACE.to(pace));
            }
            17..=24 => {
                other.catch_up();
                std::mem::swap(tab, other);
            }
            25..=28 => {
                reload(&disk, tab, other, seed ^ step << 32, &format!("seed {seed}, step {step}"))
            }
            29..=32 => {
                let minutes = tab.now.minutes + random.below(3 * DAY) - DAY;
                tab.now = Time { minutes, zone: pick(&mut random, &[0, -720, 330, 840]) };
            }
            _ => {
                let due = tab.next_timer().filter(|_| random.below(3) > 0);
                tab.send(due.unwrap_or_else(|| tab.model().any_action(&mut random)));
                tab.model().check(None);
            }
        }
        converse(&mut tab.storage, &mut other.storage);
    }
}

/// Once storage works, a new tab shows what the old one did.
fn reload<M: Driven>(disk: &Shared, tab: &mut Tab<M>, other: &mut Tab<M>, seed: u64, case: &str) {
    disk.mend();
    tab.storage.sync();
    other.storage.sync();
    assert_eq!([tab.storage.unsaved(), other.storage.unsaved()], [None; 2], "{case}");
    let shown = disk.data(M::KEY.name).map(|_| tab.model().save());
    *tab = Tab::open(disk, seed);
    if let Some(shown) = shown {
        assert_eq!(shown, tab.model().save(), "{case}");
    }
    assert_eq!(tab.storage.set_aside_keys(), [""; 0], "{case}");
    tab.store.state().check(Some(&mut tab.storage));
}
