//! Saves that cannot be used move to keys of their own, where nothing overwrites them.

use std::rc::Rc;

use super::holding::Storage;
use super::record::{Aside, Cause, Record, SET_ASIDE, Text};

impl Storage {
    pub fn set_aside(&mut self, key: &str, cause: Cause) {
        let place = self.place(key);
        if let Some(held) = self.records[place].held.take() {
            self.reject(place, held.whole, cause);
            self.flush();
        }
    }

    /// The keys of all that was ever set aside.
    pub fn aside_keys(&self) -> Vec<String> {
        let copies = self.records.iter().filter(|it| it.is_aside() && it.held.is_some());
        copies.map(|record| record.key.clone()).collect()
    }

    /// Those that the player has not yet dismissed.
    pub fn asides(&self) -> &[Aside] {
        &self.asides
    }

    pub fn dismiss(&mut self, aside: &Aside) {
        // What was played blind is one event, however many saves it touched.
        let is_same = |it: &Aside| it == aside || [it.cause, aside.cause] == [Cause::Displaced; 2];
        self.asides.retain(|it| !is_same(it));
    }

    pub(super) fn reject(&mut self, place: usize, text: Rc<str>, cause: Cause) {
        self.records[place].rejected = Some(text.clone());
        self.copy_aside(place, text, cause);
    }

    pub(super) fn copy_aside(&mut self, place: usize, whole: Rc<str>, cause: Cause) {
        let key = self.hold_aside(&self.records[place].key.clone(), whole);
        self.asides.retain(|it| it.key != key);
        self.asides.push(Aside { key, cause });
    }

    /// Returns the copy's key.
    pub(super) fn hold_aside(&mut self, name: &str, whole: Rc<str>) -> String {
        let mut number = 0;
        loop {
            number += 1;
            let copy = self.place(&format!("{SET_ASIDE}{name}:{number}"));
            self.look(copy);
            let record = &mut self.records[copy];
            if record.held.is_none() || record.holds(&whole) {
                record.held = Some(Text { whole, revision: 0 });
                return record.key.clone();
            }
        }
    }

    pub(super) fn may_overwrite(&mut self, place: usize) -> bool {
        let rejected = self.records[place].rejected.clone();
        let Some(rejected) = rejected.filter(|it| self.records[place].stored() == Some(it)) else {
            return true;
        };
        if self.copy_of(&rejected).is_none() {
            // Another tab's copy of something else has taken the key.
            self.copy_aside(place, rejected.clone(), Cause::Unreadable);
        }
        self.copy_of(&rejected).is_some_and(|copy| !copy.differs())
    }

    fn copy_of(&self, text: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.is_aside() && record.holds(text))
    }
}
