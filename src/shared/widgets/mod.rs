//! Pieces that every game uses. Those without state are plain functions, which weigh far less in
//! the wasm than components.

pub mod button;
pub mod card;
pub mod chart;
pub mod data;
pub mod dialog;
pub mod emblem;
pub mod forget_button;
pub mod form;
pub mod keeping;
pub mod overlay;
pub mod owner;
pub mod portrait;
pub mod prose;
pub mod setting;

use yew::prelude::*;

use super::platform::focus;

/// A picture from static/art/icons.svg.
pub fn icon(name: &str) -> Html {
    picture("icon", "0 0 24 24", &format!("icon-{name}"))
}

/// A suit or a rank from the deck's sprite.
pub fn symbol(class: &'static str, id: &str) -> Html {
    picture(class, "-60 -60 120 120", id)
}

/// A decorative picture from one of the page's sprites.
pub fn picture(class: &'static str, view_box: &'static str, id: &str) -> Html {
    html! {
        <svg {class} viewBox={view_box} aria-hidden="true"><use href={format!("#{id}")} /></svg>
    }
}

/// A progress bar. Screen readers skip it, so words beside it must say the same.
pub fn meter(part: usize, whole: usize) -> Html {
    html! { <div class="meter" style={format!("--part: calc({part} / {})", whole.max(1))} /> }
}

/// The controls under a table. A click on one leaves the keyboard focus with the game.
pub fn dock(content: Html) -> Html {
    html! { <div class="dock" onmousedown={focus::keep_off_buttons}>{content}</div> }
}

/// A titled part of a page for reading.
pub fn panel(title: String, content: Html) -> Html {
    html! { <section class="panel"><h2>{title}</h2>{content}</section> }
}

/// A part that the player can fold away. `open` is only how it starts.
pub fn fold(title: String, open: bool, content: Html) -> Html {
    html! { <details class="fold" {open}><summary>{title}</summary>{content}</details> }
}
