//! The line above a live table that says what is holding it up.

use baize_app::shared::live::network::Link;
use baize_app::shared::live::{
    Action, Client, ClientAction, HostAction, Live, Presence, PublicKey,
};

use super::LiveView;
use crate::prelude::*;

/// Leads to the same game's party page.
pub fn one_device<G: LiveView>() -> Html {
    link("button", format!("#/{}/party", G::NAME), t!("live-one-device"))
}

/// Always there, so that a screen reader hears it change.
pub fn view<G: LiveView>(live: &Handle<Live<G>>, client: &Client<G>) -> Html {
    let (words, offer) = news(live, client).unwrap_or_default();
    html! {
        <div class={classes!("live-notice", words.is_empty().then_some("visually-hidden"))}>
            <p role="status">{words}</p>
            {offer}
        </div>
    }
}

/// The gravest thing that there is to say, and the button that helps.
fn news<G: LiveView>(live: &Handle<Live<G>>, client: &Client<G>) -> Option<(String, Html)> {
    let room = client.room()?;
    let names = |wanted: &dyn Fn(&PublicKey, Presence) -> bool| {
        let members = room.members.iter().zip(room.avatars());
        Vec::from_iter(
            members.filter(|(it, _)| wanted(&it.key, it.presence)).map(|(_, it)| it.name),
        )
    };
    let plain = |words| Some((words, Html::default()));
    let host = room.members.first()?;
    if !live.is_leading() {
        return plain(t!("live-other-tab"));
    }
    match live.link() {
        Link::Offline => return Some((t!("live-offline"), one_device::<G>())),
        Link::Connecting => return plain(t!("live-connecting")),
        Link::Slowed => return plain(t!("live-slowed")),
        Link::Online => {}
    }
    if client.check.is_broken && room.game.is_some() {
        return plain(t!("live-check-broken"));
    } else if host.key != client.key && (client.is_host_silent() || host.presence == Presence::Away)
    {
        return plain(t!("live-host-away", name = names(&|key, _| *key == host.key).pop()?));
    }
    let is_under_way = client.progress().is_some_and(|progress| !progress.is_over);
    if is_under_way && client.member()?.has_substitute {
        let back = live.send.reform(|()| Action::Client(ClientAction::Return));
        return Some((t!("live-substituted"), button(t!("live-return"), back).view()));
    } else if let Some(late) = live.host().and_then(|host| host.overdue()) {
        let substitute = live.send.reform(move |()| Action::Host(HostAction::Substitute(late)));
        let words = t!("live-overdue", name = names(&|key, _| *key == late).pop()?);
        return Some((words, button(t!("live-substitute"), substitute).view()));
    }
    let setup = room.game.as_ref().filter(|_| is_under_way)?;
    let is_player = |key: &PublicKey| *key != client.key && setup.seat_of(key).is_some();
    let away = names(&|key, presence| {
        is_player(key) && presence == Presence::Away && !room.is_substituted(key)
    });
    let substituted = names(&|key, _| is_player(key) && room.is_substituted(key));
    let mut sentences = Vec::new();
    if client.seat().is_none() {
        sentences.push(if client.wants_seat() { t!("live-late") } else { t!("live-watching") });
    }
    if !away.is_empty() {
        sentences.push(t!("live-away", count = away.len(), names = Message::Joined(away, ", ")));
    }
    if !substituted.is_empty() {
        sentences.push(t!("live-computer-for", names = Message::Joined(substituted, ", ")));
    }
    plain(sentences.join(" "))
}
