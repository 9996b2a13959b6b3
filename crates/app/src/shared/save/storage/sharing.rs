//! What storage cannot tell other tabs: the saves that it would not take, an import and an erasure.

use std::rc::Rc;

use super::holding::Storage;
use super::record::{Letter, Record, Seen, Text};
use crate::shared::save::envelope::Envelope;
use crate::shared::save::to_json;

impl Storage {
    /// What the other tabs should [`hear`](Self::hear), if anything.
    pub fn take_letter(&mut self) -> Option<String> {
        let letter = self.letter.take()?;
        Some(to_json(&Letter { floor: self.floor, spared: self.spared_keys(), ..letter }))
    }

    /// What is unsaved, for the page that a reload brings. None if some of it cannot be passed on.
    pub fn unsaved_letter(&self) -> Option<Letter> {
        let is_still_stored = |copy: &Record| {
            self.records.iter().filter_map(Record::stored).any(|text| copy.holds(text))
        };
        let unsaved = self.unsaved_records().filter(|it| !(it.is_aside() && is_still_stored(it)));
        let saves = unsaved.map(|record| self.enclosure(record)).collect::<Option<_>>()?;
        Some(Letter { saves, ..Letter::default() })
    }

    pub fn hear(&mut self, letter: &str) {
        let Ok(Letter { greeting, floor, spared, erased, cleared, saves }) =
            serde_json::from_str(letter)
        else {
            return;
        };
        if erased {
            self.hear_of_erasure();
        }
        self.survey();
        if cleared {
            self.hear_of_clearing();
        }
        self.raise_floor(floor, &spared);
        for (key, whole) in saves {
            if let Ok(text) = Text::open(whole, self.version(&key)) {
                self.hear_of(&key, text);
            }
        }
        self.flush();
        if greeting {
            let unsaved: Vec<_> =
                self.unsaved_records().filter_map(|it| self.enclosure(it)).collect();
            self.letter().saves.extend(unsaved);
        }
    }

    pub(super) fn letter(&mut self) -> &mut Letter {
        self.letter.get_or_insert_default()
    }

    pub(super) fn share(&mut self, place: usize) {
        if let Some(save) = self.enclosure(&self.records[place]) {
            self.letter().saves.push(save);
        }
    }

    fn enclosure(&self, record: &Record) -> Option<(String, Rc<str>)> {
        // What was begun without sight of the real save must not replace it in another tab.
        let shareable =
            record.seen != Seen::Never && !record.is_aside() && !self.leaves_alone(record);
        let held = record.held.as_ref().filter(|_| shareable)?;
        Some((record.key.clone(), held.whole.clone()))
    }

    fn hear_of(&mut self, key: &str, text: Text) {
        let place = self.place(key);
        let record = &mut self.records[place];
        let blind = record.seen == Seen::Never;
        if blind {
            record.seen = Seen::Absent;
        }
        let wins = record.held.as_ref().is_none_or(|held| text >= *held);
        self.offer(place, text, blind, |_, _| wins);
        if !wins && !blind {
            self.share(place);
        }
    }

    /// Voids every save below `floor`, but lifts those that are `spared` up to it.
    pub(super) fn raise_floor(&mut self, floor: u64, spared: &[String]) {
        if floor <= self.floor {
            return;
        }
        // Storage that was empty for a moment of an import was not cleared.
        (self.floor, self.cleared) = (floor, None);
        self.adoptions = self.adoptions.wrapping_add(1);
        for record in self.records.iter_mut().filter(|record| !record.is_aside()) {
            let Some(void) = record.held.take_if(|held| held.revision < floor) else { continue };
            let kept =
                Envelope::open(&void.whole, u32::MAX).ok().filter(|_| spared.contains(&record.key));
            record.held = kept.map(|it| Text::seal(it.version, floor, it.data()));
        }
    }
}
