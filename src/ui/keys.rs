//! Keyboard shortcuts, filtered the same way for every game.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::platform::page;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// A Latin capital, a digit or a sign.
    Char(char),
    Enter,
    Up,
    Down,
}

fn read(event: &KeyboardEvent) -> Option<Key> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let within = |selector| target.as_ref().is_some_and(|it| page::is_within(it, selector));
    if within("input, select, textarea") || page::find("dialog[open]").is_some() {
        return None;
    }
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    match event.key().as_str() {
        "Enter" => (!within("button, a")).then_some(Key::Enter),
        "ArrowUp" => Some(Key::Up),
        "ArrowDown" => Some(Key::Down),
        // A layout without Latin letters goes by the key's place instead.
        key => match key.parse::<char>().ok().filter(char::is_ascii) {
            Some(letter) => Some(Key::Char(letter.to_ascii_uppercase())),
            None => event.code().strip_prefix("Key")?.parse().ok().map(Key::Char),
        },
    }
}

/// Offers each shortcut to `press`, which tells whether it took it. Only arrows repeat.
#[hook]
pub fn use_keys(press: Callback<Key, bool>) {
    let latest = use_mut_ref(|| press.clone());
    *latest.borrow_mut() = press;
    use_memo((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
            // Autofill sends a keydown that is no keyboard event.
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let press = latest.borrow().clone();
            let taken = match read(event) {
                // Left alone, a held Enter would press the focused button again and again.
                _ if event.repeat() && event.key() == "Enter" => true,
                Some(key) if !event.repeat() || matches!(key, Key::Up | Key::Down) => {
                    press.emit(key)
                }
                _ => false,
            };
            if taken {
                event.prevent_default();
            }
        })
    });
}
