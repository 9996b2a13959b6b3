//! A daily or a challenge, from its invitation through its table to its result.

use std::cell::Cell;

use baize_app::shared::avatar::owner_name;
use baize_app::shared::clock::Time;
use baize_app::shared::message::Message;
use baize_app::shared::social::attempt_log::{Attempt, AttemptLog, Progress};
use baize_app::shared::social::attempts::{Action, Attempts, Current, Opening};
use baize_app::shared::social::challenge::{Challenge, DealId, LinkError, Performance};
use baize_app::shared::social::contest::Coming;
use baize_app::shared::social::invitation::Invitation;
use baize_app::shared::social::results::Pairing;
use yew::prelude::*;

use super::clock::use_now;
use super::host::{Frame, Hosted, long_date, short_date};
use super::result::{self, Outcome};
use super::sharing::ChallengeDialog;
use crate::shared::handle::Handle;
use crate::shared::hooks::{use_draft, use_timer};
use crate::shared::platform::focus;
use crate::shared::platform::worker::{use_errand, use_kept_job};
use crate::shared::room::{Panel, Room, use_room};
use crate::shared::shell::bad_address;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::prose::section;
use crate::shared::widgets::{Together, group, maybe, text, wrap};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub invitation: Invitation,
}

/// Puts the occasion on the table, and tells whether the worker is holding that up.
#[hook]
fn use_opening<G: Hosted>(attempts: &Handle<Attempts<G>>, opening: Option<Opening>) -> bool {
    let (action, errand) = match opening.and_then(|it| attempts.opener(it)) {
        Some(Coming::Now(action)) => (Some(action), None),
        Some(Coming::After(errand)) => (None, Some(errand)),
        None => (None, None),
    };
    let (delay, action, send) =
        (action.as_ref().map(|_| 0), Cell::new(action), attempts.send.clone());
    use_timer(0, delay, Callback::from(move |()| action.take().map_or((), |it| send.emit(it))));
    use_errand(errand, &attempts.send).held_up()
}

/// The occasion that an invitation means. Midnight changes nothing under the player.
#[hook]
fn use_occasion(
    invitation: &Invitation,
    ledger: &AttemptLog,
    now: Time,
) -> Result<DealId, Message> {
    let shown = use_mut_ref(|| None);
    let held = shown.take().filter(|it| ledger.holds(it, now));
    let occasion = held.map_or_else(|| ledger.resolve(invitation, now), Ok);
    shown.replace(occasion.clone().ok());
    occasion
}

#[component]
pub fn ContestPage<G: Hosted>(Props { invitation }: &Props) -> Html {
    let (room, attempts, now) = (use_room(), use_saved::<Attempts<G>>(), use_now());
    let wanted = use_occasion(invitation, &attempts.ledger, now);
    let (occasion, link) = (wanted.as_ref().ok(), invitation.challenge());
    let opening =
        occasion.map(|it| Opening { occasion: it.clone(), challenge: link.cloned(), now });
    let is_opening_held_up = use_opening(&attempts, opening);
    let pairing = occasion.and_then(|it| attempts.pairing(it, link, owner_name(&room.settings)));
    // Another tab's move has the results read again, and the table stays up meanwhile.
    let last = use_mut_ref(|| None);
    let pairing = pairing.or_else(|| last.take());
    last.replace(pairing.clone());
    let current =
        attempts.current.as_ref().filter(|it| pairing.is_some() && Some(&it.occasion) == occasion);
    let attempt = current.and_then(|it| attempts.ledger.find(&it.occasion));
    let game = current.map(|it| &it.game);

    let Pairing { own: result, theirs: challenge, is_own_link } = pairing.unwrap_or_default();
    // The result may be an earlier game's: one that was sent, or whose table is no longer kept.
    let is_on_table = result.as_ref().zip(game).is_none_or(|(result, game)| {
        game.is_finished() && game.performance().choices == result.choices
    });
    let replay = |it: &Performance| game.map(|game| game.replay(&it.choices));
    let theirs = use_kept_job(challenge.as_ref().and_then(|it| replay(&it.performance)));
    let is_needed = challenge.is_some() || !is_on_table;
    let own = use_kept_job(result.as_ref().filter(|_| is_needed).and_then(replay));
    let send = attempts.send.reform(Action::Play);
    let grading = use_errand(game.and_then(|it| it.grading()), &send);
    let is_accepted = use_draft(|| {
        let known = |it: &Challenge| {
            let attempt = attempts.ledger.find(&it.occasion);
            attempt
                .is_some_and(|own| own.progress != Progress::Opened && own.knows(it, &G::GAME_INFO))
        };
        link.is_none_or(known)
    });
    let (is_peeking, is_answering) = (use_draft(|| false), use_draft(|| false));
    use_effect(focus::rescue);

    let is_false = theirs.answer.as_deref().is_some_and(Option::is_none);
    let challenge = challenge.filter(|_| !is_false);
    let (Some(Current { occasion, game, is_concluded, .. }), Some(attempt)) = (current, attempt)
    else {
        let waiting = || wrap("div", "dead-end", result::waiting(is_opening_held_up));
        return with_help(wanted.as_ref().map_or_else(bad_address::view, |_| waiting()), &room);
    };
    if is_false && link.is_some() && !is_own_link {
        return with_help(bad_address::view(&LinkError::Altered.message()), &room);
    }
    if let Some(challenge) = link.filter(|_| result.is_none() && !*is_accepted) {
        return with_help(invite(&**game, challenge, is_accepted.setter()), &room);
    }
    if is_on_table && !is_concluded && !*is_peeking {
        let frame = Frame {
            title: title(attempt, challenge.as_ref(), now),
            conclude: attempts.send.reform(|()| Action::Conclude),
            compare_now: challenge.map(|_| is_peeking.setter().reform(|()| true)),
        };
        return G::table(Handle { state: game.clone(), send }, frame);
    }
    let [own_play, their_play] =
        [&own, &theirs].map(|it| it.answer.as_deref().and_then(Option::as_ref));
    let own_side = own_play.zip(result.as_ref());
    let compare = |it: &Challenge| {
        let their_play = their_play.filter(|_| own_side.is_some() == result.is_some())?;
        game.compare(own_side, (their_play, &it.performance))
    };
    let (answering, open) = (is_answering.setter(), room.open(Panel::Challenge));
    let outcome = Outcome {
        profile: G::GAME_INFO,
        date: occasion.date(),
        summary: match is_on_table {
            true => game.score().as_deref().and_then(G::GAME_INFO.summarise),
            false => own_side.map(G::summary),
        },
        challenge: challenge.as_ref().map(|it| (it.sender(), compare(it))),
        is_own_link,
        is_held_up: grading.held_up() || own.status.held_up() || theirs.status.held_up(),
        send: Callback::from(move |is_answer| {
            answering.emit(is_answer);
            open.emit(());
        }),
        back: result.is_none().then(|| is_peeking.setter().reform(|()| false)),
        afterword: maybe(is_on_table.then(|| game.afterword())),
    };
    let sending = result.filter(|_| room.panel == Some(Panel::Challenge)).map(|performance| {
        let (occasion, answering) = (occasion.clone(), challenge.filter(|_| *is_answering));
        html! { <ChallengeDialog<G> {game} {occasion} {performance} {answering} /> }
    });
    with_help([result::view(outcome, now), maybe(sending)].together(), &room)
}

fn title(attempt: &Attempt, challenge: Option<&Challenge>, now: Time) -> String {
    match (challenge, attempt.occasion.date()) {
        (Some(challenge), _) => challenge.title().text(),
        (None, Some(date)) => {
            let late = attempt.progress != Progress::Finished && attempt.is_late(now);
            t!("contest-day", date = short_date(date), late = late)
        }
        (None, None) => t!("page-title", page = "challenge"),
    }
}

fn invite<G: Hosted>(game: &G, challenge: &Challenge, accept: Callback<bool>) -> Html {
    let accept = button(t!("challenge-accept"), accept.reform(|()| true)).primary();
    let daily = challenge.occasion.date().map(|it| t!("challenge-is-daily", date = long_date(it)));
    let conditions = game.conditions().into_iter().map(|it| text("li", "", it.text()));
    let is_reply = challenge.thread.is_some_and(|it| it.answers.is_some());
    let parts = [
        G::emblem(),
        text("p", "overline", G::GAME_INFO.title().text()),
        text("h2", "", t!("challenge-from", name = challenge.sender())),
        text("p", "", game.brief()),
        group("ul", "conditions", conditions),
        text("p", "small-print", t!("challenge-same-cards")),
        maybe(is_reply.then(|| text("p", "small-print", t!("challenge-is-reply")))),
        maybe(daily.map(|it| text("p", "small-print", it))),
        group("div", "actions", [accept.view()]),
    ];
    wrap("div", "sheet outcome", group("section", "felt-panel green-card", parts))
}

/// At the table, help is the game's own.
fn with_help(content: Html, room: &Room) -> Html {
    let help = (room.panel == Some(Panel::Help)).then(|| {
        let sections =
            [t!("help-daily"), t!("help-challenge")].map(|it| section(it, Html::default()));
        dialog(t!("help"), room.close_panel(), sections.together(), vec![])
    });
    [content, maybe(help)].together()
}
