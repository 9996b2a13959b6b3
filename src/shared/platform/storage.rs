//! This tab's [`Storage`], tied to `localStorage`, to other tabs and to a timer.

use std::cell::RefCell;

use baize_app::shared::save::storage::{Backend, Storage, StorageError, TabMessage};
use baize_app::shared::save::{KeyInfo, SaveKey, to_json};
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use super::{boot, js};

/// All of one owner's GitHub Pages projects share an origin.
const PREFIX: &str = "baize:";
/// The window's event for a save adopted from elsewhere, or a notice that has come or gone.
pub const CHANGED: &str = "baize:saves";
/// Nothing announces that storage has room again, or that the player has cleared it.
const CHECK_MS: u32 = 500;
/// In `sessionStorage`, which has a quota of its own and outlasts a reload.
const UNSAVED: &str = "baize:unsaved";

struct Local;

impl Local {
    fn call<T>(
        call: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>,
    ) -> Result<T, StorageError> {
        let storage = window().local_storage().ok().flatten().ok_or(StorageError::Blocked)?;
        call(storage).map_err(|error| {
            let name = js::field::<JsValue>(&error, "name");
            let is_full = name.is_some_and(|name| name == "QuotaExceededError");
            if is_full { StorageError::Full } else { StorageError::Blocked }
        })
    }
}

impl Backend for Local {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Self::call(|storage| {
            let mut keys = Vec::new();
            for index in 0..storage.length()? {
                let key = storage.key(index)?.unwrap_or_default();
                keys.extend(key.strip_prefix(PREFIX).map(String::from));
            }
            Ok(keys)
        })
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Self::call(|storage| storage.get_item(&format!("{PREFIX}{key}")))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        Self::call(|storage| storage.set_item(&format!("{PREFIX}{key}"), text))
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        Self::call(|storage| storage.remove_item(&format!("{PREFIX}{key}")))
    }
}

thread_local! {
    static STORAGE: RefCell<Option<Storage>> = const { RefCell::new(None) };
    static STASHED: RefCell<Option<TabMessage>> = const { RefCell::new(None) };
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new(CHANGED).ok();
}

/// The data under a key, in the current version. `&mut read` serves as `Saves`.
pub fn read(key: SaveKey) -> Option<String> {
    with(|storage| storage.data(key))
}

/// Uses the storage, and then tells the page and other tabs what came of it.
pub fn with<T>(work: impl FnOnce(&mut Storage) -> T) -> T {
    let before = watched_state();
    let result = borrow(work);
    publish();
    if watched_state() != before {
        // Not at once: the caller may be one of those who listen.
        spawn_local(async { boot::signal(CHANGED) });
    }
    result
}

fn borrow<T>(work: impl FnOnce(&mut Storage) -> T) -> T {
    STORAGE.with_borrow_mut(|storage| {
        work(storage.as_mut().expect("a program opens the storage first"))
    })
}

/// All that the page draws again for.
fn watched_state() -> impl PartialEq {
    let notices = |storage: &Storage| {
        (storage.unsaved(), storage.notices().len(), storage.newer_keys(), storage.is_cleared())
    };
    (borrow(|storage| (storage.adoptions(), notices(storage))), boot::reload_would_lose())
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// Leaves what is unsaved where the next page in this tab will find it, and tells if that worked.
fn stash(message: TabMessage) -> bool {
    if STASHED.with_borrow(|stashed| stashed.as_ref() == Some(&message)) {
        return true;
    }
    let is_stashed = if message.saves.is_empty() {
        if let Some(session) = session() {
            let _ = session.remove_item(UNSAVED);
        }
        true
    } else {
        session().is_some_and(|session| session.set_item(UNSAVED, &to_json(&message)).is_ok())
    };
    STASHED.set(is_stashed.then_some(message));
    is_stashed
}

fn publish() {
    if let Some(message) = borrow(Storage::take_message) {
        TABS.with(|tabs| tabs.as_ref().map(|tabs| tabs.post_message(&message.into())));
    }
    boot::set_reload_would_lose(!borrow(|storage| storage.reload_message()).is_some_and(stash));
}

/// Opens the storage, and keeps it in step with `localStorage` until the result is dropped.
pub fn open(keys: Vec<KeyInfo>, inherited: &[u8]) -> impl Sized + use<> {
    let mut storage = Storage::new(Local, keys, inherited);
    if inherited.is_empty()
        && let Some(message) = session().and_then(|session| session.get_item(UNSAVED).ok()?)
    {
        storage.receive(&message);
    }
    STORAGE.set(Some(storage));
    STASHED.take();
    let on_message = |message: &web_sys::Event| {
        let message = message.unchecked_ref::<MessageEvent>().data().as_string();
        with(|storage| storage.receive(&message.unwrap_or_default()));
    };
    (
        EventListener::new(&window(), "storage", |_| with(Storage::sync)),
        // A page that is restored from the back-forward cache has missed its storage events.
        EventListener::new(&document(), "visibilitychange", |_| {
            if !document().hidden() {
                with(Storage::sync);
            }
        }),
        Interval::new(CHECK_MS, || with(Storage::check)),
        TABS.with(|tabs| tabs.as_ref().map(|tabs| EventListener::new(tabs, "message", on_message))),
    )
}
