//! The lobby: the invitation, who has come, and the terms of the next game.

use baize_app::shared::live::{Action, Client, ClientAction, HostAction, Live, Room};

use super::invitation::InvitationCard;
use super::{LiveView, door, notice, people};
use crate::prelude::*;

pub fn view<G: LiveView>(
    live: &Handle<Live<G>>,
    client: &Client<G>,
    room: &Room<G::Options>,
) -> Html {
    let people = room.next_players(G::SEATS).count();
    let is_seated = room.next_players(G::SEATS).any(|member| member.key == client.key);
    let want_seat =
        live.send.reform(|watches: bool| Action::Client(ClientAction::WantSeat(!watches)));
    let host_name = room.avatars().into_iter().next().unwrap_or_default().name;
    let is_shuffling = room.game.is_some();
    let invitation =
        html! { <InvitationCard invitation={client.invitation.clone()} page={G::PAGE} /> };
    let brief = G::brief(&room.options, people);
    let list = html! {
        <section class="panel">
            {people::list(live, client, room)}
            {form::switch(t!("live-only-watch"), !client.wants_seat(), want_seat)}
        </section>
    };
    let Some(host) = live.host() else {
        let words = match (is_shuffling, client.wants_seat() && !is_seated) {
            (true, _) => t!("live-shuffling"),
            (false, true) => t!("live-no-seat"),
            (false, false) => t!("live-waiting-for-start", name = host_name),
        };
        return html! {
            <div class="sheet roster lobby">
                {notice::view(live, client)}
                {door::head::<G>(t!("live-title", game = G::NAME), html! { <p>{brief}</p> })}
                {list}
                <section class="panel">{fold(t!("live-invite-more"), false, invitation)}</section>
                <div class="start-bar"><p role="status" class="awaiting">{words}</p>{people::leave(live, client)}</div>
            </div>
        };
    };
    let set_options = live.send.reform(|options| Action::Host(HostAction::SetOptions(options)));
    let start = live.send.reform(|()| Action::Host(HostAction::Start));
    let words =
        if is_shuffling { Some(t!("live-shuffling")) } else { host.fault().map(|it| it.text()) };
    let start = button(t!("live-start"), start).primary().enabled(words.is_none());
    html! {
        <div class="sheet roster lobby hosting">
            {notice::view(live, client)}
            <section class="felt-panel green-card" aria-label={t!("live-invitation")}>{invitation}</section>
            {list}
            <section class="panel game-options">{G::options(&room.options, people, set_options)}</section>
            <div class="start-bar">
                <p role="status" class="quiet">{words.unwrap_or(brief)}</p>
                {people::leave(live, client)}
                {start.view()}
            </div>
        </div>
    }
}
