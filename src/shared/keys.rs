//! Keyboard shortcuts, filtered the same way for every game.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::platform::dom;

pub const BACKSPACE: char = '\u{8}';

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// A Latin capital, a digit, a sign or [`BACKSPACE`].
    Char(char),
    Enter,
    Up,
    Down,
    Left,
    Right,
    Escape,
    Undo,
    Redo,
}

fn read(event: &KeyboardEvent) -> Option<Key> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let within = |selector| target.as_ref().is_some_and(|target| dom::is_within(target, selector));
    if within("input, select, textarea") || dom::find("dialog[open]").is_some() {
        return None;
    }
    let key = match event.key().as_str() {
        "Enter" if within("button, a, summary") => return None,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Backspace" => Key::Char(BACKSPACE),
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        key => Key::Char(character(key, &event.code())?),
    };
    match (event.ctrl_key() || event.meta_key(), key) {
        _ if event.alt_key() => None,
        (true, Key::Char('Z')) if !event.shift_key() => Some(Key::Undo),
        (true, Key::Char('Z' | 'Y')) => Some(Key::Redo),
        (true, _) => None,
        (false, key) => Some(key),
    }
}

/// A layout without Latin letters, or with signs on the digit row, goes by the key's place.
fn character(key: &str, code: &str) -> Option<char> {
    match key.parse::<char>() {
        Ok(typed) if typed.is_ascii_alphanumeric() => Some(typed.to_ascii_uppercase()),
        Ok('?') => Some('?'),
        Ok('-') if !code.starts_with("Digit") => Some('-'),
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.parse().ok(),
    }
}

/// Offers each shortcut to `press`, which tells whether it took it. Only arrows repeat.
#[hook]
pub fn use_keys(press: Callback<Key, bool>) {
    let latest = use_mut_ref(|| press.clone());
    *latest.borrow_mut() = press;
    use_ref(move || {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&gloo::utils::window(), "keydown", options, move |event| {
            // Autofill sends a keydown that is no keyboard event.
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            let Some(key) = read(event) else { return };
            let is_arrow = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
            let press = latest.borrow().clone();
            if (is_arrow || !event.repeat()) && press.emit(key) {
                event.prevent_default();
            }
        })
    });
}
