//! A game's picture on a patch of felt.

use baize_app::shared::area::Page;
use yew::prelude::*;

use super::button::link;

/// static/areas/social/emblems.css arranges the parts by `class`.
pub fn emblem(class: &'static str, parts: Html) -> Html {
    html! { <div class={classes!("emblem", class)} aria-hidden="true"><div>{parts}</div></div> }
}

/// Stands where a game's statistics will be, until it has been played.
pub fn invitation(page: &Page, emblem: Html, words: String) -> Html {
    let play = t!("play-game", game = page.title());
    html! {
        <div class="empty-state">
            {emblem}
            <p>{words}</p>
            {link("button primary", format!("#/{}", page.path), play)}
        </div>
    }
}
