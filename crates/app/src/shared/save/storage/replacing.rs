//! What befalls every save at once: a backup, an import, an erasure, and storage being cleared.

use super::holding::{PROBE, Storage};
use super::record::{Record, Text, original_key};
use crate::shared::save::backup::Backup;
use crate::shared::save::envelope::Envelope;
use crate::shared::save::{Save, SaveError};

/// More writes than any tab can make before it hears of an import.
const IMPORT_LEAD: u64 = 1000;

impl Storage {
    pub fn backup(&mut self) -> Backup {
        self.sync();
        self.everything()
    }

    pub fn saves(&mut self) -> Vec<Save> {
        self.backup().saves
    }

    fn everything(&self) -> Backup {
        let mut backup = Backup::default();
        for record in &self.records {
            let (key, held) = (record.key.clone(), record.held.as_ref().map(|it| &*it.whole));
            if self.leaves_alone(record) {
                backup.unopened.extend(record.stored().map(|text| (key, text.into())));
            } else if record.is_aside() {
                backup.unopened.extend(held.map(|text| (key, text.into())));
            } else if let Some(it) = held.and_then(|text| Envelope::open(text, u32::MAX).ok()) {
                backup.saves.push(Save { key, version: it.version, data: it.data().into() });
            }
        }
        backup
    }

    /// The stored keys that belong to a later release, and that an import leaves as they are.
    pub fn spared_keys(&self) -> Vec<String> {
        let spared =
            self.records.iter().filter(|it| it.stored().is_some() && self.leaves_alone(it));
        spared.map(|record| record.key.clone()).collect()
    }

    /// Puts a backup in place of the saves in every tab. What was set aside and the
    /// [spared keys](Self::spared_keys) stay. If storage would not take it, nothing changes.
    pub fn replace_all(&mut self, Backup { saves, unopened }: &Backup) -> bool {
        if !self.survey() {
            return false;
        }
        let floor = self.highest().saturating_add(IMPORT_LEAD);
        let texts: Vec<_> =
            saves.iter().map(|it| (&it.key, Text::seal(it.version, floor, &it.data))).collect();
        let is_stored = |key: &str, text: &str| {
            let is_same = |it: &Record| {
                original_key(&it.key) == original_key(key) && it.stored() == Some(text)
            };
            self.records.iter().any(is_same)
        };
        let unopened: Vec<_> =
            unopened.iter().filter(|(key, text)| !is_stored(key, text)).collect();
        let sizes = texts.iter().map(|(key, text)| size(key, &text.whole));
        if !self.has_room_for(sizes.chain(unopened.iter().map(|(key, text)| size(key, text))).sum())
        {
            return false;
        }
        self.is_erased = false;
        self.raise_floor(floor, &[]);
        self.letter();
        for (key, text) in texts {
            let place = self.place(key);
            self.records[place].held = Some(text);
            self.share(place);
        }
        self.flush();
        for (key, text) in unopened {
            self.put_back(key, text);
        }
        self.sync();
        true
    }

    /// A later release's save returns to its key if that is free. Anything else is set aside.
    fn put_back(&mut self, key: &str, text: &str) {
        let is_later = self.format(key).is_none_or(|format| {
            Envelope::open(text, format.version).is_err_and(|it| it == SaveError::Newer)
        });
        let place = self.place(key);
        let record = &self.records[place];
        let is_free = !record.is_aside() && record.held.is_none() && record.stored().is_none();
        if !(is_later && is_free && key != PROBE && self.storage.set(key, text).is_ok()) {
            self.hold_aside(original_key(key), text.into());
        }
    }

    /// Tries a write that other tabs ignore. Writing the saves and taking them back would not do,
    /// since a tab might adopt them in between.
    fn has_room_for(&mut self, needed: usize) -> bool {
        let saves = self.records.iter().filter(|it| !it.is_aside() && !self.leaves_alone(it));
        let stored: Vec<_> = saves.filter_map(|it| Some((&it.key, it.stored()?))).collect();
        let freed: usize = stored.iter().map(|(key, text)| size(key, text)).sum();
        match stored.first().filter(|_| needed <= freed) {
            Some((key, text)) => self.storage.set(key, text).is_ok(),
            None => {
                let fits = self.storage.set(PROBE, &" ".repeat(needed - freed)).is_ok();
                fits && self.storage.remove(PROBE).is_ok()
            }
        }
    }

    /// Erases every save in every tab, and tells whether storage allowed that.
    pub fn erase(&mut self) -> bool {
        let Ok(keys) = self.storage.keys() else { return false };
        if !keys.iter().all(|key| self.storage.remove(key).is_ok()) {
            return false;
        }
        self.forget_all();
        self.hear_of_erasure();
        self.letter().erased = true;
        true
    }

    /// The part of an erasure that a look at storage would not bring about.
    pub(super) fn hear_of_erasure(&mut self) {
        self.drop_unsaved();
        (self.is_erased, self.cleared) = (true, None);
        self.start_over();
    }

    /// Storage may hold new saves by the time that this tab looks, and so not tell it.
    pub(super) fn hear_of_clearing(&mut self) {
        for record in self.records.iter_mut().filter(|record| record.is_unsaved()) {
            record.forget();
        }
        self.start_over();
        self.survey();
        self.letter.iter_mut().for_each(|reply| reply.cleared = false);
    }

    fn drop_unsaved(&mut self) {
        let unsaved = self.records.iter_mut().filter(|it| it.is_unsaved());
        self.erased.extend(unsaved.filter_map(|record| record.held.take()));
    }

    /// A save that someone else has removed stays removed.
    pub(super) fn take_in_removal(&mut self, place: usize) {
        let record = &self.records[place];
        let was_wanted = record.held.is_some() || self.leaves_alone(record);
        if was_wanted && self.storage.keys().is_ok_and(|keys| keys.is_empty()) {
            self.cleared = (!self.is_erased).then(|| self.everything());
            self.letter().cleared = true;
            return self.forget_all();
        }
        if was_wanted {
            self.start_over();
        }
        self.records[place].forget();
    }

    fn forget_all(&mut self) {
        self.drop_unsaved();
        self.records.iter_mut().for_each(Record::forget);
        self.asides.clear();
        self.start_over();
    }

    /// A tab that is opened now counts its revisions from what is left, which may be nothing.
    fn start_over(&mut self) {
        self.floor = 0;
        self.adoptions = self.adoptions.wrapping_add(1);
    }

    /// Whether storage was cleared from outside, and what it held can still be restored.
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

/// As browsers count towards the quota.
fn size(key: &str, text: &str) -> usize {
    key.len() + text.encode_utf16().count()
}
