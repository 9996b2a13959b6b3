//! Reads a save as plain data, and changes a record: a save that has no model of its own, such as
//! the calendar.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::slot::SaveSlot;
use super::{Opened, SaveKey, Storage, salvage, to_json};

/// Read-only access to every save: it gives the data under a key, in the current version.
pub type Saves<'a> = dyn FnMut(SaveKey) -> Option<String> + 'a;

/// None if there is no such save, or if it is damaged. Readers leave a damaged save to its owner,
/// which sets it aside and tells the player.
pub fn read<T: DeserializeOwned>(saves: &mut Saves, key: SaveKey) -> Option<T> {
    serde_json::from_str(&saves(key)?).ok()
}

/// Like [`read`], but it gives as much as can be [salvaged](salvage::open), or else the default.
pub fn read_or_default<T>(saves: &mut Saves, key: SaveKey) -> T
where
    T: Default + Serialize + DeserializeOwned,
{
    saves(key).and_then(|data| salvage::open(&data).ok()).map(Opened::value).unwrap_or_default()
}

/// Changes a record. A new one is stored only if `change` returns true. Only the record's own
/// module calls this.
pub fn update<T>(storage: &mut Storage, key: SaveKey, change: impl FnOnce(&mut T) -> bool)
where
    T: Default + Serialize + DeserializeOwned,
{
    let mut slot = SaveSlot::current(storage, key);
    let mut record = slot.load(storage, salvage::open, to_json).unwrap_or_default();
    if change(&mut record) || slot.has_save() {
        slot.write(storage, &to_json(&record));
    }
}
