//! Tabs that share failing storage lose nothing, and know exactly when something is unsaved.

use std::collections::BTreeMap;

use baize::cards::{Random, Seed};
use baize_app::shared::save::Storage;
use baize_app::shared::save::backup::Backup;
use baize_app::shared::save::envelope::Envelope;
use baize_app::shared::save::storage::Cause;
use baize_app::shared::save::storage::{Backend, StorageError};
use baize_app::shared::save::{Save, to_json};

use crate::common::storage::{Shared, converse, data_of};

const NEWER: &str = r#"{"version":99}"#;

fn backup_of(key: &str, data: &str) -> Backup {
    let saves = vec![Save { key: key.into(), version: 2, data: data.into() }];
    Backup { saves, unopened: Vec::new() }
}

fn shown(tab: &mut Storage, key: &str) -> Option<String> {
    tab.read(key).map(|text| data_of(&text))
}

fn two_tabs() -> (Shared, Storage, Storage) {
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
        ("2".into(), Some(StorageError::Full))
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
    assert_eq!(tab.unsaved(), Some(StorageError::Blocked));
    disk.mend();
    assert_eq!(shown(&mut tab, "blackjack").unwrap(), "2");
    tab.check();
    assert_eq!((disk.data("blackjack").unwrap(), tab.unsaved()), ("2".into(), None));
}

#[test]
fn cleared_storage_stays_empty_until_the_player_restores_it() {
    let (disk, mut one, mut other) = two_tabs();
    one.write("dobon", "7");
    one.write("blackjack", "8");
    other.sync();
    disk.0.texts.take();
    for tab in [&mut one, &mut other] {
        tab.check();
        assert_eq!((shown(tab, "dobon"), tab.is_cleared()), (None, true));
    }
    assert_eq!(disk.keys().unwrap(), [""; 0]);

    assert!(one.restore_cleared());
    converse(&mut one, &mut other);
    assert_eq!([disk.data("dobon").unwrap(), disk.data("blackjack").unwrap()], ["7", "8"]);
    assert_eq!([one.is_cleared(), other.is_cleared()], [false; 2]);
}

#[test]
fn a_tab_that_missed_a_clearing_does_not_store_its_old_game_over_the_new() {
    let (disk, mut player, mut other) = two_tabs();
    player.write("dobon", "1");
    other.sync();
    disk.0.blocked.set(true);
    player.write("dobon", "2");
    converse(&mut player, &mut other);
    disk.0.texts.take();
    disk.mend();
    assert_eq!(shown(&mut player, "dobon"), None);
    player.write("dobon", "3");
    converse(&mut player, &mut other);
    assert_eq!([disk.data("dobon"), shown(&mut other, "dobon")].map(Option::unwrap), ["3", "3"]);
}

#[test]
fn what_is_played_or_imported_after_an_erasure_can_be_restored_after_a_clearing() {
    for imports in [false, true] {
        let (disk, mut tab, _) = two_tabs();
        tab.write("dobon", "1");
        assert!(tab.erase());
        if imports {
            assert!(tab.replace_all(&backup_of("blackjack", "8")));
        } else {
            tab.write("blackjack", "8");
        }
        disk.0.texts.take();
        tab.check();
        assert!(tab.restore_cleared(), "imported: {imports}");
        assert_eq!(disk.data("blackjack").unwrap(), "8");
    }
}

#[test]
fn an_erasure_holds_in_a_tab_with_unsaved_games() {
    let (disk, mut eraser, mut other) = two_tabs();
    for (key, text) in [("dobon", NEWER), ("poker", "1"), ("set-aside:dobon:1", "{")] {
        disk.set(key, text).unwrap();
    }
    other.write("blackjack", "1");
    disk.fill();
    other.write("training", "2");
    converse(&mut eraser, &mut other);
    assert!(eraser.erase());
    // It stores its game in the room that was made, before it has heard.
    disk.set("training", &other.read("training").unwrap()).unwrap();
    eraser.sync();
    other.sync();
    converse(&mut eraser, &mut other);
    for tab in [&mut eraser, &mut other] {
        assert_eq!((tab.backup(), tab.is_cleared()), (Backup::default(), false));
    }
    assert_eq!(disk.keys().unwrap(), [""; 0]);
}

#[test]
fn a_tab_that_slept_through_an_erasure_adopts_what_was_played_since() {
    let (disk, mut eraser, mut asleep) = two_tabs();
    eraser.write("dobon", "1");
    assert!(eraser.replace_all(&backup_of("blackjack", "5000")));
    eraser.write("dobon", "2");
    converse(&mut eraser, &mut asleep);
    assert!(eraser.erase());
    disk.open().write("blackjack", "990");
    asleep.sync();
    converse(&mut eraser, &mut asleep);
    assert_eq!(shown(&mut asleep, "blackjack").unwrap(), "990");
    assert_eq!(disk.keys().unwrap(), ["blackjack"]);
}

#[test]
fn what_storage_would_not_take_is_passed_across_a_reload() {
    let (disk, mut tab, _) = two_tabs();
    tab.write("dobon", "1");
    disk.fill();
    tab.write("dobon", "22");
    let mut reloaded = disk.open();
    reloaded.receive(&to_json(&tab.reload_message().unwrap()));
    assert_eq!(shown(&mut reloaded, "dobon").unwrap(), "22");

    disk.0.blocked.set(true);
    let mut blind = disk.open();
    blind.write("dobon", "3");
    assert_eq!(blind.reload_message(), None);
}

#[test]
fn play_begun_without_sight_of_the_save_is_set_aside_and_does_not_replace_it() {
    let (disk, mut first, _) = two_tabs();
    first.write("blackjack", "5000");
    disk.0.blocked.set(true);
    let mut blind = disk.open();
    assert_eq!(blind.unsaved(), Some(StorageError::Blocked));
    (1..=9).for_each(|round| drop(blind.write("blackjack", &round.to_string())));
    converse(&mut first, &mut blind);
    disk.mend();
    blind.check();
    assert_eq!(shown(&mut blind, "blackjack").unwrap(), "5000");
    assert_eq!(disk.data("blackjack").unwrap(), "5000");
    assert_eq!(disk.data("set-aside:blackjack:1").unwrap(), "9");
    assert_eq!(blind.notices()[0].cause, Cause::Displaced);
}

#[test]
fn a_new_tab_goes_on_from_what_another_could_not_store() {
    let (disk, mut first, _) = two_tabs();
    disk.fill();
    first.write("dobon", "12");
    first.take_message();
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
    assert!(importer.replace_all(&backup_of("blackjack", "77")));
    // One write was already on its way, and the other puts back a game that the backup lacks.
    disk.set("blackjack", &Envelope::seal(2, 2, "2")).unwrap();
    player.write("dobon", "2");
    converse(&mut importer, &mut player);
    for tab in [&mut player, &mut importer] {
        assert_eq!(tab.backup(), backup_of("blackjack", "77"));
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
    assert!(!tab.replace_all(&backup_of("dobon", &"2".repeat(99))));
    assert_eq!((&*disk.0.texts.borrow(), tab.unsaved()), (&before, None));
    assert!(tab.replace_all(&backup_of("dobon", "2")));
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
    assert_eq!(tab.unsaved(), Some(StorageError::Full));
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
fn only_the_key_of_a_later_releases_save_is_left_alone() {
    let (disk, mut tab, mut other) = two_tabs();
    disk.set("dobon", NEWER).unwrap();
    disk.set("poker", "unknown").unwrap();
    tab.sync();
    tab.write("blackjack", "1");
    assert_eq!((disk.data("blackjack").unwrap(), tab.newer_keys()), ("1".into(), vec![]));
    tab.write("dobon", "2");
    assert_eq!(shown(&mut tab, "dobon").unwrap(), "2");
    assert_eq!((tab.unsaved(), tab.newer_keys()), (None, vec!["dobon".into()]));
    assert!(!tab.take_message().unwrap().contains("revision"));

    assert!(tab.replace_all(&backup_of("dobon", "3")));
    converse(&mut tab, &mut other);
    assert_eq!(disk.keys().unwrap(), ["dobon", "poker"]);
    assert_eq!([disk.text("dobon").unwrap(), disk.text("poker").unwrap()], [NEWER, "unknown"]);
}

#[test]
fn the_history_of_a_later_releases_game_is_left_alone_with_it() {
    let (disk, mut tab, _) = two_tabs();
    tab.write("blackjack-history:0", "1");
    disk.set("blackjack", NEWER).unwrap();
    tab.read("blackjack");
    tab.write("blackjack-history:0", "2");
    assert_eq!((disk.data("blackjack-history:0").unwrap(), tab.unsaved()), ("1".into(), None));
}

#[test]
fn an_import_in_an_earlier_release_does_not_void_what_that_left_alone() {
    let (disk, mut tab, _) = two_tabs();
    tab.write("dobon", "1");
    tab.write("blackjack", "2");
    tab.receive(r#"{"floor":1002,"spared":["dobon"]}"#);
    assert_eq!((disk.data("dobon").unwrap(), disk.data("blackjack")), ("1".into(), None));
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
                4 if healthy && below(2) == 0 => {
                    disk.0.texts.take();
                    last_shown.clear();
                }
                4 if tabs[actor].erase() => last_shown.clear(),
                5 if healthy => tabs[actor] = disk.open(),
                6 if tabs[actor].replace_all(&backup_of(key, &data)) => {
                    last_shown = [(key, data)].into();
                    // The other tab looks before it has heard.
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
                // Storage that cannot be read gives no sign.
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
