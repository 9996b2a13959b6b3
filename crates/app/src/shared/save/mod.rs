//! What the page stores, and how it is read back. docs/saves.md defines the terms and the formats.

pub mod backup;
pub mod envelope;
mod fields;
mod key;
pub mod record;
pub mod salvage;
mod slot;
pub mod storage;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::fields::Fields;
pub use self::key::{KeyInfo, SaveKey, Step};
pub use self::record::Saves;
pub use self::slot::SaveSlot;
pub use self::storage::Storage;

/// A key, and how a backup checks the save under it.
#[derive(Clone, Copy)]
pub struct Format {
    pub key: SaveKey,
    /// Opens data of the current version in full, and writes it afresh.
    pub reopen: fn(&str) -> Option<Opened<String>>,
    /// The figures by which a player would know it, each after the id of its name.
    pub facts: fn(&str) -> Vec<(&'static str, f64)>,
}

impl Format {
    /// For a record that holds no game to replay.
    pub const fn plain<T: Default + Serialize + DeserializeOwned>(key: SaveKey) -> Self {
        Self {
            key,
            reopen: |data| Some(salvage::open::<T>(data).ok()?.map(|it| to_json(&it))),
            facts: |_| Vec::new(),
        }
    }
}

/// One key's data, out of its envelope and not yet migrated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub key: String,
    pub version: u32,
    pub data: String,
}

impl Save {
    /// Opens the envelope, whatever its version.
    fn from_text(key: String, text: &str) -> Result<Self, SaveError> {
        let envelope = envelope::Envelope::open(text, u32::MAX)?;
        Ok(Self { key, version: envelope.version, data: envelope.data().into() })
    }
}

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl From<serde_json::Error> for SaveError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

/// A value that was read back.
#[derive(Debug)]
pub enum Opened<T> {
    Whole(T),
    /// A part was lost, such as a game that no longer replays or an item of a list.
    Salvaged(T),
}

impl<T> Opened<T> {
    pub fn value(self) -> T {
        let (Self::Whole(value) | Self::Salvaged(value)) = self;
        value
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Opened<U> {
        match self {
            Self::Whole(value) => Opened::Whole(change(value)),
            Self::Salvaged(value) => Opened::Salvaged(change(value)),
        }
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    // Not `expect`, which makes every reader of JSON larger by keeping its errors printable.
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("saves have only string keys"))
}
