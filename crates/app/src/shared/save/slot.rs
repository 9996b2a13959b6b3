//! One reader's and writer's place in one save.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::Envelope;
use super::storage::holding::Storage;
use super::storage::record::Cause;
use super::{Opened, SaveKey, salvage, to_json};

/// The data under a key, for someone who only looks.
pub fn read(storage: &mut Storage, key: SaveKey) -> Option<String> {
    let mut slot = Slot::new(key.name);
    slot.refresh(storage);
    slot.data().map(String::from)
}

/// Changes a record that has no store of its own. One that is not yet there is written only if
/// `change` says that it is worth keeping.
pub fn update<T: Default + Serialize + DeserializeOwned>(
    storage: &mut Storage,
    key: SaveKey,
    change: impl FnOnce(&mut T) -> bool,
) {
    let mut slot = Slot::new(key.name);
    slot.refresh(storage);
    let mut record = match slot.data().map(salvage::open) {
        None => T::default(),
        Some(Ok(Opened::Whole(record))) => record,
        Some(Ok(Opened::Salvaged(record))) => {
            slot.set_aside(storage, Cause::Salvaged);
            slot.write(storage, &to_json(&record));
            record
        }
        Some(Err(_)) => {
            slot.set_aside(storage, Cause::Unreadable);
            T::default()
        }
    };
    if change(&mut record) || slot.data().is_some() {
        slot.write(storage, &to_json(&record));
    }
}

pub struct Slot {
    key: String,
    /// The text last read or written.
    seen: Option<Rc<str>>,
}

impl Slot {
    pub fn new(key: &str) -> Self {
        Self { key: key.into(), seen: None }
    }

    /// Moves on to the save as it now stands, and tells whether that is another than before.
    pub fn refresh(&mut self, storage: &mut Storage) -> bool {
        let text = storage.read(&self.key);
        std::mem::replace(&mut self.seen, text) != self.seen
    }

    pub fn data(&self) -> Option<&str> {
        Some(Envelope::open(self.seen.as_ref()?, u32::MAX).ok()?.data())
    }

    pub fn write(&mut self, storage: &mut Storage, data: &str) {
        if self.data() != Some(data) {
            self.seen = Some(storage.write(&self.key, data));
        }
    }

    pub fn set_aside(&mut self, storage: &mut Storage, cause: Cause) {
        storage.set_aside(&self.key, cause);
        self.seen = None;
    }
}
