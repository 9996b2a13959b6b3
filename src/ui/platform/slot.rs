//! One save in storage: its revisions, and what happens when it cannot be read or written.

use baize::save::{Envelope, SaveError};
use yew::Callback;

use super::storage::{self, Unsaved};

/// The start of the keys of saves that could not be read.
pub const SET_ASIDE: &str = "set-aside:";

/// News about storage or updates that the player should see.
#[derive(Clone, PartialEq)]
pub enum Notice {
    Unsaved(Unsaved),
    UpdateReady,
    /// Writing works again.
    Saving,
    /// An unreadable save now lies under `key`. If `salvaged`, its money and scores were kept.
    SetAside {
        key: String,
        salvaged: bool,
    },
}

/// Looks for anything that forbids writing, before the first write.
pub fn survey() -> Option<Notice> {
    let is_newer = |text: String| Envelope::open(&text).err() == Some(SaveError::Newer);
    if save_keys().into_iter().any(|key| storage::get(&key).is_some_and(is_newer)) {
        storage::mark_outdated();
    }
    storage::check().err().map(Notice::Unsaved)
}

pub fn save_keys() -> Vec<String> {
    let mut keys = storage::keys("");
    keys.retain(|key| !key.starts_with(SET_ASIDE));
    keys
}

/// Puts these saves, each a key and its data, in place of all others, at revisions that other
/// tabs will adopt. If storage will not take them all, it is left as it was.
pub fn replace_all(saves: &[(String, String)]) -> bool {
    let old: Vec<(String, String)> = save_keys()
        .into_iter()
        .filter_map(|key| Some((key.clone(), storage::get(&key)?)))
        .collect();
    let revision = old
        .iter()
        .filter_map(|it| Envelope::open(&it.1).ok())
        .map(|it| it.revision)
        .max()
        .unwrap_or(0);
    let put = |texts: &[(String, String)]| {
        save_keys().iter().for_each(|key| storage::remove(key));
        texts.iter().filter(|(key, text)| storage::set(key, text).is_err()).count() == 0
    };
    let new: Vec<_> = saves
        .iter()
        .map(|(key, data)| (key.clone(), Envelope::seal(revision.saturating_add(1), data)))
        .collect();
    let replaced = put(&new);
    if !replaced {
        put(&old);
    }
    replaced
}

pub struct Slot {
    key: String,
    /// The stored text, as last read or written.
    seen: Option<String>,
    revision: u64,
    data: String,
    failing: bool,
    notify: Callback<Notice>,
}

impl Slot {
    pub fn new(key: &str, notify: Callback<Notice>) -> Self {
        let (key, data) = (key.to_owned(), String::new());
        Self { key, seen: None, revision: 0, data, failing: false, notify }
    }

    /// The stored data, if it is not what this slot last saw. Comparing texts, not only
    /// revisions, also settles two tabs that wrote the same revision at the same moment.
    pub fn read_if_changed(&mut self) -> Option<String> {
        let text = storage::get(&self.key).filter(|text| self.seen.as_ref() != Some(text))?;
        self.seen = Some(text.clone());
        match Envelope::open(&text) {
            Ok(envelope) => {
                self.revision = self.revision.max(envelope.revision);
                self.data = envelope.data().to_owned();
                return Some(self.data.clone());
            }
            Err(SaveError::Newer) => {
                storage::mark_outdated();
                self.notify.emit(Notice::Unsaved(Unsaved::Outdated));
            }
            Err(SaveError::Damaged) => self.set_aside(false),
        }
        None
    }

    pub fn write(&mut self, data: String) {
        if data == self.data {
            return;
        }
        self.revision = self.revision.saturating_add(1);
        let text = Envelope::seal(self.revision, &data);
        let written = storage::set(&self.key, &text);
        match written {
            Err(cause) => self.notify.emit(Notice::Unsaved(cause)),
            Ok(()) if self.failing => self.notify.emit(Notice::Saving),
            Ok(()) => {}
        }
        (self.seen, self.data, self.failing) = (Some(text), data, written.is_err());
    }

    /// Moves the text last read to a key of its own, where nothing will overwrite it.
    pub fn set_aside(&mut self, salvaged: bool) {
        let Some(text) = &self.seen else { return };
        let key = (1_u32..)
            .map(|number| format!("{SET_ASIDE}{}:{number}", self.key))
            .find(|key| storage::get(key).is_none_or(|there| there == *text))
            .unwrap_or_default();
        match storage::set(&key, text) {
            Ok(()) => storage::remove(&self.key),
            Err(_) => storage::protect(&self.key),
        }
        self.data.clear();
        self.notify.emit(Notice::SetAside { key, salvaged });
    }
}
