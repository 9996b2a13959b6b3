//! A cursor on one save. Every read and write of a save's data goes through it.

use std::borrow::Cow;
use std::rc::Rc;

use super::envelope::Envelope;
use super::storage::Cause;
use super::{Opened, SaveError, SaveKey, Storage};

impl Storage {
    /// The data under a key, in the current version. Nothing is written or set aside.
    pub fn data(&mut self, key: SaveKey) -> Option<String> {
        Some(SaveSlot::current(self, key).data()?.ok()?.into_owned())
    }
}

/// A key, and the text that was last read or written under it.
pub struct SaveSlot {
    key: SaveKey,
    seen: Option<Rc<str>>,
}

impl SaveSlot {
    pub fn new(key: SaveKey) -> Self {
        Self { key, seen: None }
    }

    /// A slot that has seen the save as it now stands.
    pub fn current(storage: &mut Storage, key: SaveKey) -> Self {
        Self { key, seen: storage.read(&key.full_name()) }
    }

    /// Moves on to the save as it now stands, and tells whether it has changed.
    pub fn refresh(&mut self, storage: &mut Storage) -> bool {
        let text = storage.read(&self.key.full_name());
        std::mem::replace(&mut self.seen, text) != self.seen
    }

    pub fn has_save(&self) -> bool {
        self.seen.is_some()
    }

    /// Opens the save with `open`. A damaged one is set aside, and whatever was salvaged is written
    /// in its place with `save`. None if there was no save, or nothing of it could be used.
    pub fn load<T>(
        &mut self,
        storage: &mut Storage,
        open: impl FnOnce(&str) -> Result<Opened<T>, SaveError>,
        save: impl FnOnce(&T) -> String,
    ) -> Option<T> {
        match self.data()?.and_then(|data| open(&data)) {
            Ok(Opened::Whole(value)) => Some(value),
            Ok(Opened::Salvaged(value)) => {
                self.set_aside(storage, Cause::Salvaged);
                self.write(storage, &save(&value));
                Some(value)
            }
            Err(_) => {
                self.set_aside(storage, Cause::Unreadable);
                None
            }
        }
    }

    /// Stores data of the current version, unless it is there already.
    pub fn write(&mut self, storage: &mut Storage, data: &str) {
        let is_stored = matches!(self.data(), Some(Ok(Cow::Borrowed(stored))) if stored == data);
        if !is_stored {
            self.seen = Some(storage.write(&self.key.full_name(), data));
        }
    }

    /// The migrated data is stored by the next write, and no sooner: a tab of an earlier release
    /// can no longer save under a key once its version has risen.
    fn data(&self) -> Option<Result<Cow<'_, str>, SaveError>> {
        let envelope = Envelope::open(self.seen.as_ref()?, u32::MAX).ok()?;
        Some(self.key.migrate(envelope.version, envelope.data()))
    }

    fn set_aside(&mut self, storage: &mut Storage, cause: Cause) {
        storage.set_aside(&self.key.full_name(), cause);
        self.seen = None;
    }
}
