//! Which tab leads a game: the one last used, by way of a Web Lock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::js::{self, LockManager};

/// A claim on a lock, given up when dropped.
struct Claim {
    name: String,
    locks: LockManager,
    /// Resolves the promise that holds the lock.
    release: RefCell<Option<Function>>,
    is_held: Cell<bool>,
    redraw: UseForceUpdateHandle,
}

impl Claim {
    fn take(self: &Rc<Self>) {
        if self.release.borrow().is_some() || document().hidden() {
            return;
        }
        let held = Promise::new(&mut |resolve, _| *self.release.borrow_mut() = Some(resolve));
        let hold = Closure::once(move || held);
        let options = js::object(&[("steal", true.into())]);
        let request = self.locks.request(&self.name, &options, hold.as_ref());
        self.set_held(true);
        let claim = Rc::downgrade(self);
        spawn_local(async move {
            let error = JsFuture::from(request).await.err();
            drop(hold);
            // Any other error means that locks are not allowed here, so revisions serve alone.
            let name = error.and_then(|error| js::field::<JsValue>(&error, "name"));
            let was_stolen = name.is_some_and(|name| name == "AbortError");
            if was_stolen && let Some(claim) = claim.upgrade() {
                claim.release.take();
                claim.set_held(false);
            }
        });
    }

    fn set_held(&self, is_held: bool) {
        if self.is_held.replace(is_held) != is_held {
            self.redraw.force_update();
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(release) = self.release.take() {
            let _ = release.call0(&JsValue::NULL);
        }
    }
}

/// This tab's claim to lead a game, which it renews whenever the tab is used.
pub struct Lead {
    claim: Rc<Claim>,
    _listeners: [EventListener; 4],
}

impl Lead {
    /// Calls `redraw` whenever the lead is won or lost. None where there are no locks, as on plain
    /// HTTP: there every tab leads.
    pub fn claim(save: &str, redraw: UseForceUpdateHandle) -> Option<Self> {
        let claim = Rc::new(Claim {
            locks: js::field(&window().navigator(), "locks")?,
            name: format!("baize:{save}"),
            release: RefCell::default(),
            is_held: Cell::new(!document().hidden()),
            redraw,
        });
        claim.take();
        let _listeners = ["focus", "visibilitychange", "pointerdown", "keydown"].map(|name| {
            // Not in the capture phase: focus that a script moves is no sign of use.
            let claim = claim.clone();
            EventListener::new(&window(), name, move |_| claim.take())
        });
        Some(Self { claim, _listeners })
    }

    pub fn is_held(&self) -> bool {
        self.claim.is_held.get()
    }
}
