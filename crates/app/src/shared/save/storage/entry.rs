//! What a tab knows of one key: the text that it wants stored, and the one that is.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::set_aside;
use crate::shared::save::SaveError;
use crate::shared::save::envelope::Envelope;

/// A save in its envelope. Of two that compete for a key, the greater wins.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Text {
    pub revision: u64,
    pub json: Rc<str>,
}

impl Text {
    pub fn seal(version: u32, revision: u64, data: &str) -> Self {
        Self { revision, json: Envelope::seal(version, revision, data).into() }
    }

    pub fn open(json: Rc<str>, newest: u32) -> Result<Self, SaveError> {
        Ok(Self { revision: Envelope::open(&json, newest)?.revision, json })
    }
}

/// What the backend held when it was last read. A failed read is not an absence.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Seen {
    Never,
    Absent,
    Text(Rc<str>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    /// This tab's save, which the backend ought to hold too.
    pub current: Option<Text>,
    pub seen: Seen,
    /// A text that could not be used, and may be overwritten only once its copy is stored.
    pub rejected: Option<Rc<str>>,
    /// A later release wrote the stored text.
    pub is_newer: bool,
    /// The running program has read it.
    #[serde(skip)]
    pub is_used: bool,
}

impl Entry {
    pub fn new(key: &str, seen: Seen) -> Self {
        let key = key.into();
        Self { key, current: None, seen, rejected: None, is_newer: false, is_used: false }
    }

    pub fn clear(&mut self) {
        *self = Self { is_used: self.is_used, ..Self::new(&self.key, Seen::Absent) };
    }

    pub fn is_set_aside(&self) -> bool {
        self.key.starts_with(set_aside::PREFIX)
    }

    pub fn json(&self) -> Option<&str> {
        self.current.as_ref().map(|text| &*text.json)
    }

    pub fn stored(&self) -> Option<&str> {
        match &self.seen {
            Seen::Text(text) => Some(text),
            Seen::Never | Seen::Absent => None,
        }
    }

    /// Whether the backend needs a write or a removal.
    pub fn is_dirty(&self) -> bool {
        self.json() != self.stored()
    }

    pub fn is_unsaved(&self) -> bool {
        self.current.is_some() && self.is_dirty()
    }
}
