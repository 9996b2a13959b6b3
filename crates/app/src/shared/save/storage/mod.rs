//! One tab's copy of every save. It keeps the backend equal to that copy whenever the backend
//! allows, and adopts what other tabs have written. A text that is not yet stored gives way only to
//! a revision at least as high.

mod backend;
mod bulk;
mod entry;
mod set_aside;
mod tabs;

use std::rc::Rc;

pub use self::backend::{Backend, StorageError};
use self::entry::{Entry, Seen, Text};
pub use self::set_aside::{Cause, SetAside, original_key};
pub use self::tabs::TabMessage;
use super::backup::Backup;
use super::{KeyInfo, SaveError};
use crate::shared::job;

/// A key that is written for a moment, to see whether an import fits.
const PROBE: &str = "probe";

pub struct Storage {
    backend: Box<dyn Backend>,
    known_keys: Vec<KeyInfo>,
    entries: Vec<Entry>,
    /// Whether every key of the backend has been read at least once.
    has_read_all: bool,
    last_error: StorageError,
    /// An import has made every revision below this void.
    floor: u64,
    /// What this tab has set aside, until the player dismisses the notice.
    notices: Vec<SetAside>,
    /// What other tabs have yet to be told.
    outbox: Option<TabMessage>,
    adoptions: u32,
    /// What the backend held before it was cleared from outside, in case the player wants it back.
    cleared: Option<Backup>,
    /// Nothing has been written here since the player erased everything, in any tab.
    is_erased: bool,
    /// What was unsaved at an erasure or a clearing. Another tab may yet store it, unaware.
    erased: Vec<Text>,
}

impl Storage {
    /// `inherited` is from [`Self::hand_over`], or else empty.
    pub fn new(backend: impl Backend + 'static, keys: Vec<KeyInfo>, inherited: &[u8]) -> Self {
        let (entries, notices, has_read_all, last_error, floor, cleared) = job::decode(inherited)
            .unwrap_or((Vec::new(), Vec::new(), false, StorageError::Blocked, 0, None));
        let mut storage = Self {
            backend: Box::new(backend),
            known_keys: keys,
            entries,
            has_read_all,
            last_error,
            floor,
            notices,
            outbox: Some(TabMessage { greeting: true, ..TabMessage::default() }),
            adoptions: 0,
            cleared,
            is_erased: false,
            erased: Vec::new(),
        };
        storage.sync();
        storage
    }

    /// Its state, for the program that takes over this tab. The encoding goes by the order of the
    /// fields, here and in their types.
    pub fn hand_over(&self) -> Vec<u8> {
        let Self { entries, notices, has_read_all, last_error, floor, cleared, .. } = self;
        job::encode(&(entries, notices, has_read_all, last_error, floor, cleared))
    }

    /// A key's text, envelope and all, after a look at what other tabs have stored.
    pub fn read(&mut self, key: &str) -> Option<Rc<str>> {
        let index = self.index_of(key);
        self.refresh(index);
        let entry = &mut self.entries[index];
        entry.is_used = true;
        entry.current.as_ref().map(|text| text.json.clone())
    }

    /// Puts `data` under `key`, stores all that the backend will take, and returns the new text.
    pub fn write(&mut self, key: &str, data: &str) -> Rc<str> {
        assert!(self.key_info(key).is_some(), "no area lists the key {key}");
        let index = self.index_of(key);
        if self.entries[index].stored().is_none() {
            // A cleared backend is told by its being empty, which it is about to stop being.
            self.refresh_all();
        }
        self.is_erased = false;
        let last = match &self.entries[index].current {
            Some(text) => text.revision,
            // A new save starts above all others, and so above any floor that another tab knows.
            None => self.highest_revision(),
        };
        let text = Text::seal(self.version(key), last.saturating_add(1), data);
        self.entries[index].current = Some(text.clone());
        self.flush();
        if self.entries[index].is_unsaved() {
            self.send(index);
        }
        text.json
    }

    /// Reads every key, and stores all that the backend will take.
    pub fn sync(&mut self) {
        self.refresh_all();
        self.flush();
    }

    /// Syncs if something is unsaved or a key has gone, which the backend may not announce.
    pub fn check(&mut self) {
        let lacks_a_save = |keys: Vec<String>| {
            self.entries.iter().any(|entry| entry.stored().is_some() && !keys.contains(&entry.key))
        };
        if self.unsaved().is_some() || self.backend.keys().is_ok_and(lacks_a_save) {
            self.sync();
        }
    }

    /// Why something is not stored, for exactly as long as it is not. [`Self::newer_keys`] apart.
    pub fn unsaved(&self) -> Option<StorageError> {
        (!self.has_read_all || self.unsaved_entries().next().is_some()).then_some(self.last_error)
    }

    /// The keys in use on this page under which a later release has saved.
    pub fn newer_keys(&self) -> Vec<String> {
        let newer = self.entries.iter().filter(|entry| entry.is_newer && entry.is_used);
        newer.map(|entry| entry.key.clone()).collect()
    }

    /// Rises whenever a save changes other than by [`Self::write`].
    pub fn adoptions(&self) -> u32 {
        self.adoptions
    }

    /// It is also a rough count of the moves ever saved.
    pub fn highest_revision(&self) -> u64 {
        let texts = self.entries.iter().filter_map(|entry| entry.current.as_ref());
        texts.map(|text| text.revision).fold(self.floor, u64::max)
    }

    fn key_info(&self, key: &str) -> Option<&KeyInfo> {
        self.known_keys.iter().find(|info| info.covers(key))
    }

    /// The version that this release writes under a key, or 0 for one that it does not know.
    fn version(&self, key: &str) -> u32 {
        self.key_info(key).map_or(0, |info| info.version)
    }

    /// Whether a key belongs to a later release. What is written there stays in this tab's memory.
    fn is_protected(&self, entry: &Entry) -> bool {
        let is_newer = |key| self.entries.iter().any(|other| other.is_newer && other.key == key);
        match self.key_info(&entry.key) {
            Some(info) => entry.is_newer || info.part_of().is_some_and(is_newer),
            None => !entry.is_set_aside(),
        }
    }

    fn unsaved_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_unsaved() && !self.is_protected(entry))
    }

    /// Adds an entry for the key if there is none.
    fn index_of(&mut self, key: &str) -> usize {
        self.entries.iter().position(|entry| entry.key == key).unwrap_or_else(|| {
            let seen = if self.has_read_all { Seen::Absent } else { Seen::Never };
            self.entries.push(Entry::new(key, seen));
            self.entries.len() - 1
        })
    }

    fn count_adoption(&mut self) {
        self.adoptions = self.adoptions.wrapping_add(1);
    }

    /// Calls the backend, and remembers the error if that fails.
    fn call<T>(&mut self, call: impl FnOnce(&dyn Backend) -> Result<T, StorageError>) -> Option<T> {
        call(&*self.backend).inspect_err(|error| self.last_error = *error).ok()
    }

    /// Reads every key, and tells whether all could be read.
    fn refresh_all(&mut self) -> bool {
        let Some(keys) = self.call(|backend| backend.keys()) else { return false };
        for key in keys.iter().filter(|key| *key != PROBE) {
            self.index_of(key);
        }
        // Missing keys first, since a removal changes what the other texts mean.
        let (present, missing): (Vec<_>, Vec<_>) =
            (0..self.entries.len()).partition(|&index| keys.contains(&self.entries[index].key));
        let mut read_all = true;
        for index in missing.into_iter().chain(present) {
            read_all &= self.refresh(index);
        }
        self.has_read_all |= read_all;
        read_all
    }

    /// Reads one key, acts on any change, and tells whether it could be read.
    fn refresh(&mut self, index: usize) -> bool {
        let key = self.entries[index].key.clone();
        let Some(stored) = self.call(|backend| backend.get(&key)) else { return false };
        let entry = &mut self.entries[index];
        match stored {
            Some(json) if entry.stored() != Some(&json) => self.on_changed(index, json.into()),
            Some(_) => {}
            None if entry.stored().is_some() => self.on_removed(index),
            None => entry.seen = Seen::Absent,
        }
        true
    }

    fn on_changed(&mut self, index: usize, json: Rc<str>) {
        let version = self.version(&self.entries[index].key);
        let entry = &mut self.entries[index];
        let was_unread = entry.seen == Seen::Never;
        let is_ahead = entry.is_unsaved() && !entry.is_newer;
        entry.seen = Seen::Text(json.clone());
        entry.is_newer = false;
        match Text::open(json.clone(), version) {
            _ if entry.is_set_aside() => entry.current = Some(Text { json, revision: 0 }),
            _ if version == 0 => {}
            Ok(text) => {
                let is_behind = |own: &Text| text.revision < own.revision;
                if was_unread || !(is_ahead && entry.current.as_ref().is_some_and(is_behind)) {
                    self.adopt(index, text, was_unread);
                }
            }
            Err(SaveError::Newer) => entry.is_newer = true,
            Err(SaveError::Damaged) => self.reject(index, json, Cause::Unreadable),
        }
    }

    /// Takes a text from elsewhere, unless it is void. If the key `was_unread`, this tab's own text
    /// was begun without sight of the real save, and is set aside.
    fn adopt(&mut self, index: usize, text: Text, was_unread: bool) {
        let own = self.entries[index].current.clone();
        let is_void = text.revision < self.floor || self.erased.contains(&text);
        if is_void || own.as_ref() == Some(&text) {
            return;
        }
        if was_unread && let Some(own) = own {
            self.copy_aside(index, own.json, Cause::Displaced);
        }
        self.entries[index].current = Some(text);
        self.count_adoption();
    }

    /// Stores all that the backend will take.
    fn flush(&mut self) {
        // One write can make room for another, or free a key that waited for its copy.
        let mut before = usize::MAX;
        loop {
            let is_due = |entry: &&Entry| entry.is_dirty() && !self.is_protected(entry);
            let left = self.entries.iter().filter(is_due).count();
            if left == 0 || left >= before {
                return;
            }
            before = left;
            for index in 0..self.entries.len() {
                if self.entries[index].is_dirty() && self.refresh(index) {
                    self.store(index);
                }
            }
        }
    }

    fn store(&mut self, index: usize) {
        if self.is_protected(&self.entries[index])
            || !self.may_overwrite(index)
            || !self.entries[index].is_dirty()
        {
            return;
        }
        let Entry { key, current, .. } = self.entries[index].clone();
        let stored = self.call(|backend| match &current {
            Some(text) => backend.set(&key, &text.json).map(|()| Seen::Text(text.json.clone())),
            None => backend.remove(&key).map(|()| Seen::Absent),
        });
        let Some(seen) = stored else { return };
        if current.is_none() && self.floor > 0 {
            // Whoever wrote a void save has not heard of the import. Any message gives the floor.
            self.outbox();
        }
        self.entries[index].seen = seen;
        self.entries[index].rejected = None;
    }
}
