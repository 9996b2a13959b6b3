//! Who is at a live table, and the way to leave it.

use baize_app::shared::avatar::{Avatar, Portrait};
use baize_app::shared::live::{
    Action, Client, ClientAction, HostAction, Live, Member, Presence, Room,
};

use super::LiveView;
use crate::prelude::*;
use crate::shared::widgets::portrait::{name, portrait};

/// Everyone's row, and in the lobby those of the computer players too.
pub fn list<G: LiveView>(
    live: &Handle<Live<G>>,
    client: &Client<G>,
    room: &Room<G::Options>,
) -> Html {
    let next: Vec<&Member> = room.next_players(G::SEATS).collect();
    let is_playing = |member: &Member| match &room.game {
        Some(setup) => setup.seat_of(&member.key).is_some(),
        None => next.contains(&member),
    };
    let person = |(place, (member, avatar)): (usize, (&Member, Avatar))| {
        let is_away = member.presence == Presence::Away || place == 0 && client.is_host_silent();
        let tags = [
            (member.key == client.key, "you"),
            (place == 0, "host"),
            (!is_playing(member), "watching"),
            (is_away, "away"),
            (member.has_substitute && room.game.is_some(), "substituted"),
        ];
        let tags = tags.into_iter().filter(|it| it.0).map(|(_, tag)| t!("live-tag", tag = tag));
        let key = member.key;
        let remove = (place > 0 && live.host().is_some()).then(|| {
            let remove = live.send.reform(move |()| Action::Host(HostAction::Remove(key)));
            html! { <Asking label={t!("live-remove", name = avatar.name)} question={t!("live-remove-question", name = avatar.name)} icon="close" press={remove} /> }
        });
        row(&avatar, Vec::from_iter(tags).join(" · "), is_away, remove.unwrap_or_default())
    };
    let members = room.members.iter().zip(room.avatars()).enumerate();
    let seats = if room.game.is_none() { G::player_count(&room.options, next.len()) } else { 0 };
    let mut taken = next.iter().map(|member| member.guest.portrait).collect();
    let computers =
        (next.len()..seats).map(|seat| Avatar::computer(Portrait::for_seat(seat, &mut taken)));
    html! {
        <ul class="people" aria-label={t!("live-people")}>
            for member in members.filter(|(_, (member, _))| member.is_at_table()) { {person(member)} }
            for avatar in computers { {row(&avatar, t!("live-tag", tag = "computer"), false, Html::default())} }
        </ul>
    }
}

fn row(avatar: &Avatar, tags: String, is_away: bool, control: Html) -> Html {
    html! {
        <li class={is_away.then_some("away")}>
            {portrait(avatar.portrait)}
            <div>{name(avatar)}{" "}<span class="quiet">{tags}</span></div>
            {control}
        </li>
    }
}

/// The host ends the table for all, and a guest only leaves it.
pub fn leave<G: LiveView>(live: &Handle<Live<G>>, client: &Client<G>) -> Html {
    if live.host().is_some() {
        let press = live.send.reform(|()| Action::Host(HostAction::Close));
        html! { <Asking label={t!("live-close")} question={t!("live-close-question")} {press} /> }
    } else {
        let press = live.send.reform(|()| Action::Client(ClientAction::Leave));
        let is_playing = client.seat().is_some() && client.progress().is_some_and(|it| !it.is_over);
        if is_playing {
            html! { <Asking label={t!("live-leave")} question={t!("live-leave-question")} {press} /> }
        } else {
            button(t!("live-leave"), press).view()
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    label: String,
    question: String,
    #[prop_or_default]
    icon: Option<&'static str>,
    press: Callback<()>,
}

/// A button that asks first.
#[component]
fn Asking(Props { label, question, icon, press }: &Props) -> Html {
    let is_asking = use_local_state(|| false);
    let press = press.clone();
    let answer = is_asking.edit(move |is_asking, is_sure| {
        *is_asking = false;
        if is_sure {
            press.emit(());
        }
    });
    let ask = button(label.clone(), is_asking.setter().reform(|()| true));
    let ask = if let Some(icon) = icon { ask.icon_only(icon) } else { ask };
    html! {
        <>
            {ask.view()}
            if *is_asking { {confirm(label.clone(), question.clone(), label.clone(), answer)} }
        </>
    }
}
