//! The page's side of static/boot.js and static/offline.js.

use gloo::utils::{document_element, window};
use web_sys::Event;

/// Hands a panic to static/boot.js, which still runs when this program no longer can.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        signal("baize:crash");
    }));
}

/// Sends an event to static/boot.js or static/offline.js.
pub fn signal(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

/// The window's event for an update that has been offered or declined.
pub const UPDATE_NEWS: &str = "baize:update-ready";
/// On the root element, where it outlasts a change of area.
const OFFER: &str = "data-update";

/// Whether a reload would bring another release, even if the player has declined it.
pub fn has_update() -> bool {
    document_element().has_attribute(OFFER)
}

pub fn offers_update() -> bool {
    document_element().get_attribute(OFFER).is_some_and(|it| it == "offered")
}

pub fn decline_update() {
    let _ = document_element().set_attribute(OFFER, "declined");
    signal(UPDATE_NEWS);
}

const UNSAVED: &str = "data-unsaved";

/// Whether a reload would lose something. The page then starts none by itself.
pub fn reload_would_lose() -> bool {
    document_element().has_attribute(UNSAVED)
}

pub fn set_reload_would_lose(would: bool) {
    let _ = document_element().toggle_attribute_with_force(UNSAVED, would);
}

/// `safari` or `other`, unless the browser has agreed to keep the saves.
pub fn erasing_browser() -> Option<String> {
    document_element().get_attribute("data-erasable")
}
