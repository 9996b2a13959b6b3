//! Pieces that every game uses. Those without state are plain functions, which weigh far less in
//! the wasm than components.

pub mod button;
pub mod card;
pub mod chart;
pub mod data;
pub mod dialog;
pub mod emblem;
pub mod form;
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
pub fn dock<M>(content: impl Content<M>) -> Html {
    html! { <div class="dock" onmousedown={focus::keep_off_buttons}>{content.html()}</div> }
}

/// A titled part of a page for reading.
pub fn panel(title: String, content: Html) -> Html {
    html! { <section class="panel"><h2>{title}</h2>{content}</section> }
}

/// A part that the player can fold away. `open` is only how it starts.
pub fn fold(title: String, open: bool, content: Html) -> Html {
    html! { <details class="fold" {open}><summary>{title}</summary>{content}</details> }
}

/// `Html`, or a list of it.
pub trait Content<M> {
    fn html(self) -> Html;
}

impl Content<Html> for Html {
    fn html(self) -> Html {
        self
    }
}

impl<I: IntoIterator<Item = Html>> Content<()> for I {
    fn html(self) -> Html {
        self.together()
    }
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    wrap(tag, class, Html::from(text.into()))
}

/// An element with only a class.
pub fn wrap(tag: &'static str, class: &'static str, content: Html) -> Html {
    html! { <@{tag} class={(!class.is_empty()).then_some(class)}>{content}</@> }
}

/// A block that hands custom properties to the styles.
pub fn styled(class: &'static str, style: String, content: Html) -> Html {
    html! { <div {class} {style}>{content}</div> }
}

/// A block that a screen reader takes for one picture with this name.
pub fn pictured(class: &'static str, name: String, content: Html) -> Html {
    html! { <div {class} role="img" aria-label={name}>{content}</div> }
}

/// A line whose changes are read out.
pub fn status(words: String) -> Html {
    html! { <p role="status">{words}</p> }
}

/// A row of things in an element with only a class.
pub fn group(
    tag: &'static str,
    class: &'static str,
    items: impl IntoIterator<Item = Html>,
) -> Html {
    wrap(tag, class, items.together())
}

pub trait Together: IntoIterator<Item = Html> + Sized {
    /// Like `collect`, but with one copy of the code for every kind of iterator.
    fn together(self) -> Html {
        #[inline(never)]
        fn gather(next: &mut dyn FnMut() -> Option<Html>) -> Html {
            Html::from_iter(std::iter::from_fn(next))
        }
        let mut items = self.into_iter();
        gather(&mut || items.next())
    }
}

impl<I: IntoIterator<Item = Html>> Together for I {}

/// Something or nothing, which keeps its place among its siblings. Yew drops a bare `None`, and
/// then builds the siblings before it anew, which also starts their animations over.
pub fn maybe(content: Option<Html>) -> Html {
    content.unwrap_or_default()
}
