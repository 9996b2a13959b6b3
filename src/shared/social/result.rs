//! The sheet that ends a daily or a challenge.

use baize_app::shared::clock::Time;
use baize_app::shared::social::attempts::{Action, Attempts, SCORING};
use baize_app::shared::social::calendar::DailyResult;
use baize_app::shared::social::{GameInfo, Scene, Summary};

use super::contest::ContestView;
use super::sharing::{ChallengeDialog, share_button};
use super::{clock, comparison, marks};
use crate::prelude::*;

pub fn waiting(is_held_up: bool) -> Html {
    let words = if is_held_up { t!("engine-unavailable") } else { t!("contest-working") };
    html! { <p role="status">{words}</p> }
}

/// `is_replying` says whether the link in the dialog answers the challenge, or makes a new one.
pub fn view<G: ContestView>(
    attempts: &Handle<Attempts<G>>,
    scene: &Scene<G>,
    is_replying: &LocalState<bool>,
    shell: &Shell,
    now: Time,
) -> Html {
    let info = &G::GAME_INFO;
    let deal = &scene.attempt.deal;
    let calendar = clock::calendar(now);
    let daily = deal.date().and_then(|date| calendar.find(date, info.game));
    let summary = scene.summary();
    let sender = scene.challenge().map(|challenge| challenge.sender());
    let compared = scene.comparison().zip(sender.as_ref());
    let is_finished = scene.pairing.own.is_some();
    let is_held_up = attempts.job_status(SCORING).held_up();
    let heading = match deal.date() {
        Some(date) => format!("{} · {}", info.title().text(), clock::long_date(date)),
        None => info.title().text(),
    };
    let back = attempts.send.reform(|()| Action::CompareEarly(false));
    let send = |label, is_reply| {
        let press = is_replying.setter().reform(move |()| is_reply);
        button(label, press).then(&shell.open(Panel::Challenge))
    };
    let reply = sender.is_some().then(|| send(t!("challenge-answer"), true));
    let answering = if **is_replying { scene.challenge().cloned() } else { None };
    html! {
        <>
            <div class="sheet outcome">
                <section class="felt-panel green-card">
                    <p class="overline">{heading}</p>
                    if let Some((compared, sender)) = &compared {
                        {comparison::verdict(compared, sender, is_finished)}
                    } else if let (Some(summary), true) = (&summary, is_finished) {
                        <h2>{summary.score.text()}</h2>
                        {marks::row(summary)}
                        <p>{summary.detail.text()}</p>
                        if sender.is_some() { {waiting(is_held_up)} }
                    } else {
                        {waiting(is_held_up)}
                    }
                    if let Some(note) = daily.and_then(|it| daily_note(info, it, summary.as_ref())) {
                        <p class="note-badge">{note}</p>
                    } else if daily.is_some() {
                        {marks::streak(&calendar, now)}
                    }
                    if scene.pairing.is_own_link { <p>{t!("challenge-own-link")}</p> }
                    <div class="actions">
                        if is_finished {
                            {actions(info, daily, reply, send(t!("challenge-a-friend"), false))}
                        } else {
                            {button(t!("contest-play-on"), back).primary().view()}
                        }
                    </div>
                </section>
                if let Some((compared, sender)) = &compared {
                    {comparison::differences(compared, sender)}
                }
                if scene.is_on_table { {scene.game.under_result()} }
            </div>
            if let (Some(own), Some(Panel::Challenge)) = (&scene.pairing.own, shell.panel) {
                <ChallengeDialog<G>
                    game={scene.game} deal={deal.clone()} playthrough={own.clone()} {answering}
                />
            }
        </>
    }
}

/// Why the result on show does not count for its day: an earlier one does, or it is late.
fn daily_note(info: &GameInfo, daily: &DailyResult, shown: Option<&Summary>) -> Option<String> {
    match (daily.summary(info), shown) {
        // Help that is taken after the last move may change the rest of a summary.
        (Some(first), Some(shown)) if first.score != shown.score => {
            Some(t!("contest-first-counts", score = first.score))
        }
        _ => daily.late.then(|| t!("contest-late")),
    }
}

/// The first is the primary one: a reply, or else sharing a daily, or else a new challenge.
fn actions(
    info: &GameInfo,
    daily: Option<&DailyResult>,
    reply: Option<Button>,
    challenge: Button,
) -> Html {
    html! {
        <>
            if let Some(reply) = reply {
                {reply.primary().view()}
                {challenge.view()}
                if let Some(daily) = daily { {share_button(info, daily, "button")} }
            } else if let Some(daily) = daily {
                {share_button(info, daily, "button primary")}
                {challenge.view()}
            } else {
                {challenge.primary().view()}
            }
            {link("button", "#/today", t!("contest-to-today"))}
        </>
    }
}
