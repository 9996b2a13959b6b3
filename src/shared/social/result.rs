//! The sheet that ends a daily or a challenge.

use baize_app::shared::clock::Time;
use baize_app::shared::message::Message;
use baize_app::shared::social::date::Date;
use baize_app::shared::social::summary::{Comparison, GameInfo, Summary};
use yew::prelude::*;

use super::host::long_date;
use super::sharing::share_button;
use super::{clock, comparison, marks};
use crate::shared::text::Translate;
use crate::shared::widgets::button::{button, link};
use crate::shared::widgets::{Together, group, maybe, status, text};

pub struct Outcome {
    pub profile: GameInfo,
    pub date: Option<Date>,
    pub summary: Option<Summary>,
    /// Who sent the challenge, and how it came out once the worker has replayed it.
    pub challenge: Option<(Message, Option<Comparison>)>,
    pub is_own_link: bool,
    pub is_held_up: bool,
    /// Offers a link: true for a reply to the challenge, and false for a new one.
    pub send: Callback<bool>,
    /// Returns to a game that is not finished.
    pub back: Option<Callback<()>>,
    pub afterword: Html,
}

pub fn waiting(is_held_up: bool) -> Html {
    status(if is_held_up { t!("engine-unavailable") } else { t!("contest-working") })
}

pub fn view(outcome: Outcome, now: Time) -> Html {
    let Outcome {
        profile,
        date,
        summary,
        challenge,
        is_own_link,
        is_held_up,
        send,
        back,
        afterword,
    } = outcome;
    let calendar = clock::calendar(now);
    let done = date.and_then(|date| calendar.find(date, profile.game));
    let compared = challenge.as_ref().and_then(|(sender, it)| Some((it.as_ref()?, sender)));
    let standing = match (compared, &summary) {
        (Some((compared, sender)), _) => comparison::verdict(compared, sender, back.is_none()),
        (None, Some(it)) if back.is_none() => {
            let pending = challenge.is_some().then(|| waiting(is_held_up));
            let words = [
                text("h2", "", it.score.clone().text()),
                marks::row(it),
                text("p", "", it.detail.clone().text()),
            ];
            words.into_iter().chain(pending).together()
        }
        (None, _) => waiting(is_held_up),
    };
    // Help that is taken after the last move may change the rest of a summary.
    let first = done
        .and_then(|it| it.summary(&profile))
        .filter(|it| summary.as_ref().is_some_and(|own| own.score != it.score));
    let badge = |words: String| Some(text("p", "kept", words));
    let note = match (done, first) {
        (_, Some(first)) => badge(t!("contest-first-counts", score = first.score)),
        (Some(done), _) if done.late => badge(t!("contest-late")),
        (Some(_), _) => marks::streak(&calendar, now),
        (None, _) => None,
    };
    let ways = match back {
        Some(back) => vec![button(t!("contest-play-on"), back).primary().view()],
        None => {
            let is_answer = challenge.is_some();
            let class = if is_answer { "button" } else { "button primary" };
            let share = maybe(done.and_then(|done| share_button(&profile, done, class)));
            let answer = button(t!("challenge-answer"), send.reform(|()| true)).primary();
            let anew = button(t!("challenge-a-friend"), send.reform(|()| false));
            let mut ways = match done {
                _ if is_answer => vec![answer.view(), anew.view(), share],
                Some(_) => vec![share, anew.view()],
                None => vec![anew.primary().view()],
            };
            ways.push(link("button", "#/today", t!("contest-to-today")));
            ways
        }
    };
    let heading: Vec<String> =
        [profile.title().text()].into_iter().chain(date.map(long_date)).collect();
    let card = [
        text("p", "overline", heading.join(" · ")),
        standing,
        maybe(note),
        maybe(is_own_link.then(|| text("p", "", t!("challenge-own-link")))),
        group("div", "actions", ways),
    ];
    let differences = compared.map(|(compared, sender)| comparison::differences(compared, sender));
    group(
        "div",
        "sheet outcome",
        [group("section", "felt-panel green-card", card), maybe(differences), afterword],
    )
}
