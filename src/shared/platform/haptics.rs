//! Short vibrations, on a device that has them.

use std::cell::Cell;

use baize_app::shared::cue::Sound;
use gloo::utils::window;
use js_sys::{Array, Function};
use wasm_bindgen::JsValue;

use super::js;

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
}

pub fn configure(wanted: bool) {
    WANTED.set(wanted);
}

pub fn exist() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 0 && js::field::<Function>(&navigator, "vibrate").is_some()
}

/// A loss has none.
pub fn accompany(sound: Sound) {
    let milliseconds: &[u8] = match sound {
        Sound::Chips => &[8],
        Sound::Win => &[14, 50, 14],
        Sound::Fanfare => &[18, 45, 18, 45, 40],
        Sound::Card
        | Sound::Shuffle
        | Sound::Push
        | Sound::Loss
        | Sound::Refusal
        | Sound::Ambience => {
            return;
        }
    };
    let navigator = window().navigator();
    // Before the first tap a browser refuses, and logs an error.
    let was_tapped = js::field(&navigator, "userActivation")
        .and_then(|it| js::field::<JsValue>(&it, "hasBeenActive"))
        .is_none_or(|it| it.is_truthy());
    if WANTED.get() && exist() && was_tapped {
        let pattern: Array = milliseconds.iter().map(|&it| JsValue::from(it)).collect();
        navigator.vibrate_with_pattern(&pattern);
    }
}
