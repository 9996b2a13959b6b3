//! Backups survive editors, and a bad file is refused with its cause.

use baize_app::areas::formats;
use baize_app::shared::save::Save;
use baize_app::shared::save::backup::{self, Backup, BackupError};
use baize_app::shared::save::envelope::Envelope;
use baize_app::shared::save::storage::Backend;
use serde_json::{Value, json};

use crate::common::storage::{Shared, data_of};
use crate::common::{BACKUPS, data};

const KEYS: [&str; 6] =
    ["blackjack", "rouge-et-noir", "dobon", "settings", "training", "blackjack-history:0"];

fn import(text: &str) -> Result<Vec<Save>, BackupError> {
    backup::import(text, &formats()).map(|it| it.saves)
}

fn export(saves: Vec<Save>) -> Result<String, BackupError> {
    backup::export(Backup { saves, unopened: Vec::new() }, &formats())
}

fn backup() -> String {
    let save = |key: &str| {
        let sample = data(&format!("saves/v1-{}.json", key.trim_end_matches(":0")));
        Save {
            key: key.into(),
            version: 1,
            data: Envelope::open(&sample, 2).unwrap().data().to_owned(),
        }
    };
    export(KEYS.map(save).into()).unwrap()
}

#[test]
fn a_backup_of_every_sample_opens_however_an_editor_saved_it() {
    let (text, saves) = (backup(), import(&backup()).unwrap());
    assert_eq!(saves.iter().map(|it| it.key.as_str()).collect::<Vec<_>>(), KEYS);
    assert_eq!(import(&export(saves.clone()).unwrap()), Ok(saves.clone()));

    // This sorts the keys, and indents.
    let edited =
        format!("{:#}\n", serde_json::from_str::<Value>(&text).unwrap()).replace('\n', "\r\n");
    assert_eq!(import(&edited), Ok(saves));
}

#[test]
fn the_history_sample_replays() {
    let page = &import(&backup()).unwrap()[5].data;
    let entries = baize_app::blackjack::casino::history::open_page(page).unwrap().value();
    assert_eq!(entries.len(), 4);
    for entry in &entries {
        let table = entry.replay().unwrap();
        assert_eq!(table.engine().bankrolls()[0].chips(), entry.round.bankroll);
    }
    assert_eq!(entries[1].replay().unwrap().seats[1].name, "Zoë");
}

/// Whether `kept` has all that `stored` has. A later format may add fields.
fn holds(kept: &Value, stored: &Value) -> bool {
    match (kept, stored) {
        (Value::Object(kept), Value::Object(stored)) => {
            stored.iter().all(|(key, it)| kept.get(key).is_some_and(|kept| holds(kept, it)))
        }
        (Value::Array(kept), Value::Array(stored)) => {
            kept.len() >= stored.len() && kept.iter().zip(stored).all(|(a, b)| holds(a, b))
        }
        _ => kept == stored,
    }
}

#[test]
fn opening_and_saving_again_loses_nothing_from_any_sample() {
    for text in BACKUPS.map(data).into_iter().chain([backup()]) {
        let again = export(import(&text).unwrap()).unwrap();
        let [again, mut text] = [again, text].map(|it| serde_json::from_str::<Value>(&it).unwrap());
        // A save's version may have risen.
        for part in text["saves"].as_array_mut().unwrap() {
            // The old party game is rewritten as a tournament, and has tests of its own.
            let is_rewritten = part[0] == "blackjack-party" && part[2] == 1;
            part.as_array_mut().unwrap().truncate(if is_rewritten { 1 } else { 2 });
        }
        assert!(holds(&again["saves"], &text["saves"]), "{again}");
    }
}

#[test]
fn every_format_has_a_sample_at_its_present_version() {
    let files = BACKUPS.map(|it| serde_json::from_str::<Value>(&data(it)).unwrap());
    let saves: Vec<&Value> = files.iter().flat_map(|it| it["saves"].as_array().unwrap()).collect();
    for key in formats().iter().map(|it| it.key.info()) {
        let is_sample = |it: &&Value| key.covers(it[0].as_str().unwrap()) && it[2] == key.version;
        assert!(saves.iter().any(is_sample), "no sample of {key:?}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let (text, refusal) = (backup(), |text: &str| import(text).unwrap_err());
    assert_eq!([refusal(""), refusal("\r\n")], [BackupError::Empty, BackupError::Empty]);
    for end in (1..text.len()).filter(|&end| text.is_char_boundary(end)) {
        assert_eq!(refusal(&text[..end]), BackupError::CutOff, "{end}");
    }
    for foreign in ["{}", "[1]", "a,b\n1,2", &text.replace("baize", "other")] {
        assert_eq!(refusal(foreign), BackupError::Foreign);
    }
    assert_eq!(refusal(r#"{"app":"baize","version":99,"saves":7}"#), BackupError::Newer);
    assert_eq!(refusal("{\"app\":\"baize\",\n}"), BackupError::Broken { line: 2, column: 1 });
    assert_eq!(refusal(r#"{"app":"baize","名":!}"#), BackupError::Broken { line: 1, column: 20 });
    assert_eq!(refusal(r#"{"app":"baize","version":1,"saves":[]}"#), BackupError::Empty);
    assert_eq!(
        refusal(r#"{"app":"baize","version":1,"saves":[["settings",{}],["settings",{}]]}"#),
        BackupError::Damaged("settings".into())
    );
    assert_eq!(
        refusal(r#"{"app":"baize","version":2,"saves":[["settings",{},3]]}"#),
        BackupError::Newer
    );
    assert_eq!(
        refusal(&text.replace("deal=1", "deal=5")),
        BackupError::Damaged("rouge-et-noir".into())
    );
    for number in [r#""number":1,"#, r#""number":99,"#] {
        let damaged = BackupError::Damaged("blackjack-history:0".into());
        assert_eq!(refusal(&text.replace(r#""number":3,"#, number)), damaged);
    }
}

#[test]
fn an_export_holds_damaged_saves_too_and_always_imports() {
    let mut saves = import(&backup()).unwrap();
    saves[0].data = saves[0].data.replace(r#""moves":"H""#, r#""moves":"HP""#);
    saves[1].data = "{}".into();
    let damaged = [0, 1].map(|it| (saves[it].key.clone(), saves[it].data.clone()));
    let stored = Backup { saves, unopened: Vec::new() };
    for file in [backup::export_unchecked(&stored), backup::export(stored, &formats())] {
        let Backup { saves, unopened } = backup::import(&file.unwrap(), &formats()).unwrap();
        assert_eq!(saves.len(), KEYS.len() - 1);
        assert!(saves[0].data.starts_with(r#"{"bankroll":100000,"stake":0"#));
        let unopened: Vec<_> = unopened.into_iter().map(|(key, it)| (key, data_of(&it))).collect();
        assert_eq!(unopened, damaged);
    }
    assert_eq!(export(Vec::new()), Err(BackupError::Empty));
}

#[test]
fn newer_unknown_and_set_aside_saves_go_to_another_browser_unchanged() {
    let texts = [
        ("dobon", r#"{"version":99,"shape":"new"}"#),
        ("poker", "not even JSON"),
        ("set-aside:training:1", "{{{"),
    ];
    let (here, there) = (Shared::default(), Shared::default());
    texts.iter().for_each(|(key, text)| here.set(key, text).unwrap());
    let file = backup::export(here.open().backup(), &formats()).unwrap();
    for _ in 0..2 {
        assert!(there.open().replace_all(&backup::import(&file, &formats()).unwrap()));
        assert_eq!(there.0.texts, here.0.texts);
    }
}

#[test]
fn a_save_that_was_too_new_to_open_imports_once_it_is_not() {
    let text = Envelope::seal(2, 7, r#"{"pace":"quick"}"#);
    let stored = Backup { saves: Vec::new(), unopened: vec![("settings".into(), text)] };
    let saves = import(&backup::export(stored, &formats()).unwrap()).unwrap();
    assert_eq!(
        saves,
        [Save { key: "settings".into(), version: 2, data: r#"{"pace":"quick"}"#.into() }]
    );
}

#[test]
fn ten_years_of_dailies_import_when_indented_and_take_no_more_room() {
    let day = |game| json!({"date": "2027-01-02", "game": game, "score": {"a \" b": [-24, 118, -36, -12], "b": "\\"}});
    let done: Vec<_> =
        (0..3653).flat_map(|_| ["blackjack", "rouge-et-noir", "dobon"].map(day)).collect();
    let file = json!({"app": "baize", "version": 2, "saves": [["calendar", {"done": done}, 1]]});
    let indented = format!("{file:#}").replace("  ", "    ").replace('\n', "\r\n");
    // Two bytes a character, in UTF-16.
    assert!(2 * indented.len() < backup::LARGEST_MB as usize * 1_000_000);
    assert!(import(&indented).unwrap() == import(&file.to_string()).unwrap());
}
