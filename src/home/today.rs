//! `#/today`: a day's three dailies, the calendar, and the challenges from friends.

use baize_app::shared::area::Page;
use baize_app::shared::clock::Time;
use baize_app::shared::social::attempt_log::{Attempt, AttemptLog, Progress};
use baize_app::shared::social::calendar::Calendar;
use baize_app::shared::social::challenge::{Challenge, DealId};
use baize_app::shared::social::date::Date;
use baize_app::shared::social::results::Archive;
use baize_app::shared::social::summary::GameInfo;
use yew::prelude::*;

use super::exhibit::Exhibit;
use super::month::{Month, pips};
use crate::shared::platform::intl;
use crate::shared::platform::storage::read;
use crate::shared::shell::bad_address;
use crate::shared::social::clock::calendar;
use crate::shared::social::host::short_date;
use crate::shared::social::marks::{self, streak};
use crate::shared::social::sharing::share_button;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::{Together, group, icon, maybe, panel, text};

fn profiles(exhibits: &[Exhibit]) -> Vec<GameInfo> {
    exhibits.iter().filter_map(|it| it.contest).collect()
}

/// For the home page.
pub fn tile(now: Time, exhibits: &[Exhibit]) -> Html {
    let (calendar, today) = (calendar(now), Date::at(now));
    let games: Vec<&str> = profiles(exhibits).iter().map(|it| it.game).collect();
    let done = games.iter().filter(|game| calendar.find(today, game).is_some()).count();
    let about = match done {
        0 => t!("page-summary", page = "today"),
        _ => t!("today-done", done = done, all = games.len()),
    };
    let words = [
        group("h3", "", [Page::TODAY.title().text().into(), pips(&calendar, today, &games)]),
        text("p", "quiet", about),
        maybe(streak(&calendar, now)),
    ];
    html! { <a class="tool-tile today-tile" href="#/today">{icon("today")}{group("div", "", words)}</a> }
}

pub fn view(date: Option<Date>, now: Time, name: &str, exhibits: &[Exhibit]) -> Html {
    let (calendar, today) = (calendar(now), Date::at(now));
    let (date, profiles) = (date.unwrap_or(today), profiles(exhibits));
    let is_known = calendar.done.iter().any(|it| it.date == date);
    if let (Err(fault), false) = (date.check_begun(today), is_known) {
        return bad_address::view(&fault);
    }
    let year = (date.number() / 10_000 != today.number() / 10_000).then_some(("year", "numeric"));
    let parts = [("weekday", "long"), ("day", "numeric"), ("month", "long")];
    let title = intl::dates(&parts.into_iter().chain(year).collect::<Vec<_>>())(date.days());
    let about = text(
        "p",
        "quiet",
        match date < today && date == calendar.earliest_open(now) {
            true => t!("today-still-open"),
            false => t!("today-about", past = date < today),
        },
    );
    let head = [group("div", "", [text("h2", "", title), about]), maybe(streak(&calendar, now))];
    let ledgers: Vec<AttemptLog> =
        profiles.iter().map(|it| AttemptLog::read(it, &mut read)).collect();
    let archive = Archive::read(&mut read);
    let dailies = profiles.iter().zip(&ledgers).map(|(profile, ledger)| {
        let emblem = Exhibit::emblem_of(exhibits, profile.game);
        daily(profile, date, now, (&calendar, ledger, &archive), emblem)
    });
    let games: Vec<&str> = profiles.iter().map(|it| it.game).collect();
    let parts = [
        group("div", "sheet-head", head),
        group("div", "dailies", dailies),
        html! { <Month chosen={date} {today} {games} calendar={std::rc::Rc::new(calendar.clone())} /> },
        challenges(&profiles, &ledgers, &archive, name),
    ];
    group("div", "sheet today", parts)
}

fn daily(
    profile: &GameInfo,
    date: Date,
    now: Time,
    (calendar, ledger, archive): (&Calendar, &AttemptLog, &Archive),
    emblem: Html,
) -> Html {
    let done = calendar.find(date, profile.game);
    let occasion = DealId::Day(date);
    let finished = archive.of(profile.game, &occasion).first().map(|_| Progress::Finished);
    let progress = finished.or(ledger.find(&occasion).map(|it| it.progress));
    let standing = match done.map(|it| (it, it.summary(profile))) {
        Some((done, Some(summary))) => {
            let late = done.late.then(|| text("span", "late", t!("late")));
            let score = [text("strong", "", summary.score.clone().text()), " ".into(), maybe(late)];
            [group("p", "", score), marks::row(&summary), text("p", "quiet", summary.detail.text())]
                .together()
        }
        Some((_, None)) => text("p", "quiet", t!("today-ungraded")),
        None => text("p", "quiet", t!("daily-summary", game = profile.game)),
    };
    let (class, label) = match (done, progress) {
        (Some(_), Some(Progress::Finished)) => ("button", t!("today-result")),
        (Some(_), _) => ("button", t!("play-again")),
        (None, Some(Progress::Begun | Progress::Finished)) => {
            ("button primary", t!("home-continue"))
        }
        (None, Some(Progress::Opened) | None) => ("button primary", t!("home-play")),
    };
    let share = done.and_then(|done| share_button(profile, done, "button"));
    let eve = date.plus(-1);
    let unfinished = ledger.find(&DealId::Day(eve)).filter(|it| match it.progress {
        Progress::Opened => !it.is_late(now) && eve < Date::at(now),
        Progress::Begun => true,
        Progress::Finished => false,
    });
    let go_back = unfinished
        .map(|_| link("button", profile.daily(eve), t!("today-finish", date = short_date(eve))));
    let ways = [link(class, profile.daily(date), label), maybe(share), maybe(go_back)];
    let ways = group("div", "actions", ways);
    let words = [text("h3", "", profile.title().text()), standing, ways];
    html! {
        <div class="game-tile daily" role="group" aria-label={profile.title().text()}>
            {emblem}
            {group("div", "", words)}
        </div>
    }
}

/// A row for each friend who sent these cards, or else for the player's own.
fn rows(profile: &GameInfo, attempt: &Attempt, archive: &Archive, name: &str) -> Vec<Html> {
    let results = archive.of(profile.game, &attempt.occasion);
    let received = attempt.challenges(profile).filter(|it| results.sent_as(it, name).is_none());
    let way = |it: Challenge| (it.address(profile.game), it.title().text(), results.against(&it));
    let mut ways: Vec<_> = received.map(way).collect();
    if ways.is_empty() && attempt.progress != Progress::Opened {
        let own = profile.own_cards(&attempt.occasion);
        ways.extend(own.map(|it| (it, t!("today-own-set"), results.first())));
    }
    let day = short_date(attempt.occasion.date().unwrap_or(attempt.opened));
    let row = |(address, whose, result): (_, _, Option<_>)| {
        let is_finished = result.is_some() || attempt.progress == Progress::Finished;
        let label = if is_finished { t!("today-result") } else { t!("home-continue") };
        let about = text("span", "quiet", format!("{} · {day}", profile.title().text()));
        let words = group("p", "", [text("strong", "", whose), " ".into(), about]);
        html! { <li><a href={address}>{words}{text("span", "go", label)}</a></li> }
    };
    ways.into_iter().map(row).collect()
}

fn challenges(
    profiles: &[GameInfo],
    ledgers: &[AttemptLog],
    archive: &Archive,
    name: &str,
) -> Html {
    let attempts = profiles.iter().zip(ledgers).flat_map(|(profile, ledger)| {
        ledger.attempts.iter().flat_map(|attempt| rows(profile, attempt, archive, name))
    });
    let fresh = profiles.iter().filter_map(|it| it.new_cards);
    let fresh = fresh.map(|address| link("button", address, t!("new-set")));
    let content = [
        text("p", "quiet", t!("today-challenges-about")),
        fresh.together(),
        group("ul", "challenges", attempts),
    ];
    panel(t!("today-challenges"), group("div", "stack", content))
}
