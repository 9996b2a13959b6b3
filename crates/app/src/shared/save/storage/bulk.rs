//! What happens to every save at once: a backup, an import, the player's erasure, and the backend
//! being cleared from outside.

use super::entry::{Entry, Text};
use super::{PROBE, Storage, original_key};
use crate::shared::save::backup::Backup;
use crate::shared::save::envelope::Envelope;
use crate::shared::save::{Save, SaveError};

/// More writes than any tab can make before it hears of an import.
const IMPORT_LEAD: u64 = 1000;

impl Storage {
    pub fn backup(&mut self) -> Backup {
        self.sync();
        self.snapshot()
    }

    fn snapshot(&self) -> Backup {
        let mut backup = Backup::default();
        for entry in &self.entries {
            let key = entry.key.clone();
            let is_protected = self.is_protected(entry);
            let Some(json) = (if is_protected { entry.stored() } else { entry.json() }) else {
                continue;
            };
            if is_protected || entry.is_set_aside() {
                backup.unopened.push((key, json.into()));
            } else if let Ok(save) = Save::from_text(key, json) {
                backup.saves.push(save);
            }
        }
        backup
    }

    /// The stored keys that belong to a later release, and that an import leaves as they are.
    pub fn protected_keys(&self) -> Vec<String> {
        let is_kept = |entry: &&Entry| entry.stored().is_some() && self.is_protected(entry);
        self.entries.iter().filter(is_kept).map(|entry| entry.key.clone()).collect()
    }

    /// Puts a backup in place of the saves in every tab. What was set aside and the
    /// [protected keys](Self::protected_keys) stay. If it would not fit, nothing changes.
    pub fn replace_all(&mut self, Backup { saves, unopened }: &Backup) -> bool {
        if !self.refresh_all() {
            return false;
        }
        let floor = self.highest_revision().saturating_add(IMPORT_LEAD);
        let texts: Vec<_> = saves
            .iter()
            .map(|save| (&save.key, Text::seal(save.version, floor, &save.data)))
            .collect();
        let is_stored = |key: &str, json: &str| {
            self.entries.iter().any(|entry| {
                original_key(&entry.key) == original_key(key) && entry.stored() == Some(json)
            })
        };
        let unopened: Vec<_> =
            unopened.iter().filter(|(key, json)| !is_stored(key, json)).collect();
        let needed = texts.iter().map(|(key, text)| size(key, &text.json)).sum::<usize>()
            + unopened.iter().map(|(key, json)| size(key, json)).sum::<usize>();
        if !self.has_room_for(needed) {
            return false;
        }
        self.is_erased = false;
        self.raise_floor(floor, &[]);
        self.outbox();
        for (key, text) in texts {
            let index = self.index_of(key);
            self.entries[index].current = Some(text);
            self.send(index);
        }
        self.flush();
        for (key, json) in unopened {
            self.import_unopened(key, json);
        }
        self.sync();
        true
    }

    /// A later release's save returns to its key if that is free. Anything else is set aside.
    fn import_unopened(&mut self, key: &str, json: &str) {
        let is_later = self.key_info(key).is_none_or(|info| {
            Envelope::open(json, info.version).is_err_and(|error| error == SaveError::Newer)
        });
        let index = self.index_of(key);
        let entry = &self.entries[index];
        let is_free = !entry.is_set_aside() && entry.current.is_none() && entry.stored().is_none();
        if !(is_later && is_free && key != PROBE && self.backend.set(key, json).is_ok()) {
            self.add_copy(original_key(key), json.into());
        }
    }

    /// Tries a write that other tabs ignore. Writing the saves and taking them back would not do,
    /// since a tab might adopt them in between.
    fn has_room_for(&self, needed: usize) -> bool {
        let replaced: Vec<_> = (self.entries.iter())
            .filter(|entry| !entry.is_set_aside() && !self.is_protected(entry))
            .filter_map(|entry| Some((&entry.key, entry.stored()?)))
            .collect();
        let freed: usize = replaced.iter().map(|(key, json)| size(key, json)).sum();
        match replaced.first() {
            Some((key, json)) if needed <= freed => self.backend.set(key, json).is_ok(),
            _ => {
                let fits = self.backend.set(PROBE, &" ".repeat(needed - freed)).is_ok();
                fits && self.backend.remove(PROBE).is_ok()
            }
        }
    }

    /// Erases every save in every tab, and tells whether the backend allowed that.
    pub fn erase(&mut self) -> bool {
        let Ok(keys) = self.backend.keys() else { return false };
        if !keys.iter().all(|key| self.backend.remove(key).is_ok()) {
            return false;
        }
        self.clear_entries();
        self.on_erased();
        self.outbox().erased = true;
        true
    }

    /// The part of an erasure that reading the backend would not bring about.
    pub(super) fn on_erased(&mut self) {
        self.drop_unsaved();
        self.is_erased = true;
        self.cleared = None;
        self.start_over();
    }

    /// The backend may hold new saves by the time that this tab reads it, and so not look cleared.
    pub(super) fn on_cleared_elsewhere(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| entry.is_unsaved()) {
            entry.clear();
        }
        self.start_over();
        self.refresh_all();
        if let Some(reply) = &mut self.outbox {
            reply.cleared = false;
        }
    }

    /// A save that someone else has removed stays removed.
    pub(super) fn on_removed(&mut self, index: usize) {
        let entry = &self.entries[index];
        let was_wanted = entry.current.is_some() || self.is_protected(entry);
        if was_wanted && self.backend.keys().is_ok_and(|keys| keys.is_empty()) {
            self.cleared = (!self.is_erased).then(|| self.snapshot());
            self.outbox().cleared = true;
            self.clear_entries();
            return;
        }
        if was_wanted {
            self.start_over();
        }
        self.entries[index].clear();
    }

    fn drop_unsaved(&mut self) {
        let unsaved = self.entries.iter_mut().filter(|entry| entry.is_unsaved());
        self.erased.extend(unsaved.filter_map(|entry| entry.current.take()));
    }

    fn clear_entries(&mut self) {
        self.drop_unsaved();
        self.entries.iter_mut().for_each(Entry::clear);
        self.notices.clear();
        self.start_over();
    }

    /// A tab that is opened now counts its revisions from what is left, which may be nothing.
    fn start_over(&mut self) {
        self.floor = 0;
        self.count_adoption();
    }

    /// Whether the backend was cleared from outside, and what it held can still be restored.
    pub fn is_cleared(&self) -> bool {
        self.cleared.is_some()
    }

    pub fn restore_cleared(&mut self) -> bool {
        self.cleared.clone().is_some_and(|backup| self.replace_all(&backup))
    }

    pub fn discard_cleared(&mut self) {
        self.cleared = None;
    }
}

/// As browsers count toward the quota.
fn size(key: &str, text: &str) -> usize {
    key.len() + text.encode_utf16().count()
}
