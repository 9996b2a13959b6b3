//! What the page stores, and how it is read back. docs/saves.md gives the formats.

pub mod backup;
pub mod envelope;
pub mod salvage;
pub mod slot;
pub mod storage;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A place in storage, after `baize:`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveKey {
    pub name: &'static str,
    /// The format that this release writes there. It opens every earlier one.
    pub version: u32,
    /// If not 0, there are so many keys: the name, a colon and a number from 0.
    pub pages: u32,
}

impl SaveKey {
    pub const fn new(name: &'static str, version: u32) -> Self {
        Self { name, version, pages: 0 }
    }

    /// Pages belong to the save that they are named for, as `game-history` to `game`, and make no
    /// sense without it.
    pub fn part_of(&self) -> Option<&'static str> {
        self.name.rsplit_once('-').filter(|_| self.pages > 0).map(|it| it.0)
    }

    pub fn covers(&self, key: &str) -> bool {
        let page = |rest: &str| rest.strip_prefix(':')?.parse().ok();
        key.strip_prefix(self.name).is_some_and(|rest| match self.pages {
            0 => rest.is_empty(),
            pages => page(rest).is_some_and(|page: u32| page < pages),
        })
    }
}

/// A key, and how a backup checks what is under it.
#[derive(Clone, Copy)]
pub struct Format {
    pub key: SaveKey,
    /// Opens a save in full, and writes it afresh.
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

/// One key's data, out of its envelope.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub key: String,
    pub version: u32,
    pub data: String,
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
    serde_json::to_string(value).expect("saves have only string keys")
}
