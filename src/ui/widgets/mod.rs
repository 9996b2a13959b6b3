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
    // One copy of the collecting, however many kinds of iterator there are.
    #[inline(never)]
    fn collect(items: &mut dyn Iterator<Item = Html>) -> Html {
        items.collect()
    }
    wrap(tag, class, collect(&mut items.into_iter()))
}

/// Figures under their names.
pub fn figures(class: &'static str, figures: impl IntoIterator<Item = (String, String)>) -> Html {
    let figure = |(name, value)| group("div", "", [text("dt", "", name), text("dd", "", value)]);
    group("dl", class, figures.into_iter().map(figure).collect::<Vec<_>>())
}

/// A table whose rows each start with their name, so `heads` is one shorter than they are.
pub fn table(heads: Vec<String>, rows: Vec<Vec<String>>) -> Html {
    let heads =
        [text("td", "", "")].into_iter().chain(heads.into_iter().map(|head| text("th", "", head)));
    let row = |row: Vec<String>| {
        let cell = |(place, words)| text(if place == 0 { "th" } else { "td" }, "", words);
        group("tr", "", row.into_iter().enumerate().map(cell))
    };
    group(
        "table",
        "data",
        [wrap("thead", "", group("tr", "", heads)), group("tbody", "", rows.into_iter().map(row))],
    )
}

/// A sentence and some buttons, lying on the felt.
pub fn banner(words: String, buttons: Vec<button::Button>) -> Html {
    html! { <div class="banner"><p role="status">{words}</p>{for buttons.into_iter().map(button::Button::view)}</div> }
}

/// A shower of suits.
pub fn celebration() -> Html {
    let pieces = (0..36_usize).map(|piece| {
        let style = format!(
            "--x: {}; --size: {}; --wait: {}",
            piece * 37 % 97,
            piece * 3 % 5,
            piece * 11 % 29
        );
        let suit = format!("#suit-{}", ["S", "C", "H", "D"][piece % 4]);
        html! { <svg viewBox="-60 -60 120 120" {style}><use href={suit} /></svg> }
    });
    html! { <div class="celebration" aria-hidden="true">{for pieces}</div> }
}

/// A titled part of a page for reading.
pub fn panel(title: String, content: Html) -> Html {
    group("section", "panel", [text("h2", "", title), content])
}
