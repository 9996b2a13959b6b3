//! Pieces that every game uses. Those without state are plain functions, which weigh far less in
//! the wasm than components.

pub mod button;
pub mod card;
pub mod chart;
pub mod chips;
pub mod dialog;
pub mod form;
pub mod prose;

use yew::prelude::*;

/// A picture from static/art/icons.svg.
pub fn icon(name: &str) -> Html {
    picture("icon", "0 0 24 24", &format!("icon-{name}"))
}

/// A decorative picture from one of the page's sprites.
pub fn picture(class: &'static str, view_box: &'static str, id: &str) -> Html {
    html! { <svg {class} viewBox={view_box} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    wrap(tag, class, Html::from(text.into()))
}

/// An element with only a class.
pub fn wrap(tag: &'static str, class: &'static str, content: Html) -> Html {
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{content}</@> }
}

/// A row of things in an element with only a class.
pub fn group(
    tag: &'static str,
    class: &'static str,
    items: impl IntoIterator<Item = Html>,
) -> Html {
    wrap(tag, class, items.into_iter().collect())
}
