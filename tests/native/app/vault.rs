//! Tabs that share failing storage lose nothing, and know exactly when something is unsaved.

use std::collections::BTreeMap;

use baize::app::save::Save;
use baize::app::save::envelope::Envelope;
use baize::app::save::vault::holding::Vault;
use baize::app::save::vault::record::Cause;
use baize::app::save::vault::storage::{Storage, Unsaved};
use baize::cards::{Random, Seed};

use crate::common::storage::{Shared, converse, data_of};

fn save(key: &str, data: &str) -> Save {
    Save { key: key.into(), version: 2, data: data.into() }
}

fn shown(tab: &mut Vault, key: &str) -> Option<String> {
    tab.read(key).map(|text| data_of(&text))
}

fn two_tabs() -> (Shared, Vault, Vault) {
    let disk = Shared::default();
    (disk.clone(), disk.open(), disk.open())
}

#[test]
fn one_write_that_fits_does_not_hide_another_that_did_not() {
    let (disk, mut tab, _) = two_tabs();
    tab.write("blackjack", "3");
    tab.write("rouge-et-noir", "1");
    disk.fill();
    tab.write("blackjack", "3333333333");
    tab.write("rouge-et-noir", "2");
    assert_eq!(
        (disk.data("rouge-et-noir").unwrap(), tab.unsaved()),
        ("2".into(), Some(Unsaved::Full))
    );
    disk.mend();
    tab.write("rouge-et-noir", "3");
    assert_eq!((disk.data("blackjack").unwrap(), tab.unsaved()), ("3333333333".into(), None));
}

#[test]
fn a_move_made_while_storage_throws_is_not_taken_back() {
    let (disk, mut tab, _) = two_tabs();
    tab.write("blackjack", "1");
    disk.0.blocked.set(true);
    tab.write("blackjack", "2");
    assert_eq!(tab.unsaved(), Some(Unsaved::Blocked));
    disk.mend();
    assert_eq!(shown(&mut tab, "blackjack").unwrap(), "2");
    tab.check();
    assert_eq!((disk.data("blackjack").unwrap(), tab.unsaved()), ("2".into(), None));
}

#[test]
fn cleared_storage_is_filled_again_even_with_saves_that_this_tab_never_opened() {
    let (disk, mut first, _) = two_tabs();
    first.write("dobon", "7");
    let mut tab = disk.open();
    disk.0.texts.take();
    tab.check();
    assert_eq!(disk.data("dobon").unwrap(), "7");
    disk.0.texts.take();
    assert_eq!(tab.saves(), [save("dobon", "7")]);
}

#[test]
fn play_begun_without_sight_of_the_save_is_set_aside_and_does_not_replace_it() {
    let (disk, mut first, _) = two_tabs();
    first.write("blackjack", "5000");
    disk.0.blocked.set(true);
    let mut blind = disk.open();
    assert_eq!(blind.unsaved(), Some(Unsaved::Blocked));
    (1..=9).for_each(|round| drop(blind.write("blackjack", &round.to_string())));
    converse(&mut first, &mut blind);
    disk.mend();
    blind.check();
    assert_eq!(shown(&mut blind, "blackjack").unwrap(), "5000");
    assert_eq!(disk.data("blackjack").unwrap(), "5000");
    assert_eq!(disk.data("set-aside:blackjack:1").unwrap(), "9");
    assert_eq!(blind.asides()[0].cause, Cause::Displaced);
}

#[test]
fn a_new_tab_goes_on_from_what_another_could_not_store() {
    let (disk, mut first, _) = two_tabs();
    disk.fill();
    first.write("dobon", "12");
    first.take_letter();
    let mut second = disk.open();
    converse(&mut first, &mut second);
    drop(first);
    disk.mend();
    second.check();
    assert_eq!(disk.data("dobon").unwrap(), "12");
}

#[test]
fn an_import_wins_over_a_tab_that_plays_on_unaware() {
    let (disk, mut importer, mut player) = two_tabs();
    player.write("blackjack", "1");
    player.write("dobon", "1");
    assert!(importer.replace_all(&[save("blackjack", "77")]));
    // One write was already on its way, and the other puts back a game that the backup lacks.
    disk.set("blackjack", &Envelope::seal(2, 2, "2")).unwrap();
    player.write("dobon", "2");
    converse(&mut importer, &mut player);
    for tab in [&mut player, &mut importer] {
        assert_eq!(tab.saves(), [save("blackjack", "77")]);
    }
    assert_eq!(disk.keys().unwrap(), ["blackjack"]);

    disk.open().write("dobon", "3");
    assert_eq!(shown(&mut importer, "dobon").unwrap(), "3");
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let (disk, mut tab, _) = two_tabs();
    tab.write("blackjack", &"1".repeat(50));
    disk.fill();
    let before = disk.0.texts.borrow().clone();
    assert!(!tab.replace_all(&[save("dobon", &"2".repeat(99))]));
    assert_eq!((&*disk.0.texts.borrow(), tab.unsaved()), (&before, None));
    assert!(tab.replace_all(&[save("dobon", "2")]));
    assert_eq!(disk.keys().unwrap(), ["dobon"]);
}

#[test]
fn an_unreadable_save_is_overwritten_only_once_its_copy_is_stored() {
    let disk = Shared::default();
    let damaged = "{".repeat(99);
    disk.set("blackjack", &damaged).unwrap();
    disk.fill();
    let mut tab = disk.open();
    tab.write("blackjack", "1");
    assert_eq!(disk.text("blackjack").unwrap(), damaged);
    assert_eq!(tab.unsaved(), Some(Unsaved::Full));
    disk.mend();
    tab.check();
    assert_eq!(disk.text("set-aside:blackjack:1").unwrap(), damaged);
    assert_eq!((disk.data("blackjack").unwrap(), tab.unsaved()), ("1".into(), None));
}

#[test]
fn what_one_tab_sets_aside_another_does_not_write_back() {
    let (disk, mut one, mut other) = two_tabs();
    one.write("dobon", "0");
    other.sync();
    one.set_aside("dobon", Cause::Unreadable);
    other.sync();
    assert_eq!(disk.keys().unwrap(), ["set-aside:dobon:1"]);
}

#[test]
fn nothing_is_written_beside_a_later_releases_save() {
    let (disk, mut tab, _) = two_tabs();
    disk.set("dobon", r#"{"version":99}"#).unwrap();
    tab.sync();
    tab.write("blackjack", "1");
    assert!(!tab.replace_all(&[save("dobon", "1")]));
    assert_eq!(disk.keys().unwrap(), ["dobon"]);
    assert_eq!(shown(&mut tab, "blackjack").unwrap(), "1");
    assert_eq!(tab.unsaved(), Some(Unsaved::Outdated));
}

const KEYS: [&str; 3] = ["blackjack", "dobon", "rouge-et-noir"];

/// Each save is a number that every move raises, so the right value is simply the last shown.
#[test]
fn whatever_two_tabs_have_shown_is_stored_as_soon_as_it_can_be() {
    for seed in 0..300 {
        let mut random = Random::new(Seed::from(seed));
        let mut below = |end: u32| random.below(end) as usize;
        let (disk, first, second) = two_tabs();
        let (mut tabs, mut last_shown) = ([first, second], BTreeMap::<&str, String>::new());
        for step in 0..200 {
            let (actor, key) = (below(2), KEYS[below(3)]);
            let healthy = !disk.0.blocked.get() && disk.0.quota.get().is_none();
            // Longer and longer, so that a full disk refuses it.
            let data = "1".repeat(step + 1);
            match below(12) {
                0 => disk.fill(),
                1 => disk.0.blocked.set(true),
                2 | 3 => disk.mend(),
                4 => drop(disk.0.texts.take()),
                5 if healthy => tabs[actor] = disk.open(),
                6 if tabs[actor].replace_all(&[save(key, &data)]) => {
                    last_shown = [(key, data)].into();
                    // The other tab, which has not yet heard, writes back what it finds missing.
                    tabs[1 - actor].check();
                }
                _ => {
                    tabs[actor].read(key);
                    tabs[actor].write(key, &data);
                    last_shown.insert(key, data);
                }
            }
            let [one, other] = &mut tabs;
            converse(one, other);
            one.sync();
            other.sync();
            converse(one, other);

            let stored = KEYS.iter().all(|key| disk.data(key).as_ref() == last_shown.get(key));
            let case = format!("seed {seed}, step {step}");
            assert!(stored || disk.0.blocked.get() || disk.0.quota.get().is_some(), "{case}");
            for tab in &mut tabs {
                // Storage that is cleared and then cannot be read gives no sign.
                if !disk.0.blocked.get() {
                    assert_eq!(tab.unsaved().is_none(), stored, "{case}");
                }
                for key in KEYS {
                    assert_eq!(shown(tab, key).as_ref(), last_shown.get(key), "{case}");
                }
            }
        }
    }
}
