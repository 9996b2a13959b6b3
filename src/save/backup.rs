//! Every save in one JSON file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::blackjack::{self, history};
use super::settings::Settings;
use super::training::Training;
use super::{Opened, VERSION, dobon, rouge_et_noir, to_json};
use crate::address::DealLink;
use crate::cards::{Random, Seed};
use crate::rouge_et_noir::Deal;

pub const LARGEST: usize = 5_000_000;
const APP: &str = "baize";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    CutOff,
    Foreign,
    Newer,
    /// The save under this key does not open whole, or the JSON breaks at this line and column.
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct File {
    app: String,
    version: u32,
    /// Left unread until the version is known.
    saves: Option<Box<RawValue>>,
}

/// The file for these saves, each a key and its data.
pub fn export(saves: Vec<(String, String)>) -> String {
    let saves: Vec<_> = saves
        .into_iter()
        .filter_map(|(key, data)| Some((key, RawValue::from_string(data).ok()?)))
        .collect();
    to_json(&File {
        app: APP.into(),
        version: VERSION,
        saves: RawValue::from_string(to_json(&saves)).ok(),
    })
}

/// The saves in a file, each opened in full and written afresh, however an editor left the file.
pub fn import(bytes: &[u8]) -> Result<Vec<(String, String)>, BackupError> {
    if bytes.len() > LARGEST {
        return Err(BackupError::TooLarge);
    }
    let text = decode(bytes);
    let fault = |error: serde_json::Error| match () {
        () if error.is_eof() => BackupError::CutOff,
        () if text.contains("\"baize\"") => {
            BackupError::Damaged(format!("{}:{}", error.line(), error.column()))
        }
        () => BackupError::Foreign,
    };
    let file: File = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(fault)?;
    match file.version {
        _ if file.app != APP => return Err(BackupError::Foreign),
        0 => return Err(BackupError::Foreign),
        1..=VERSION => {}
        _ => return Err(BackupError::Newer),
    }
    let saves = file
        .saves
        .and_then(|saves| serde_json::from_str::<Vec<(String, Box<RawValue>)>>(saves.get()).ok());
    let saves = saves.ok_or(BackupError::Damaged("saves".into()))?.into_iter();
    saves
        .map(|(key, data)| {
            rewritten(&key, data.get())
                .ok_or(BackupError::Damaged(key.clone()))
                .map(|data| (key, data))
        })
        .collect()
}

/// JSON starts with ASCII, so a zero byte gives UTF-16 away even without a byte-order mark.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(
        &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
    )
}

fn rewritten(key: &str, data: &str) -> Option<String> {
    fn whole<T>(opened: Opened<T>) -> Option<T> {
        if let Opened::Whole(value) = opened { Some(value) } else { None }
    }
    // Only a save that fails to open would use these.
    let seed = Seed::from(0);
    let spare = DealLink { rules: Default::default(), deal: Deal::random(&mut Random::new(seed)) };
    Some(match key {
        "settings" => Settings::open(data).ok()?.save(),
        "training" => Training::open(data).ok()?.save(),
        "blackjack" => whole(blackjack::Sitting::open(data, seed).ok()?)?.save(),
        "rouge-et-noir" => whole(rouge_et_noir::Sitting::open(data, spare).ok()?)?.save(),
        "dobon" => whole(dobon::Sitting::open(data, seed).ok()?)?.save(),
        _ => {
            key.strip_prefix(history::KEY_START)?
                .parse()
                .ok()
                .filter(|page: &u32| *page < history::PAGES)?;
            let mut entries = history::open_page(data).ok()?;
            let last = entries.pop()?;
            history::page_with(entries, last)
        }
    })
}
