//! Back closes a dialog. For that a dialog adds a spare entry to the history, at the same address.
//! Closed some other way it leaves the entry there, since going back takes time and would race with
//! the next link; Back and Forward then step over it.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{boot, dom, location};

thread_local! {
    /// The mark and the address of the current entry.
    static CURRENT: RefCell<(f64, String)> = const { RefCell::new((0.0, String::new())) };
}

/// A spare entry's is positive, and the entry under it has the opposite.
fn mark() -> f64 {
    history().state().ok().and_then(|state| state.as_f64()).unwrap_or_default()
}

/// Changes the address without adding to the history or telling anyone.
pub fn replace_hash(hash: &str) {
    let state = history().state().unwrap_or_default();
    let _ = history().replace_state_with_url(&state, "", Some(hash));
    remember_entry();
}

/// Goes to another address in place of this one.
pub fn redirect(hash: &str) {
    replace_hash(hash);
    boot::signal("hashchange");
}

fn remember_entry() {
    CURRENT.set((mark(), location::hash()));
}

pub fn add_spare_entry() {
    if mark() <= 0.0 {
        let mark = js_sys::Date::now().abs() + 1.0;
        let _ = history().replace_state(&(-mark).into(), "");
        let _ = history().push_state(&mark.into(), "");
        remember_entry();
    }
}

/// Watches until the result is dropped.
pub fn watch() -> EventListener {
    remember_entry();
    EventListener::new(&window(), "popstate", |_| {
        let (left, hash) = CURRENT.take();
        if left == -mark() && left < 0.0 {
            let _ = history().forward();
        } else if left == -mark() && left > 0.0 {
            // The two are one page, even if the spare entry's address has been replaced since.
            replace_hash(&hash);
            match dom::find_all("dialog[open]").pop() {
                Some(dialog) => dialog.unchecked_into::<HtmlDialogElement>().close(),
                None => drop(history().back()),
            }
        }
        remember_entry();
    })
}
