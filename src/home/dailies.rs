//! The top of the home page: each of today's dailies is one tap away.

use baize_app::shared::area::Page;
use baize_app::shared::clock::Time;
use baize_app::shared::social::calendar::Calendar;
use baize_app::shared::social::{Date, ResultLog};

use super::preview::AreaPreview;
use super::today::Game;
use crate::prelude::*;
use crate::shared::platform::storage::read;
use crate::shared::social::{clock, marks};

pub fn view(now: Time, areas: &[AreaPreview]) -> Html {
    let calendar = clock::calendar(now);
    let today = Date::at(now);
    let results = ResultLog::read(&mut read);
    let games = Game::all(areas, &results);
    let about = match games.iter().filter_map(|game| calendar.find(today, game.info.game)).count() {
        0 => t!("page-summary", page = Page::TODAY.name()),
        done => t!("today-done", done = done, all = games.len()),
    };
    html! {
        <section class="today-tile">
            <a class="tool-tile" href="#/today">
                {icon("today")}
                <div><h2>{Page::TODAY.title().text()}</h2><p class="quiet">{about}</p></div>
                {marks::streak(&calendar, now)}
                {icon("forward")}
            </a>
            <div class="daily-links">
                for game in &games { {daily_link(game, today, &calendar)} }
            </div>
        </section>
    }
}

fn daily_link(game: &Game, today: Date, calendar: &Calendar) -> Html {
    let done = calendar.find(today, game.info.game);
    let words = match done.and_then(|done| done.summary(&game.info)) {
        Some(summary) => summary.score.text(),
        None => game.button_label(today, done.is_some()),
    };
    html! {
        <a class={done.is_some().then_some("finished")} href={game.info.daily(today)}>
            <span class="visually-hidden">{t!("page-title", page = "daily")}{": "}</span>
            <strong>{game.info.title().text()}</strong>{" "}
            <span>{icon(if done.is_some() { "done" } else { "play" })}{words}</span>
        </a>
    }
}
