//! Saves that cannot be used move to keys of their own, where nothing overwrites them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Storage;
use super::entry::{Entry, Text};

/// A copy's key is `set-aside:NAME:NUMBER`.
pub(super) const PREFIX: &str = "set-aside:";

/// The key that a save had before it was set aside.
pub fn original_key(key: &str) -> &str {
    let parts = key.strip_prefix(PREFIX).and_then(|rest| rest.rsplit_once(':'));
    parts.map_or(key, |(name, _)| name)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Unreadable,
    /// A part of it was damaged, and the rest was kept.
    Salvaged,
    /// It was played while the real save could not be read.
    Displaced,
}

/// A save that this tab has set aside, and that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetAside {
    /// The key of the copy.
    pub key: String,
    pub cause: Cause,
}

impl SetAside {
    /// Displaced saves are one event for the player, however many there are.
    pub fn shares_notice_with(&self, other: &Self) -> bool {
        self == other || (self.cause == Cause::Displaced && other.cause == Cause::Displaced)
    }
}

impl Storage {
    pub fn set_aside(&mut self, key: &str, cause: Cause) {
        let index = self.index_of(key);
        if let Some(text) = self.entries[index].current.take() {
            self.reject(index, text.json, cause);
            self.flush();
        }
    }

    /// The keys of all that was ever set aside.
    pub fn set_aside_keys(&self) -> Vec<String> {
        let is_copy = |entry: &&Entry| entry.is_set_aside() && entry.current.is_some();
        self.entries.iter().filter(is_copy).map(|entry| entry.key.clone()).collect()
    }

    /// Those that the player has not yet dismissed.
    pub fn notices(&self) -> &[SetAside] {
        &self.notices
    }

    pub fn dismiss(&mut self, dismissed: &SetAside) {
        self.notices.retain(|notice| !notice.shares_notice_with(dismissed));
    }

    /// Sets a stored text aside, and keeps its key from being written until the copy is stored.
    pub(super) fn reject(&mut self, index: usize, json: Rc<str>, cause: Cause) {
        self.entries[index].rejected = Some(json.clone());
        self.copy_aside(index, json, cause);
    }

    /// Makes a copy, with a notice.
    pub(super) fn copy_aside(&mut self, index: usize, json: Rc<str>, cause: Cause) {
        let key = self.add_copy(&self.entries[index].key.clone(), json);
        self.notices.retain(|notice| notice.key != key);
        self.notices.push(SetAside { key, cause });
    }

    /// Returns the copy's key.
    pub(super) fn add_copy(&mut self, name: &str, json: Rc<str>) -> String {
        let mut number = 0;
        loop {
            number += 1;
            let index = self.index_of(&format!("{PREFIX}{name}:{number}"));
            self.refresh(index);
            let copy = &mut self.entries[index];
            if copy.json().is_none_or(|taken| taken == &*json) {
                copy.current = Some(Text { json, revision: 0 });
                return copy.key.clone();
            }
        }
    }

    /// False while the key holds a rejected text whose copy is not stored.
    pub(super) fn may_overwrite(&mut self, index: usize) -> bool {
        let entry = &self.entries[index];
        let Some(rejected) = entry.rejected.clone() else { return true };
        if entry.stored() != Some(&rejected) {
            return true;
        }
        if self.copy_of(&rejected).is_none() {
            // Another tab's copy of something else has taken the key.
            self.copy_aside(index, rejected.clone(), Cause::Unreadable);
        }
        self.copy_of(&rejected).is_some_and(|copy| !copy.is_dirty())
    }

    fn copy_of(&self, json: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.is_set_aside() && entry.json() == Some(json))
    }
}
