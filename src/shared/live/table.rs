//! What stands around the game at a live table: the notice, the reactions, and the list of people.

use baize_app::shared::live::{
    Action, Check, Client, ClientAction, HostAction, Live, PATIENCE_SECONDS, REACTIONS,
    reaction_words,
};

use super::invitation::InvitationCard;
use super::{LiveControls, LiveView, notice, people};
use crate::prelude::*;
use crate::shared::widgets::portrait::{name, portrait};

/// The reaction by which a guest asks for a rematch.
const AGAIN: u8 = REACTIONS.len() as u8 - 1;

pub fn view<G: LiveView>(
    live: &Handle<Live<G>>,
    client: &Client<G>,
    game: &Rc<G>,
    is_list_open: &LocalState<bool>,
) -> Html {
    let as_host = |action: fn() -> HostAction<G>| {
        live.host().map(|_| live.send.reform(move |()| Action::Host(action())))
    };
    let controls = LiveControls {
        button: button(t!("live-friends"), is_list_open.setter().reform(|()| true))
            .class("icon-button")
            .face(smile())
            .view(),
        check: check_mark(&client.check, client.seat().is_some()),
        again: match as_host(|| HostAction::Start) {
            Some(start) => (t!("play-again"), start),
            None => (t!("live-ask-again"), react(live, AGAIN)),
        },
        change: as_host(|| HostAction::ToLobby),
    };
    let game = live.part(game.clone(), |action| Action::Client(ClientAction::Game(action)));
    let class = classes!("live-table", client.seat().is_none().then_some("onlooker"));
    // The key gives each game a table of its own.
    let number = client.room().and_then(|room| room.game.as_ref()).map_or(0, |setup| setup.number);
    html! {
        <div {class}>
            {notice::view(live, client)}
            <div class="live-game" key={number}>{G::table(game, controls)}{bubbles(client)}</div>
            if **is_list_open { {friends(live, client, &is_list_open.setter().reform(|()| false))} }
        </div>
    }
}

fn react<G: LiveView>(live: &Handle<Live<G>>, reaction: u8) -> Callback<()> {
    live.send.reform(move |()| Action::Client(ClientAction::React(reaction)))
}

fn smile() -> Html {
    html! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 14q4 4.500 8 0M9 9.200v1M15 9.200v1" />
        </svg>
    }
}

/// The log speaks them.
fn bubbles<G: LiveView>(client: &Client<G>) -> Html {
    let Some(room) = client.room() else { return Html::default() };
    let bubble = |&(key, reaction)| {
        let (_, avatar) = room.members.iter().zip(room.avatars()).find(|(it, _)| it.key == key)?;
        Some(html! {
            <p key={avatar.portrait.number()}>
                {portrait(avatar.portrait)}{name(&avatar)}<b>{reaction_words(reaction).text()}</b>
            </p>
        })
    };
    html! { <div class="reactions" aria-hidden="true">{for client.reactions().iter().filter_map(bubble)}</div> }
}

fn check_mark(check: &Check, is_player: bool) -> Html {
    let case = match check {
        Check { is_broken: true, .. } => "broken",
        Check { held: 0, .. } => return Html::default(),
        Check { has_own_share: false, .. } if is_player => "no-share",
        Check { .. } => "held",
    };
    html! { <p class={classes!("deal-check", case)}>{icon("shield")}{t!("live-check", case = case, count = check.held)}</p> }
}

fn friends<G: LiveView>(live: &Handle<Live<G>>, client: &Client<G>, close: &Callback<()>) -> Html {
    let Some(room) = client.room() else { return Html::default() };
    let reaction = |number| {
        button(reaction_words(number).text(), react(live, number))
            .ready(client.may_react())
            .then(close)
            .view()
    };
    let invitation =
        html! { <InvitationCard invitation={client.invitation.clone()} page={G::PAGE} /> };
    let content = html! {
        <div class="stack tight">
            <div class="reaction-buttons" role="group" aria-label={t!("live-reactions")}>
                for number in 0..REACTIONS.len() as u8 { {reaction(number)} }
            </div>
            {people::list(live, client, room)}
            {check_mark(&client.check, client.seat().is_some())}
            <div>
                {fold(t!("live-invite-more"), false, invitation)}
                {fold(t!("live-how"), false, help())}
            </div>
            {people::leave(live, client)}
        </div>
    };
    dialog(t!("live-friends"), close.clone(), content, Vec::new())
}

pub fn help() -> Html {
    html! {
        <div class="stack tight">
            for paragraph in t!("live-help", seconds = PATIENCE_SECONDS).lines() { <p>{paragraph}</p> }
        </div>
    }
}
