//! `#/home`: a tile for every page, with where the player left it.

use baize_app::shared::area::{Directory, Kind, NextStep, Page, TileText};
use baize_app::shared::avatar::owner_name;
use baize_app::shared::settings::LAST_GAME;
use baize_app::shared::social::date::Date;
use yew::prelude::*;

use super::exhibit::Exhibit;
use super::paste::Paste;
use super::{records, today};
use crate::shared::hooks::use_redraw_on;
use crate::shared::platform::storage::{self, read};
use crate::shared::room::use_room;
use crate::shared::social::clock::use_now;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::{Together, group, icon, maybe, meter, text, wrap};

#[derive(PartialEq, Properties)]
struct Props {
    page: Page,
    date: Option<Date>,
    directory: Directory,
    exhibits: Vec<Exhibit>,
}

pub fn view(page: Page, date: Option<Date>, directory: Directory, exhibits: &[Exhibit]) -> Html {
    html! { <HomePage {page} {date} {directory} exhibits={exhibits.to_vec()} /> }
}

#[component]
fn HomePage(Props { page, date, directory, exhibits }: &Props) -> Html {
    use_redraw_on(storage::CHANGED);
    let (now, room) = (use_now(), use_room());
    let last = directory.game(room.settings.word(LAST_GAME));
    if *page == Page::RECORDS {
        return records::view(exhibits);
    }
    if *page == Page::TODAY {
        return today::view(*date, now, owner_name(&room.settings), exhibits);
    }
    let glance = |page: &Page| match *page {
        Page::RECORDS => records::glance(exhibits),
        _ => exhibits.iter().find_map(|it| (it.glance)(page, &mut read)),
    };
    let game = |page: &Page| {
        let emblem = Exhibit::emblem_of(exhibits, page.path);
        let glance = glance(page);
        let call = if glance.is_some() { t!("home-continue") } else { t!("home-play") };
        let call = text("span", if page == last { "button primary" } else { "button" }, call);
        let about = text("p", "quiet", t!("page-summary", page = page.name()));
        let words = [
            text("h3", "", page.title().text()),
            about,
            standing(glance).unwrap_or_default(),
            call,
        ];
        tile(page, "game-tile", [emblem, group("div", "", words)].together())
    };
    let tool = |page: &Page| {
        let about = || text("p", "quiet", t!("page-summary", page = page.name()));
        let words =
            [text("h3", "", page.title().text()), standing(glance(page)).unwrap_or_else(about)];
        tile(page, "tool-tile", [icon(page.name()), group("div", "", words)].together())
    };
    let party = |page: &Page| {
        let game = page.path.split('/').next().unwrap_or_default();
        let about = || text("p", "quiet", t!("party-summary", game = game));
        let title = text("h3", "", t!("party-title", game = game));
        let words = [title, standing(glance(page)).unwrap_or_else(about)];
        tile(page, "tool-tile", [icon("seats"), group("div", "", words)].together())
    };
    let pages = |kind| directory.pages().filter(move |it| it.kind == kind);
    let (mut banners, mut tools) = (Vec::new(), Vec::new());
    for page in pages(Kind::Tool).filter(|it| ![Page::HOME, Page::TODAY].contains(it)) {
        match exhibits.iter().find_map(|it| (it.call)(page, &mut read, now)) {
            Some(call) => banners.push(banner(page, call)),
            None => tools.push(tool(page)),
        }
    }
    let parts = [
        text("h2", "", t!("home-games")),
        group("div", "game-tiles", pages(Kind::Game).map(game)),
        text("h2", "", t!("home-company")),
        group(
            "div",
            "company-tiles",
            [today::tile(now, exhibits)].into_iter().chain(pages(Kind::Party).map(party)),
        ),
        html! { <Paste directory={*directory} /> },
        text("h2", "", t!("home-study")),
        banners.together(),
        group("div", "tool-tiles", tools),
        text("p", "quiet promise", t!("home-promise")),
    ];
    wrap("div", "sheet home", parts.together())
}

/// A wide tile, with a button of its own beside the way to its page.
fn banner(page: &Page, NextStep { label, address, progress: (done, all) }: NextStep) -> Html {
    let about = match done {
        0 => t!("page-summary", page = page.name()),
        _ => t!("home-lessons", done = done, all = all),
    };
    let words = [
        text("h3", "", page.title().text()),
        text("p", "quiet", about),
        maybe((done > 0).then(|| meter(done, all))),
    ];
    let way = tile(page, "", [icon(page.name()), group("div", "", words)].together());
    group("div", "call-tile", [way, link("button", address, label.text())])
}

fn standing(glance: Option<TileText>) -> Option<Html> {
    let TileText { lead, detail } = glance?;
    Some(group(
        "p",
        "standing",
        [text("strong", "", lead.text()), " ".into(), text("span", "", detail.text())],
    ))
}

fn tile(page: &Page, class: &'static str, content: Html) -> Html {
    html! { <a {class} href={format!("#/{}", page.path)}>{content}</a> }
}
