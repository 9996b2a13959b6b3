//! `#/today`: a day's three dailies, the calendar, and the challenges from friends.

use baize_app::shared::clock::Time;
use baize_app::shared::social::calendar::{Calendar, GRACE_HOURS};
use baize_app::shared::social::{
    Attempt, AttemptLog, Challenge, Date, DealId, GameInfo, Progress, ResultLog,
};

use super::month::Month;
use super::preview::{AreaPreview, daily_games, emblem};
use crate::prelude::*;
use crate::shared::platform::intl;
use crate::shared::platform::storage::read;
use crate::shared::shell::bad_address;
use crate::shared::social::clock::{self, short_date};
use crate::shared::social::marks;
use crate::shared::social::sharing::share_button;

/// What is stored of one game's dailies and challenges.
pub struct Game<'a> {
    pub info: GameInfo,
    log: AttemptLog,
    results: &'a ResultLog,
}

impl<'a> Game<'a> {
    pub fn all(areas: &[AreaPreview], results: &'a ResultLog) -> Vec<Self> {
        let stored = |info| Self { info, log: AttemptLog::read(&info, &mut read), results };
        daily_games(areas).into_iter().map(stored).collect()
    }

    /// What opening the daily of this date leads to. `is_done` if the calendar has its result.
    pub fn button_label(&self, date: Date, is_done: bool) -> String {
        let deal = DealId::Day(date);
        let progress = match self.results.of(self.info.game, &deal).first() {
            Some(_) => Progress::Finished,
            None => self.log.find(&deal).map_or(Progress::Opened, |attempt| attempt.progress),
        };
        match (is_done, progress) {
            (true, Progress::Finished) => t!("today-result"),
            (true, Progress::Opened | Progress::Begun) => t!("play-again"),
            (false, Progress::Begun | Progress::Finished) => t!("home-continue"),
            (false, Progress::Opened) => t!("home-play"),
        }
    }
}

/// `name` is the player's, which tells their own links from a friend's.
pub fn view(date: Option<Date>, now: Time, name: &str, areas: &[AreaPreview]) -> Html {
    let calendar = Rc::new(clock::calendar(now));
    let today = Date::at(now);
    let date = date.unwrap_or(today);
    if let Err(reason) = date.check_begun(today)
        && !calendar.done.iter().any(|daily| daily.date == date)
    {
        return bad_address::view(&reason);
    }
    let mut title = vec![("weekday", "long"), ("day", "numeric"), ("month", "long")];
    if date.year() != today.year() {
        title.push(("year", "numeric"));
    }
    let about = if date < today && date == calendar.earliest_open(now) {
        t!("today-still-open", hours = GRACE_HOURS)
    } else {
        t!("today-about", past = date < today)
    };
    let results = ResultLog::read(&mut read);
    let games = Game::all(areas, &results);
    html! {
        <div class="sheet today">
            <div class="sheet-head">
                <div><h2>{intl::dates(&title)(date.days())}</h2><p class="quiet">{about}</p></div>
                {marks::streak(&calendar, now)}
            </div>
            <div class="dailies">
                for game in &games {
                    {daily(game, date, now, &calendar, emblem(areas, game.info.game))}
                }
            </div>
            <Month chosen={date} {today} games={daily_games(areas)} calendar={calendar.clone()} />
            {challenges(&games, name)}
        </div>
    }
}

fn daily(game: &Game, date: Date, now: Time, calendar: &Calendar, emblem: Html) -> Html {
    let Game { info, log, .. } = game;
    let done = calendar.find(date, info.game);
    let label = game.button_label(date, done.is_some());
    let class = if done.is_some() { "button" } else { "button primary" };
    let eve = date.plus(-1);
    html! {
        <div class="game-tile daily" role="group" aria-label={info.title().text()}>
            {emblem}
            <div>
                <h3>{info.title().text()}</h3>
                if let Some(done) = done {
                    if let Some(summary) = done.summary(info) {
                        <p>
                            <strong>{summary.score.text()}</strong>{" "}
                            if done.late { <span class="late">{t!("late")}</span> }
                        </p>
                        {marks::row(&summary)}
                        <p class="quiet">{summary.detail.text()}</p>
                    } else {
                        <p class="quiet">{t!("today-ungraded")}</p>
                    }
                } else {
                    <p class="quiet">{t!("daily-summary", game = info.game, rounds = info.rounds)}</p>
                }
                <div class="actions">
                    {link(class, info.daily(date), label)}
                    if let Some(done) = done { {share_button(info, done, "button")} }
                    if log.is_left_unfinished(eve, now) {
                        {link("button", info.daily(eve), t!("today-finish", date = short_date(eve)))}
                    }
                </div>
            </div>
        </div>
    }
}

fn challenges(games: &[Game], name: &str) -> Html {
    let content = html! {
        <div class="stack">
            <p class="quiet">{t!("today-challenges-about")}</p>
            for address in games.iter().filter_map(|game| game.info.new_cards) {
                {link("button", address, t!("new-set"))}
            }
            <ul class="challenges">
                for game in games {
                    for attempt in &game.log.attempts { {rows(game, attempt, name)} }
                }
            </ul>
        </div>
    };
    panel(t!("today-challenges"), content)
}

/// A row for each friend who sent these cards, or else one for the player's own set.
fn rows(Game { info, results, .. }: &Game, attempt: &Attempt, name: &str) -> Vec<Html> {
    let results = results.of(info.game, &attempt.deal);
    let day = short_date(attempt.deal.date().unwrap_or(attempt.opened));
    let row = |address: String, title: String, has_result: bool| {
        let is_finished = has_result || attempt.progress == Progress::Finished;
        let label = if is_finished { t!("today-result") } else { t!("home-continue") };
        let about = format!("{} · {day}", info.title().text());
        html! {
            <li><a href={address}>
                <p><strong>{title}</strong>{" "}<span class="quiet">{about}</span></p>
                <span class="go">{label}</span>
            </a></li>
        }
    };
    let mut rows = Vec::new();
    let links: Vec<Challenge> =
        attempt.challenges(info).filter(|link| results.sent_as(link, name).is_none()).collect();
    for (link, title) in links.iter().zip(Challenge::titles(&links)) {
        rows.push(row(link.address(info.game), title.text(), results.against(link).is_some()));
    }
    if rows.is_empty()
        && attempt.progress != Progress::Opened
        && let Some(address) = info.own_cards(&attempt.deal)
    {
        rows.push(row(address, t!("today-own-set"), results.first().is_some()));
    }
    rows
}
