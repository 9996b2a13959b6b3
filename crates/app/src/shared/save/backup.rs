//! Every save in one JSON file.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::envelope::Envelope;
use super::{Format, Opened, Save, SaveError, to_json};
use crate::shared::job::{Context, Job, Lane, Runner};

/// Storage holds some 5 MB, and an editor's indents and UTF-16 can make that ten times as much.
pub const LARGEST_MB: u32 = 50;
const APP: &str = "baize";
/// Of the file. In version 1 the saves had no versions of their own.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    TooLarge,
    CutOff,
    Foreign,
    Newer,
    /// It holds no save, so importing it could only erase.
    Empty,
    /// The JSON breaks here. The column counts characters, as an editor does.
    Broken {
        line: usize,
        column: usize,
    },
    /// The save under this key does not open whole, or is there twice.
    Damaged(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub saves: Vec<Save>,
    /// Keys and their stored texts, which are damaged, set aside or a later release's.
    pub unopened: Vec<(String, String)>,
}

impl Backup {
    pub fn has(&self, key: &str) -> bool {
        self.saves.iter().any(|save| save.key == key)
    }

    pub fn keys(&self) -> Vec<String> {
        self.saves.iter().map(|save| save.key.clone()).collect()
    }
}

#[derive(Deserialize)]
struct File {
    app: String,
    version: u32,
    /// Left unread until the version is known.
    saves: Option<Box<RawValue>>,
    unopened: Option<Box<RawValue>>,
    /// It was written without the worker, so a damaged save in it is no fault of the file.
    #[serde(default)]
    unchecked: bool,
}

/// A key, its data, and its version.
#[derive(Deserialize)]
struct Part(String, Box<RawValue>, #[serde(default = "first_version")] u32);

const fn first_version() -> u32 {
    1
}

/// The file for saves that nobody has opened.
pub fn export_unchecked(backup: &Backup) -> Result<String, BackupError> {
    write(backup, r#","unchecked":true"#)
}

/// A damaged save gives what can be salvaged, and goes unopened beside that.
pub fn export(backup: Backup, formats: &[Format]) -> Result<String, BackupError> {
    write(&salvaged(backup, formats), "")
}

fn write(Backup { saves, unopened }: &Backup, mark: &str) -> Result<String, BackupError> {
    if saves.is_empty() && unopened.is_empty() {
        return Err(BackupError::Empty);
    }
    let part = |save: &Save| format!("[{},{},{}]", to_json(&save.key), save.data, save.version);
    let parts = saves.iter().map(part).collect::<Vec<_>>().join(",");
    let unopened = to_json(unopened);
    Ok(format!(
        r#"{{"app":"{APP}","version":{VERSION}{mark},"saves":[{parts}],"unopened":{unopened}}}"#
    ))
}

fn salvaged(Backup { saves, unopened }: Backup, formats: &[Format]) -> Backup {
    let mut backup = Backup { saves: Vec::new(), unopened };
    for save in saves {
        let opened = reopened(&save, formats).ok();
        if !matches!(opened, Some(Opened::Whole(_))) {
            backup.unopened.push((save.key, Envelope::seal(save.version, 0, &save.data)));
        }
        backup.saves.extend(opened.map(Opened::value));
    }
    backup
}

/// The saves in a file, each opened in full and written afresh, however an editor left the file.
pub fn import(text: &str, formats: &[Format]) -> Result<Backup, BackupError> {
    let file = read_file(text)?;
    let parts: Vec<Part> = list(file.saves.as_deref().map_or("", RawValue::get), "saves")?;
    let save = |Part(key, data, version)| Save { key, version, data: without_spacing(data.get()) };
    let mut found = Backup {
        saves: parts.into_iter().map(save).collect(),
        unopened: list(file.unopened.as_deref().map_or("[]", RawValue::get), "unopened")?,
    };
    if file.unchecked {
        found = salvaged(found, formats);
    }
    let mut backup = Backup::default();
    for save in found.saves {
        match reopened(&save, formats)? {
            Opened::Whole(save) if !backup.has(&save.key) => backup.saves.push(save),
            Opened::Whole(_) | Opened::Salvaged(_) => return Err(BackupError::Damaged(save.key)),
        }
    }
    for (key, text) in found.unopened {
        // What was too new for the release that exported it may not be so for this one.
        let save = Save::from_text(key.clone(), &text);
        match save.map(|save| reopened(&save, formats)) {
            Ok(Ok(Opened::Whole(save))) if !backup.has(&key) => backup.saves.push(save),
            _ => backup.unopened.push((key, text)),
        }
    }
    if backup == Backup::default() { Err(BackupError::Empty) } else { Ok(backup) }
}

fn list<T: DeserializeOwned>(json: &str, name: &str) -> Result<Vec<T>, BackupError> {
    serde_json::from_str(json).map_err(|_| BackupError::Damaged(name.into()))
}

/// Saves keep some of their parts as text, where an editor's indents would fill storage.
fn without_spacing(json: &str) -> String {
    let mut in_string = false;
    let mut escaped = false;
    let keep = |&letter: &char| {
        in_string ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        in_string || !letter.is_ascii_whitespace()
    };
    json.chars().filter(keep).collect()
}

fn read_file(text: &str) -> Result<File, BackupError> {
    let file: File = serde_json::from_str(text).map_err(|error| diagnose(text, &error))?;
    match file.version {
        _ if file.app != APP => Err(BackupError::Foreign),
        0 => Err(BackupError::Foreign),
        1..=VERSION => Ok(file),
        _ => Err(BackupError::Newer),
    }
}

fn diagnose(text: &str, error: &serde_json::Error) -> BackupError {
    if text.trim().is_empty() {
        BackupError::Empty
    } else if error.is_eof() || is_cut_in_a_number(text) {
        BackupError::CutOff
    } else if text.contains("\"baize\"") {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count();
        BackupError::Broken { line: error.line(), column: column.max(1) }
    } else {
        BackupError::Foreign
    }
}

/// Where it skips over a number, serde_json calls one that ends early invalid, and not the end.
fn is_cut_in_a_number(text: &str) -> bool {
    serde_json::from_str::<File>(&format!("{text}0")).is_err_and(|it| it.is_eof())
}

fn reopened(save: &Save, formats: &[Format]) -> Result<Opened<Save>, BackupError> {
    let damaged = || BackupError::Damaged(save.key.clone());
    let format = formats.iter().find(|it| it.key.covers(&save.key)).ok_or_else(damaged)?;
    let data = format.key.migrate(save.version, &save.data).map_err(|error| match error {
        SaveError::Damaged => damaged(),
        SaveError::Newer => BackupError::Newer,
    })?;
    let data = (format.reopen)(&data).ok_or_else(damaged)?;
    let version = format.key.version();
    Ok(data.map(|data| Save { key: save.key.clone(), version, data }))
}

/// Only the worker has every area's code, so both directions are jobs.
pub const JOBS: &[Runner] = &[Runner::of::<Export>(), Runner::of::<Import>()];

#[derive(Clone, Serialize, Deserialize)]
pub struct Export(pub Backup);

impl Job for Export {
    type Answer = Result<String, BackupError>;

    const NAME: &str = "export";
    const LANE: Lane = Lane::Quick;

    fn run(self, context: &Context) -> Self::Answer {
        export(self.0, context.formats)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Import(pub String);

/// A backup that has passed its check.
#[derive(Clone, Serialize, Deserialize)]
pub struct Contents {
    pub backup: Backup,
    /// Figures, each after the id of its name.
    pub facts: Vec<(String, f64)>,
}

impl Job for Import {
    type Answer = Result<Contents, BackupError>;

    const NAME: &str = "import";
    const LANE: Lane = Lane::Quick;

    fn run(self, context: &Context) -> Self::Answer {
        let backup = import(&self.0, context.formats)?;
        let mut facts = Vec::new();
        for format in context.formats {
            for save in backup.saves.iter().filter(|save| format.key.covers(&save.key)) {
                let figures = (format.facts)(&save.data).into_iter();
                facts.extend(figures.map(|(name, figure)| (name.into(), figure)));
            }
        }
        Ok(Contents { backup, facts })
    }
}
