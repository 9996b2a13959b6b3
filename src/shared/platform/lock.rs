//! Which tab leads a game: the one last used, by way of a Web Lock.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::js::{self, LockManager};
use crate::shared::hooks::use_draft;

/// A claim on a lock, given up when dropped.
struct Claim {
    name: String,
    locks: LockManager,
    /// Resolves the promise that holds the lock.
    release: RefCell<Option<Function>>,
    set_leading: Callback<bool>,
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
        self.set_leading.emit(true);
        let claim = Rc::downgrade(self);
        spawn_local(async move {
            let error = JsFuture::from(request).await.err();
            drop(hold);
            // Any other error means that locks are not allowed here, so revisions serve alone.
            let name = error.and_then(|error| js::field::<JsValue>(&error, "name"));
            if let Some(claim) =
                claim.upgrade().filter(|_| name.is_some_and(|it| it == "AbortError"))
            {
                claim.release.take();
                claim.set_leading.emit(false);
            }
        });
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(release) = self.release.take() {
            let _ = release.call0(&JsValue::NULL);
        }
    }
}

/// Whether this tab should run the timers of the game saved under `key`. Without a key, as at a
/// practice table, or without locks, as on plain HTTP, it always should.
#[hook]
pub fn use_lead(key: Option<&'static str>) -> bool {
    let locks = || key.and_then(|_| js::field::<LockManager>(&window().navigator(), "locks"));
    let leading = use_draft(|| locks().is_none() || !document().hidden());
    use_memo(key, |_| {
        let claim = Rc::new(Claim {
            name: format!("baize:{}", key?),
            locks: locks()?,
            release: RefCell::default(),
            set_leading: leading.setter(),
        });
        claim.take();
        Some(["focus", "visibilitychange", "pointerdown", "keydown"].map(|name| {
            // Not in the capture phase: focus that a script moves is no sign of use.
            let claim = claim.clone();
            EventListener::new(&window(), name, move |_| claim.take())
        }))
    });
    *leading
}
