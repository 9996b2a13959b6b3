use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use baize_app::areas::DIRECTORY;
use baize_app::shared::save::Storage;
use baize_app::shared::save::envelope::Envelope;
use baize_app::shared::save::storage::{Backend, StorageError};

#[derive(Default)]
pub struct Disk {
    pub texts: RefCell<BTreeMap<String, String>>,
    /// The most bytes that it holds.
    pub quota: Cell<Option<usize>>,
    pub blocked: Cell<bool>,
}

#[derive(Clone, Default)]
pub struct Shared(pub Rc<Disk>);

impl Shared {
    fn reachable(&self) -> Result<&RefCell<BTreeMap<String, String>>, StorageError> {
        if self.0.blocked.get() { Err(StorageError::Blocked) } else { Ok(&self.0.texts) }
    }

    pub fn used(&self) -> usize {
        self.0.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn fill(&self) {
        self.0.quota.set(Some(self.used()));
    }

    pub fn mend(&self) {
        self.0.quota.set(None);
        self.0.blocked.set(false);
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.0.texts.borrow().get(key).cloned()
    }

    pub fn data(&self, key: &str) -> Option<String> {
        self.text(key).map(|text| data_of(&text))
    }

    /// The storage of a new tab.
    pub fn open(&self) -> Storage {
        Storage::new(self.clone(), DIRECTORY.keys(), &[])
    }
}

impl Backend for Shared {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.reachable()?.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.reachable()?.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let freed = self.get(key)?.map_or(0, |old| key.len() + old.len());
        let needed = self.used() - freed + key.len() + text.len();
        if self.0.quota.get().is_some_and(|quota| needed > quota) {
            return Err(StorageError::Full);
        }
        self.0.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.reachable()?.borrow_mut().remove(key);
        Ok(())
    }
}

pub fn data_of(text: &str) -> String {
    Envelope::open(text, u32::MAX).unwrap().data().to_owned()
}

/// Passes messages until neither tab has more to say.
pub fn converse(one: &mut Storage, other: &mut Storage) {
    for _ in 0..10 {
        let messages = (one.take_message(), other.take_message());
        if messages == (None, None) {
            return;
        }
        messages.0.inspect(|message| other.receive(message));
        messages.1.inspect(|message| one.receive(message));
    }
    panic!("the tabs never agree");
}
