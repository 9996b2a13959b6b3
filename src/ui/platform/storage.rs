//! This tab's [`Vault`], tied to `localStorage`, to other tabs and to a timer.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use super::{boot, js};
use crate::app::save::vault::holding::Vault;
use crate::app::save::vault::record::Letter;
use crate::app::save::vault::storage::{Storage, Unsaved};
use crate::app::save::{SaveKey, slot, to_json};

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

impl Storage for Local {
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
    static VAULT: RefCell<Option<Vault>> = const { RefCell::new(None) };
    static CARRIED: RefCell<Option<Letter>> = const { RefCell::new(None) };
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new(CHANGED).ok();
}

/// The data under a key, for a page that only looks.
pub fn read(key: SaveKey) -> Option<String> {
    with(|vault| slot::read(vault, key))
}

/// Uses the vault, and then tells the page and other tabs what came of it.
pub fn with<T>(work: impl FnOnce(&mut Vault) -> T) -> T {
    let before = state();
    let result = quietly(work);
    announce();
    if state() != before {
        // Not at once: the caller may be one of those who listen.
        spawn_local(async { boot::signal(CHANGED) });
    }
    result
}

fn quietly<T>(work: impl FnOnce(&mut Vault) -> T) -> T {
    VAULT.with_borrow_mut(|vault| work(vault.as_mut().expect("a program opens the vault first")))
}

fn state() -> impl PartialEq {
    let notices = |vault: &Vault| {
        (vault.unsaved(), vault.asides().len(), vault.newer_keys(), vault.is_cleared())
    };
    (quietly(|vault| (vault.adoptions(), notices(vault))), boot::reload_would_lose())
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
    if let Some(letter) = quietly(Vault::take_letter) {
        TABS.with(|tabs| tabs.as_ref().map(|tabs| tabs.post_message(&letter.into())));
    }
    boot::set_reload_would_lose(!quietly(|vault| vault.unsaved_letter()).is_some_and(carry));
}

/// Opens the vault, and keeps it in step with storage until the result is dropped.
pub fn open(keys: Vec<SaveKey>, inherited: &[u8]) -> impl Sized + use<> {
    let mut vault = Vault::new(Local, keys, inherited);
    if let Some(letter) =
        session().filter(|_| inherited.is_empty()).and_then(|it| it.get_item(UNSAVED).ok()?)
    {
        vault.hear(&letter);
    }
    VAULT.set(Some(vault));
    CARRIED.take();
    let hear = |message: &web_sys::Event| {
        let letter = message.unchecked_ref::<MessageEvent>().data().as_string();
        with(|vault| vault.hear(&letter.unwrap_or_default()));
    };
    (
        EventListener::new(&window(), "storage", |_| with(Vault::sync)),
        // A page that is restored from the back-forward cache has missed its storage events.
        EventListener::new(&document(), "visibilitychange", |_| {
            if !document().hidden() {
                with(Vault::sync);
            }
        }),
        Interval::new(CHECK_MS, || with(Vault::check)),
        TABS.with(|tabs| tabs.as_ref().map(|tabs| EventListener::new(tabs, "message", hear))),
    )
}
