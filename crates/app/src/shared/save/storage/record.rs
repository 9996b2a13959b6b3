//! What a storage knows of one key, and what it tells others.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::shared::save::SaveError;
use crate::shared::save::envelope::Envelope;

/// A stored text. The order is the one in which texts win.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Text {
    pub revision: u64,
    pub whole: Rc<str>,
}

impl Text {
    pub fn seal(version: u32, revision: u64, data: &str) -> Self {
        Self { revision, whole: Envelope::seal(version, revision, data).into() }
    }

    pub fn open(whole: Rc<str>, newest: u32) -> Result<Self, SaveError> {
        Ok(Self { revision: Envelope::open(&whole, newest)?.revision, whole })
    }
}

/// What storage held at the last look. A failed read is not an absence.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Seen {
    Never,
    Absent,
    Text(Rc<str>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub key: String,
    /// What storage ought to hold.
    pub held: Option<Text>,
    pub seen: Seen,
    /// A text that could not be used, and may be overwritten only once its copy is stored.
    pub rejected: Option<Rc<str>>,
    /// A later release wrote the stored text.
    pub is_newer: bool,
    /// The running program has asked for it.
    #[serde(skip)]
    pub is_read: bool,
}

impl Record {
    pub fn new(key: &str, seen: Seen) -> Self {
        Self { key: key.into(), held: None, seen, rejected: None, is_newer: false, is_read: false }
    }

    pub fn forget(&mut self) {
        *self = Self { is_read: self.is_read, ..Self::new(&self.key, Seen::Absent) };
    }

    pub fn is_aside(&self) -> bool {
        self.key.starts_with(SET_ASIDE)
    }

    pub fn holds(&self, text: &str) -> bool {
        self.held.as_ref().is_some_and(|held| *held.whole == *text)
    }

    pub fn stored(&self) -> Option<&str> {
        match &self.seen {
            Seen::Text(text) => Some(text),
            Seen::Never | Seen::Absent => None,
        }
    }

    pub fn differs(&self) -> bool {
        self.held.as_ref().map(|held| &*held.whole) != self.stored()
    }

    pub fn is_unsaved(&self) -> bool {
        self.held.is_some() && self.differs()
    }
}

/// The start of the keys of saves that are set aside.
pub const SET_ASIDE: &str = "set-aside:";

/// The key that a save had before it was set aside.
pub fn original_key(key: &str) -> &str {
    key.strip_prefix(SET_ASIDE).and_then(|it| it.rsplit_once(':')).map_or(key, |it| it.0)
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
pub struct Aside {
    pub key: String,
    pub cause: Cause,
}

/// A message to every other tab, or to the page that a reload brings. Either may be of another
/// release, so fields can only be added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Letter {
    /// From a new tab, which asks for whatever is unsaved.
    pub greeting: bool,
    pub floor: u64,
    /// The keys that the sender leaves alone, and that its floor therefore does not void.
    pub spared: Vec<String>,
    /// The player has erased everything.
    pub erased: bool,
    /// The sender has found storage cleared.
    pub cleared: bool,
    /// Keys and their texts.
    pub saves: Vec<(String, Rc<str>)>,
}

impl Letter {
    pub fn greeting() -> Self {
        Self { greeting: true, ..Self::default() }
    }
}
