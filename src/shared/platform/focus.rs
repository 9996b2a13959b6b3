//! Where the keyboard's focus goes.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::dom::{find, find_all, is_within};

pub fn give(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Brings an element into view, with the focus.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
        let _ = element.focus();
    }
}

/// Leaves the focus on the page when a button is clicked, so that Enter does the obvious thing.
pub fn keep_off_buttons(press: MouseEvent) {
    if press.target().is_some_and(|target| is_within(target.unchecked_ref(), "button")) {
        press.prevent_default();
        give("main");
    }
}

/// Moves the focus so many places among the elements that a selector finds.
pub fn step(selector: &str, step: isize) {
    let all = find_all(selector);
    let active = document().active_element();
    let index = all.iter().position(|element| Some(element) == active.as_ref());
    if let Some(next) = all.get(index.map_or(0, |index| index.wrapping_add_signed(step))) {
        let _ = next.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Gives the focus to the page's content if the element that had it is gone or disabled.
pub fn rescue() {
    if document()
        .active_element()
        .is_none_or(|element| element.matches("body, :disabled").unwrap_or(false))
    {
        give("main");
    }
}
