//! `localStorage` under the `baize:` prefix. What it will not take is kept in memory instead.

use std::cell::{Cell, RefCell};

use web_sys::Storage;

/// All of one owner's GitHub Pages projects share an origin.
const PREFIX: &str = "baize:";

/// Why a value is only in memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Unsaved {
    Blocked,
    Full,
    /// A later release has written here, and this one must not.
    Outdated,
}

struct Held {
    key: String,
    text: String,
    /// What storage held at the time. If that changes, another tab has moved on.
    over: Option<String>,
}

thread_local! {
    static MEMORY: RefCell<Vec<Held>> = RefCell::default();
    static PROTECTED: RefCell<Vec<String>> = RefCell::default();
    static OUTDATED: Cell<bool> = Cell::default();
}

fn local() -> Option<Storage> {
    gloo::utils::window().local_storage().ok().flatten()
}

fn stored(key: &str) -> Option<String> {
    local()?.get_item(&format!("{PREFIX}{key}")).ok().flatten()
}

/// Stops all writing until the page is loaded again.
pub fn mark_outdated() {
    OUTDATED.set(true);
}

/// What already stands in the way of writing, short of trying.
pub fn check() -> Result<Storage, Unsaved> {
    if OUTDATED.get() { Err(Unsaved::Outdated) } else { local().ok_or(Unsaved::Blocked) }
}

pub fn get(key: &str) -> Option<String> {
    let stored = stored(key);
    let held = MEMORY.with_borrow(|memory| {
        let current = |held: &&Held| held.key == key && (held.over == stored || OUTDATED.get());
        memory.iter().find(current).map(|held| held.text.clone())
    });
    held.or(stored)
}

pub fn set(key: &str, text: &str) -> Result<(), Unsaved> {
    let written = check().and_then(|storage| {
        if PROTECTED.with_borrow(|keys| keys.iter().any(|it| it == key)) {
            return Err(Unsaved::Full);
        }
        storage.set_item(&format!("{PREFIX}{key}"), text).map_err(|_| Unsaved::Full)
    });
    match written {
        Ok(()) => release(key),
        Err(_) => hold(key, text),
    }
    written
}

/// Stops writing to a key whose unreadable value there was no room to copy.
pub fn protect(key: &str) {
    PROTECTED.with_borrow_mut(|keys| keys.push(key.into()));
}

fn hold(key: &str, text: &str) {
    release(key);
    let held = Held { key: key.into(), text: text.into(), over: stored(key) };
    MEMORY.with_borrow_mut(|memory| memory.push(held));
}

fn release(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.retain(|held| held.key != key));
}

pub fn remove(key: &str) {
    release(key);
    if let Ok(storage) = check() {
        let _ = storage.remove_item(&format!("{PREFIX}{key}"));
    }
}

/// The keys that start with `start`, in no particular order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys: Vec<String> =
        MEMORY.with_borrow(|it| it.iter().map(|held| held.key.clone()).collect());
    if let Some(storage) = local() {
        for place in 0..storage.length().unwrap_or(0) {
            let key = storage.key(place).ok().flatten().unwrap_or_default();
            match key.strip_prefix(PREFIX) {
                Some(key) if !keys.iter().any(|known| known == key) => keys.push(key.into()),
                _ => {}
            }
        }
    }
    keys.retain(|key| key.starts_with(start));
    keys
}
