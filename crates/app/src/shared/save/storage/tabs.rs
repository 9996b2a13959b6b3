//! Messages between tabs. They carry what the backend cannot: the saves that it would not take,
//! and news of an import or an erasure.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Storage;
use super::entry::{Entry, Seen, Text};
use crate::shared::save::envelope::Envelope;
use crate::shared::save::to_json;

/// A message to every other tab, or to the page that a reload brings. Either may be of another
/// release, so fields can be added but not renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TabMessage {
    /// From a new tab, which asks for whatever is unsaved.
    pub greeting: bool,
    /// An import has made every revision below this void.
    pub floor: u64,
    /// The keys that the sender may not write, and that its floor therefore does not void.
    pub spared: Vec<String>,
    /// The player has erased everything.
    pub erased: bool,
    /// The sender has found the backend cleared.
    pub cleared: bool,
    /// Keys and their texts.
    pub saves: Vec<(String, Rc<str>)>,
}

impl Storage {
    /// What the other tabs should [`receive`](Self::receive), if anything.
    pub fn take_message(&mut self) -> Option<String> {
        let message = self.outbox.take()?;
        Some(to_json(&TabMessage { floor: self.floor, spared: self.protected_keys(), ..message }))
    }

    /// What is unsaved, for the page that a reload brings. None if some of it cannot be passed on.
    pub fn reload_message(&self) -> Option<TabMessage> {
        let copies_a_stored_text = |copy: &Entry| {
            copy.is_set_aside() && self.entries.iter().any(|entry| entry.stored() == copy.json())
        };
        let unsaved = self.unsaved_entries().filter(|entry| !copies_a_stored_text(entry));
        let saves = unsaved.map(|entry| self.sendable(entry)).collect::<Option<_>>()?;
        Some(TabMessage { saves, ..TabMessage::default() })
    }

    pub fn receive(&mut self, message: &str) {
        let Ok(message) = serde_json::from_str::<TabMessage>(message) else { return };
        if message.erased {
            self.on_erased();
        }
        self.refresh_all();
        if message.cleared {
            self.on_cleared_elsewhere();
        }
        self.raise_floor(message.floor, &message.spared);
        for (key, json) in message.saves {
            if let Ok(text) = Text::open(json, self.version(&key)) {
                self.receive_save(&key, text);
            }
        }
        self.flush();
        if message.greeting {
            let unsaved: Vec<_> =
                self.unsaved_entries().filter_map(|entry| self.sendable(entry)).collect();
            self.outbox().saves.extend(unsaved);
        }
    }

    /// The next message, which will now be sent even if nothing is added to it.
    pub(super) fn outbox(&mut self) -> &mut TabMessage {
        self.outbox.get_or_insert_default()
    }

    pub(super) fn send(&mut self, index: usize) {
        if let Some(save) = self.sendable(&self.entries[index]) {
            self.outbox().saves.push(save);
        }
    }

    fn sendable(&self, entry: &Entry) -> Option<(String, Rc<str>)> {
        // What was begun without sight of the real save must not replace it in another tab.
        if entry.seen == Seen::Never || entry.is_set_aside() || self.is_protected(entry) {
            return None;
        }
        Some((entry.key.clone(), entry.current.as_ref()?.json.clone()))
    }

    fn receive_save(&mut self, key: &str, text: Text) {
        let index = self.index_of(key);
        let entry = &mut self.entries[index];
        let was_unread = entry.seen == Seen::Never;
        if was_unread {
            entry.seen = Seen::Absent;
        }
        if was_unread || entry.current.as_ref().is_none_or(|own| text >= *own) {
            self.adopt(index, text, was_unread);
        } else {
            self.send(index);
        }
    }

    /// Voids every save below `floor`, but lifts those that are `spared` up to it.
    pub(super) fn raise_floor(&mut self, floor: u64, spared: &[String]) {
        if floor <= self.floor {
            return;
        }
        self.floor = floor;
        // A backend that was empty for a moment of an import was not cleared.
        self.cleared = None;
        self.count_adoption();
        for entry in self.entries.iter_mut().filter(|entry| !entry.is_set_aside()) {
            if let Some(void) = entry.current.take_if(|text| text.revision < floor)
                && spared.contains(&entry.key)
                && let Ok(envelope) = Envelope::open(&void.json, u32::MAX)
            {
                entry.current = Some(Text::seal(envelope.version, floor, envelope.data()));
            }
        }
    }
}
