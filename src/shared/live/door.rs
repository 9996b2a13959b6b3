//! The first screen, for a host and for a guest. Nothing is connected until its button is pressed.

use baize_app::shared::live::invitation::read_relays;
use baize_app::shared::live::{Action, Destination, Invitation, Live};
use web_sys::HtmlInputElement;

use super::LiveView;
use crate::prelude::*;
use crate::shared::platform::{device, location};
use crate::shared::widgets::owner::Owner;

/// The green card that heads each of a live table's screens.
pub fn head<G: LiveView>(title: String, about: Html) -> Html {
    html! {
        <section class="felt-panel green-card party-head">
            {G::emblem()}
            <div><h2>{title}</h2>{about}</div>
        </section>
    }
}

pub fn view<G: LiveView>(
    live: &Handle<Live<G>>,
    destination: &Destination,
    relays: &LocalState<String>,
) -> Html {
    let join = |wants_seat| live.send.reform(move |()| Action::Join { wants_seat });
    let (about, enter, more, buttons) = match destination {
        Destination::Join(invitation) if invitation.lacks_relays() => {
            let code = invitation.code;
            let field =
                relay_field(relays, move |relays| Invitation { code, relays }.address(&G::PAGE));
            (t!("live-needs-relay"), None, field, Html::default())
        }
        Destination::Join(_) => {
            let buttons = html! {
                <>
                    {button(t!("live-watch"), join(false)).view()}
                    {button(t!("live-join"), join(true)).primary().view()}
                </>
            };
            (t!("live-invited"), Some(join(true)), Html::default(), buttons)
        }
        Destination::Host(own) => {
            let invite = live.send.reform(|()| Action::Invite(device::entropy()));
            let address =
                |relays: Vec<String>| format!("#/{}?relay={}", G::PAGE.path, relays.join(","));
            let more = html! {
                <details class="more">
                    <summary>{t!("live-relays")}</summary>
                    <p class="quiet">{t!("live-relays-about", own = !own.is_empty(), relays = own.join(", "))}</p>
                    {relay_field(relays, address)}
                </details>
            };
            let about = t!("live-about", seats = G::SEATS);
            (about, Some(invite.clone()), more, button(t!("live-invite"), invite).primary().view())
        }
    };
    let is_host = matches!(destination, Destination::Host(_));
    html! {
        <div class="sheet roster door">
            {head::<G>(t!("live-title", game = G::NAME), html! { <p>{about}</p> })}
            <div class="panel">
                if let Some(enter) = enter { <div onkeydown={on_enter(enter)}><Owner /></div> }
                {more}
            </div>
            for client in live.open_tables().filter(|_| is_host) {
                <a class="button" href={client.invitation.address(&G::PAGE)}>
                    {t!("live-go-back", name = client.room().and_then(|it| it.avatars().into_iter().next()).unwrap_or_default().name)}
                </a>
            }
            <div class="start-bar"><p class="quiet">{t!("live-privacy")}</p>{buttons}</div>
        </div>
    }
}

/// Enter in the name's field presses the main button.
fn on_enter(press: Callback<()>) -> impl Fn(KeyboardEvent) {
    move |key| {
        let is_in_field = key.target_dyn_into::<HtmlInputElement>().is_some();
        if is_in_field && key.key() == "Enter" && !key.is_composing() {
            press.emit(());
        }
    }
}

/// It leads to the address that has the typed relays in it.
fn relay_field(
    typed: &LocalState<String>,
    address: impl Fn(Vec<String>) -> String + 'static,
) -> Html {
    let relays = read_relays(typed);
    let fault = relays.as_ref().err().filter(|_| !typed.trim().is_empty()).map(Translate::text);
    let target = relays.ok().map(address);
    let is_ready = target.is_some();
    let go = Callback::from(move |()| target.iter().for_each(|it| location::go(it)));
    html! {
        <div class="relay-field">
            {form::entry(t!("live-relay-address"), typed, "url", typed.setter(), &go)}
            {button(t!("live-use-relay"), go).ready(is_ready).view()}
            {form::error(fault)}
        </div>
    }
}
