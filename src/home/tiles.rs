//! `#/home`: a tile for every page, with where the player left it.

use baize_app::shared::area::{Directory, Kind, NextStep, Page, TileText};
use baize_app::shared::clock::Time;

use super::paste::Paste;
use super::preview::{AreaPreview, emblem};
use super::{dailies, records};
use crate::prelude::*;
use crate::shared::platform::storage::read;

/// The paths of the tools that are folded behind one tile.
const COUNTING: [&str; 3] = ["blackjack/indices", "blackjack/lab", "blackjack/count"];
const PROGRESS: [Page; 2] = [Page::STATISTICS, Page::RECORDS];

pub fn view(directory: Directory, last_game: &Page, now: Time, areas: &[AreaPreview]) -> Html {
    let pages = |kind| directory.pages().filter(move |page| page.kind == kind);
    let is_study =
        |page: &&Page| ![Page::HOME, Page::TODAY].contains(page) && !PROGRESS.contains(page);
    let next_step = |page| areas.iter().find_map(|area| (area.next_step)(page, &mut read, now));
    let (mut study, mut counting) = (Vec::new(), Vec::new());
    for page in pages(Kind::Tool).filter(is_study) {
        match next_step(page) {
            Some(step) => study.push(next_step_tile(page, step)),
            None if COUNTING.contains(&page.path) => counting.push(tool_tile(page, areas)),
            None => study.push(tool_tile(page, areas)),
        }
    }
    html! {
        <div class="sheet home">
            {dailies::view(now, areas)}
            <h2 class="visually-hidden">{t!("home-games")}</h2>
            <div class="game-tiles">
                for page in pages(Kind::Game) { {game_tile(page, page == last_game, areas)} }
            </div>
            <div class="home-groups">
                for page in pages(Kind::Tournament) {
                    if let Some(step) = next_step(page) {
                        <div class="tool-tiles circuit-tile">{next_step_tile(page, step)}</div>
                    }
                }
                <section>
                    <h2 class="ruled">{t!("home-friends")}</h2>
                    <div class="tool-tiles">
                        for page in pages(Kind::Live).chain(pages(Kind::Party)) { {tool_tile(page, areas)} }
                        <Paste {directory} />
                    </div>
                </section>
                <section class="study-group">
                    <h2 class="ruled">{t!("home-study")}</h2>
                    <div class="tool-tiles">{study}{counting_tile(counting)}</div>
                </section>
                <section>
                    <h2 class="ruled">{t!("home-progress")}</h2>
                    <div class="tool-tiles">
                        for page in &PROGRESS { {tool_tile(page, areas)} }
                    </div>
                </section>
            </div>
            <p class="quiet promise">{t!("home-promise")}</p>
        </div>
    }
}

fn game_tile(page: &Page, is_last_played: bool, areas: &[AreaPreview]) -> Html {
    let status = status(page, areas);
    let label = if status.is_some() { t!("home-continue") } else { t!("home-play") };
    html! {
        <a class="game-tile" href={address(page)}>
            {emblem(areas, page.path)}
            <div>
                <h3>{page.title().text()}</h3>
                <p class="quiet">{summary(page)}</p>
                {status.unwrap_or_default()}
                <span class={classes!("button", is_last_played.then_some("primary"))}>{label}</span>
            </div>
        </a>
    }
}

/// One tile that unfolds to these.
fn counting_tile(tools: Vec<Html>) -> Html {
    html! {
        <details class="tile-fold">
            <summary class="tool-tile">
                {icon("count")}
                <div>
                    <h3>{t!("home-counting")}</h3>
                    <p class="quiet">{t!("home-counting-about")}</p>
                </div>
                {icon("forward")}
            </summary>
            {tools}
        </details>
    }
}

/// The small tile of a tool, a live table or a party game.
fn tool_tile(page: &Page, areas: &[AreaPreview]) -> Html {
    let (icon_name, title, about) = match page.path.split_once('/') {
        Some((game, _)) if page.kind == Kind::Party => {
            ("seats", t!("party-title", game = game), t!("party-summary"))
        }
        Some((game, _)) if page.kind == Kind::Live => {
            ("link", t!("live-title", game = game), t!("live-summary"))
        }
        _ => (page.name(), page.title().text(), summary(page)),
    };
    html! {
        <a class="tool-tile" href={address(page)}>
            {icon(icon_name)}
            <div>
                <h3>{title}</h3>
                if let Some(status) = status(page, areas) {
                    {status}
                } else {
                    <p class="quiet">{about}</p>
                }
            </div>
        </a>
    }
}

/// A wide tile, with a button of its own beside the link to its page.
fn next_step_tile(page: &Page, step: NextStep) -> Html {
    let (done, all) = step.progress;
    html! {
        <div class="next-step-tile">
            <a href={address(page)}>
                {icon(page.name())}
                <div>
                    <h3>{page.title().text()}</h3>
                    if done == 0 {
                        <p class="quiet">{summary(page)}</p>
                    } else {
                        <p class="quiet">{step.detail.text()}</p>
                        {meter(done, all)}
                    }
                </div>
            </a>
            {link("button", step.address, step.label.text())}
        </div>
    }
}

/// Where the player left a page. None if they have not used it.
fn status(page: &Page, areas: &[AreaPreview]) -> Option<Html> {
    let TileText { lead, detail } = match *page {
        Page::RECORDS => records::tile_text(areas)?,
        _ => areas.iter().find_map(|area| (area.tile_text)(page, &mut read))?,
    };
    Some(html! {
        <p class="tile-status"><strong>{lead.text()}</strong>{" "}<span>{detail.text()}</span></p>
    })
}

fn summary(page: &Page) -> String {
    t!("page-summary", page = page.name())
}

fn address(page: &Page) -> String {
    format!("#/{}", page.path)
}
