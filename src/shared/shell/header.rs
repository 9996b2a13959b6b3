//! The bar above every page.

use baize_app::shared::area::{Directory, Kind, Page};
use baize_app::shared::settings::MUTED;
use yew::prelude::*;

use crate::shared::room::{Panel, Room};
use crate::shared::text::Translate;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::{group, icon, symbol, text};

pub fn view(room: &Room, directory: Directory, page: Option<&Page>, practice: bool) -> Html {
    let muted = room.settings.get(&MUTED);
    let mute = room.settings.sends(MUTED.to(!muted));
    let game = page.filter(|page| page.is_game());
    let tools = [
        game.map(|_| button(t!("rules"), room.open(Panel::Rules)).icon_only("rules")),
        page.filter(|it| it.kind != Kind::Tool)
            .map(|_| button(t!("help"), room.open(Panel::Help)).icon_only("help")),
        Some(
            button(t!("mute"), mute)
                .icon_only(if muted { "muted" } else { "sound" })
                .pressed(muted),
        ),
        Some(button(t!("settings"), room.open(Panel::Settings)).icon_only("settings")),
    ];
    let brand = [symbol("brand-mark", "suit-S"), text("span", "", t!("brand"))];
    let current = |it: &Page| (page == Some(it)).then_some("page");
    let tabs = directory.pages().filter(|it| it.is_game()).map(|game| {
        let href = format!("#/{}", game.path);
        html! { <a {href} aria-current={current(game)}>{game.title().text()}</a> }
    });
    let name = Page::HOME.title().text();
    let home = html! {
        <a class="icon-button" href="#/home" aria-label={name.clone()} title={name}
            aria-current={current(&Page::HOME)}
        >
            {icon("home")}
        </a>
    };
    let named = page.filter(|&it| *it != Page::HOME);
    let title = text("h1", "", named.map_or_else(|| msg!("brand"), Page::title).text());
    let practice = practice.then(|| text("p", "practice", t!("practice")));
    group(
        "header",
        "header",
        [
            home,
            group("div", "brand", brand),
            group("nav", "tabs", tabs),
            group(
                "div",
                if game.is_some() || named.is_none() { "title tabbed" } else { "title" },
                [title].into_iter().chain(practice),
            ),
            group("div", "tools", tools.into_iter().flatten().map(Button::view)),
        ],
    )
}
