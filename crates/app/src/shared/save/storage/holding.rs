//! The storage itself: what it holds, and how that gets into storage.

use std::rc::Rc;

use super::backend::{Backend, Unsaved};
use super::record::{Aside, Cause, Letter, Record, Seen, Text};
use crate::shared::job;
use crate::shared::save::backup::Backup;
use crate::shared::save::{SaveError, SaveKey};

/// Written for a moment to see whether an import fits.
pub(super) const PROBE: &str = "probe";

pub struct Storage {
    pub(super) storage: Box<dyn Backend>,
    keys: Vec<SaveKey>,
    pub(super) records: Vec<Record>,
    /// Whether storage has ever been read in full.
    pub(super) surveyed: bool,
    /// The latest failure.
    pub(super) fault: Unsaved,
    /// An import has made every revision below this void.
    pub(super) floor: u64,
    pub(super) asides: Vec<Aside>,
    pub(super) letter: Option<Letter>,
    pub(super) adoptions: u32,
    /// What storage held before it was cleared from outside, in case the player wants it back.
    pub(super) cleared: Option<Backup>,
    /// Nothing has been written here since the player erased everything, in any tab.
    pub(super) is_erased: bool,
    /// What was unsaved when storage was erased or cleared. Another tab may yet store it, unaware.
    pub(super) erased: Vec<Text>,
}

impl Storage {
    /// `inherited` is from [`Self::hand_over`], or else empty.
    pub fn new(storage: impl Backend + 'static, keys: Vec<SaveKey>, inherited: &[u8]) -> Self {
        let mut storage = Self {
            keys,
            storage: Box::new(storage),
            records: Vec::new(),
            surveyed: false,
            fault: Unsaved::Blocked,
            floor: 0,
            asides: Vec::new(),
            letter: Some(Letter::greeting()),
            adoptions: 0,
            cleared: None,
            is_erased: false,
            erased: Vec::new(),
        };
        if let Some(known) = job::decode(inherited) {
            (
                storage.records,
                storage.asides,
                storage.surveyed,
                storage.fault,
                storage.floor,
                storage.cleared,
            ) = known;
        }
        storage.sync();
        storage
    }

    /// All that it knows, for the storage of the program that takes over this tab.
    pub fn hand_over(&self) -> Vec<u8> {
        let Self { records, asides, surveyed, fault, floor, cleared, .. } = self;
        job::encode(&(records, asides, surveyed, fault, floor, cleared))
    }

    pub(super) fn format(&self, key: &str) -> Option<&SaveKey> {
        self.keys.iter().find(|it| it.covers(key))
    }

    /// The version that this release writes under a key. It opens none under one that it lacks.
    pub(super) fn version(&self, key: &str) -> u32 {
        self.format(key).map_or(0, |it| it.version)
    }

    /// Whether a key belongs to a later release. What is written there stays in this tab's memory.
    pub(super) fn leaves_alone(&self, record: &Record) -> bool {
        let is_newer = |key| self.records.iter().any(|it| it.is_newer && it.key == key);
        self.format(&record.key)
            .map_or(!record.is_aside(), |it| record.is_newer || it.part_of().is_some_and(is_newer))
    }

    /// The keys in use on this page under which a later release has saved.
    pub fn newer_keys(&self) -> Vec<String> {
        self.records
            .iter()
            .filter(|it| it.is_newer && it.is_read)
            .map(|it| it.key.clone())
            .collect()
    }

    /// Why something is not in storage, for exactly as long as it is not. [`Self::newer_keys`] apart.
    pub fn unsaved(&self) -> Option<Unsaved> {
        (!self.surveyed || self.unsaved_records().next().is_some()).then_some(self.fault)
    }

    pub(super) fn unsaved_records(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|it| it.is_unsaved() && !self.leaves_alone(it))
    }

    /// Rises whenever a save changes other than by [`Self::write`].
    pub fn adoptions(&self) -> u32 {
        self.adoptions
    }

    /// A key's text, envelope and all, after a look at what other tabs have stored.
    pub fn read(&mut self, key: &str) -> Option<Rc<str>> {
        let place = self.place(key);
        self.look(place);
        self.records[place].is_read = true;
        self.records[place].held.as_ref().map(|held| held.whole.clone())
    }

    /// Holds `data` under `key`, stores all that storage will take, and returns the new text.
    pub fn write(&mut self, key: &str, data: &str) -> Rc<str> {
        assert!(self.format(key).is_some(), "no area lists the key {key}");
        let place = self.place(key);
        if self.records[place].stored().is_none() {
            // Cleared storage is told by its being empty, which it is about to stop being.
            self.survey();
        }
        self.is_erased = false;
        // A new save starts above all others, and so above any floor that another tab knows.
        let last =
            self.records[place].held.as_ref().map_or_else(|| self.highest(), |it| it.revision);
        let text = Text::seal(self.version(key), last.saturating_add(1), data);
        self.records[place].held = Some(text.clone());
        self.flush();
        if self.records[place].is_unsaved() {
            self.share(place);
        }
        text.whole
    }

    /// Looks at every key, and stores all that storage will take.
    pub fn sync(&mut self) {
        self.survey();
        self.flush();
    }

    /// Syncs if something is unsaved or storage has been cleared, which it may not announce.
    pub fn check(&mut self) {
        let is_gone = |keys: Vec<String>| {
            self.records.iter().any(|it| it.stored().is_some() && !keys.contains(&it.key))
        };
        if self.unsaved().is_some() || self.storage.keys().is_ok_and(is_gone) {
            self.sync();
        }
    }

    /// The highest revision, which is a rough count of the moves ever saved.
    pub fn highest(&self) -> u64 {
        let held = self.records.iter().filter_map(|record| record.held.as_ref());
        held.map(|text| text.revision).fold(self.floor, u64::max)
    }

    pub(super) fn place(&mut self, key: &str) -> usize {
        self.records.iter().position(|record| record.key == key).unwrap_or_else(|| {
            let seen = if self.surveyed { Seen::Absent } else { Seen::Never };
            self.records.push(Record::new(key, seen));
            self.records.len() - 1
        })
    }

    fn attempt<T>(&mut self, call: impl FnOnce(&dyn Backend) -> Result<T, Unsaved>) -> Option<T> {
        call(&*self.storage).inspect_err(|fault| self.fault = *fault).ok()
    }

    /// Looks at every key, and tells whether all could be read.
    pub(super) fn survey(&mut self) -> bool {
        let Some(keys) = self.attempt(|storage| storage.keys()) else { return false };
        for key in keys.iter().filter(|key| *key != PROBE) {
            self.place(key);
        }
        // Missing keys first, since a removal changes what the other texts mean.
        let (present, missing): (Vec<_>, Vec<_>) =
            (0..self.records.len()).partition(|&place| keys.contains(&self.records[place].key));
        let unread = missing.into_iter().chain(present).filter(|&place| !self.look(place)).count();
        self.surveyed |= unread == 0;
        unread == 0
    }

    /// Takes in a key's stored text if that is news, and tells whether it could be read.
    pub(super) fn look(&mut self, place: usize) -> bool {
        let key = self.records[place].key.clone();
        let Some(stored) = self.attempt(|storage| storage.get(&key)) else { return false };
        let record = &mut self.records[place];
        let (blind, is_ahead) =
            (record.seen == Seen::Never, record.is_unsaved() && !record.is_newer);
        match stored {
            Some(text) if record.stored() != Some(&text) => {
                self.take_in(place, text.into(), blind, is_ahead);
            }
            Some(_) => {}
            None if record.stored().is_some() => self.take_in_removal(place),
            None => record.seen = Seen::Absent,
        }
        true
    }

    fn take_in(&mut self, place: usize, whole: Rc<str>, blind: bool, is_ahead: bool) {
        let version = self.version(&self.records[place].key);
        let record = &mut self.records[place];
        (record.seen, record.is_newer) = (Seen::Text(whole.clone()), false);
        match Text::open(whole.clone(), version) {
            _ if record.is_aside() => record.held = Some(Text { whole, revision: 0 }),
            _ if version == 0 => {}
            Ok(text) => self.offer(place, text, blind, |stored, held| !is_ahead || stored >= held),
            Err(SaveError::Newer) => record.is_newer = true,
            Err(SaveError::Damaged) => self.reject(place, whole, Cause::Unreadable),
        }
    }

    /// Adopts a text from elsewhere if it `wins` on revision. What was begun `blind`, without
    /// sight of the real save, gives way to it whatever its revision.
    pub(super) fn offer(
        &mut self,
        place: usize,
        text: Text,
        blind: bool,
        wins: impl Fn(u64, u64) -> bool,
    ) {
        let held = self.records[place].held.clone();
        if text.revision < self.floor || self.erased.contains(&text) || held.as_ref() == Some(&text)
        {
            return;
        }
        match held {
            Some(held) if blind => self.copy_aside(place, held.whole, Cause::Displaced),
            Some(held) if !wins(text.revision, held.revision) => return,
            _ => {}
        }
        self.records[place].held = Some(text);
        self.adoptions = self.adoptions.wrapping_add(1);
    }

    pub(super) fn flush(&mut self) {
        let wants_writing = |storage: &Self| {
            storage.records.iter().filter(|it| it.differs() && !storage.leaves_alone(it)).count()
        };
        // One write can make room for another, or free a key that waited for its copy.
        let mut before = usize::MAX;
        while (1..before).contains(&wants_writing(self)) {
            before = wants_writing(self);
            for place in 0..self.records.len() {
                if self.records[place].differs() && self.look(place) {
                    self.store(place);
                }
            }
        }
    }

    fn store(&mut self, place: usize) {
        if self.leaves_alone(&self.records[place])
            || !self.may_overwrite(place)
            || !self.records[place].differs()
        {
            return;
        }
        let Record { key, held, .. } = self.records[place].clone();
        let stored = self.attempt(|storage| match &held {
            Some(text) => storage.set(&key, &text.whole).map(|()| Seen::Text(text.whole.clone())),
            None => storage.remove(&key).map(|()| Seen::Absent),
        });
        let Some(seen) = stored else { return };
        if held.is_none() && self.floor > 0 {
            // Whoever wrote a void save has not heard of the import.
            self.letter();
        }
        (self.records[place].seen, self.records[place].rejected) = (seen, None);
    }
}
