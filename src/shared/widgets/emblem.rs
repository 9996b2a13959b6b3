//! A game's picture on a patch of felt.

use baize_app::shared::area::Page;
use yew::prelude::*;

use super::button::link;
use super::{group, text};

/// static/styles/widgets/emblems.css arranges the parts by `class`.
pub fn emblem(class: &'static str, parts: impl IntoIterator<Item = Html>) -> Html {
    let class = classes!("emblem", class);
    html! { <div {class} aria-hidden="true">{group("div", "", parts)}</div> }
}

/// Stands where a game's statistics will be, until it has been played.
pub fn invitation(page: &Page, emblem: Html, words: String) -> Html {
    let play =
        link("button primary", format!("#/{}", page.path), t!("play-game", game = page.title()));
    group("div", "inviting", [emblem, text("p", "", words), play])
}
