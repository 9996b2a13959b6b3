//! This tab's [`Storage`], tied to `localStorage`, to other tabs and to a timer.

use std::cell::RefCell;

use baize_app::shared::save::storage::backend::{Backend, Unsaved};
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::save::storage::record::Letter;
use baize_app::shared::save::{SaveKey, slot, to_json};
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

pub struct Local;

impl Local {
    fn call<T>(call: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> Result<T, Unsaved> {
        call(window().local_storage().ok().flatten().ok_or(Unsaved::Blocked)?).map_err(|error| {
            let name = js::field::<JsValue>(&error, "name");
            let is_full = name.is_some_and(|name| name == "QuotaExceededError");
            if is_full { Unsaved::Full } else { Unsaved::Blocked }
        })
    }
}

impl Backend for Local {
    fn keys(&self) -> Result<Vec<String>, Unsaved> {
        Self::call(|storage| {
            let mut keys = Vec::new();
            for place in 0..storage.length()? {
                let key = storage.key(place)?.unwrap_or_default();
                keys.extend(key.strip_prefix(PREFIX).map(String::from));
            }
            Ok(keys)
        })
    }

    fn get(&self, key: &str) -> Result<Option<String>, Unsaved> {
        Self::call(|storage| storage.get_item(&format!("{PREFIX}{key}")))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unsaved> {
        Self::call(|storage| storage.set_item(&format!("{PREFIX}{key}"), text))
    }

    fn remove(&self, key: &str) -> Result<(), Unsaved> {
        Self::call(|storage| storage.remove_item(&format!("{PREFIX}{key}")))
    }
}

thread_local! {
    static STORAGE: RefCell<Option<Storage>> = const { RefCell::new(None) };
    static CARRIED: RefCell<Option<Letter>> = const { RefCell::new(None) };
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new(CHANGED).ok();
}

/// The data under a key, for a page that only looks.
pub fn read(key: SaveKey) -> Option<String> {
    with(|storage| slot::read(storage, key))
}

/// Uses the storage, and then tells the page and other tabs what came of it.
pub fn with<T>(work: impl FnOnce(&mut Storage) -> T) -> T {
    let before = state();
    let result = quietly(work);
    announce();
    if state() != before {
        // Not at once: the caller may be one of those who listen.
        spawn_local(async { boot::signal(CHANGED) });
    }
    result
}

fn quietly<T>(work: impl FnOnce(&mut Storage) -> T) -> T {
    STORAGE.with_borrow_mut(|storage| {
        work(storage.as_mut().expect("a program opens the storage first"))
    })
}

fn state() -> impl PartialEq {
    let notices = |storage: &Storage| {
        (storage.unsaved(), storage.asides().len(), storage.newer_keys(), storage.is_cleared())
    };
    (quietly(|storage| (storage.adoptions(), notices(storage))), boot::reload_would_lose())
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// Leaves what is unsaved where the next page in this tab will find it, and tells if that worked.
fn carry(letter: Letter) -> bool {
    if CARRIED.with_borrow(|carried| carried.as_ref() == Some(&letter)) {
        return true;
    }
    let is_carried = if letter.saves.is_empty() {
        let _ = session().map(|it| it.remove_item(UNSAVED));
        true
    } else {
        session().is_some_and(|it| it.set_item(UNSAVED, &to_json(&letter)).is_ok())
    };
    CARRIED.set(is_carried.then_some(letter));
    is_carried
}

fn announce() {
    if let Some(letter) = quietly(Storage::take_letter) {
        TABS.with(|tabs| tabs.as_ref().map(|tabs| tabs.post_message(&letter.into())));
    }
    boot::set_reload_would_lose(!quietly(|storage| storage.unsaved_letter()).is_some_and(carry));
}

/// Opens the storage, and keeps it in step with storage until the result is dropped.
pub fn open(keys: Vec<SaveKey>, inherited: &[u8]) -> impl Sized + use<> {
    let mut storage = Storage::new(Local, keys, inherited);
    if let Some(letter) =
        session().filter(|_| inherited.is_empty()).and_then(|it| it.get_item(UNSAVED).ok()?)
    {
        storage.hear(&letter);
    }
    STORAGE.set(Some(storage));
    CARRIED.take();
    let hear = |message: &web_sys::Event| {
        let letter = message.unchecked_ref::<MessageEvent>().data().as_string();
        with(|storage| storage.hear(&letter.unwrap_or_default()));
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
        TABS.with(|tabs| tabs.as_ref().map(|tabs| EventListener::new(tabs, "message", hear))),
    )
}
