//! What someone sees who is not at the table: not yet, or no longer.

use baize_app::shared::live::network::Link;
use baize_app::shared::live::{Action, Client, Live, Standing};

use super::{LiveView, door, notice};
use crate::prelude::*;
use crate::shared::platform::device;

pub fn view<G: LiveView>(live: &Handle<Live<G>>, client: &Client<G>, settings: &Settings) -> Html {
    let standing = client.standing();
    let is_offline = live.link() == Link::Offline && !client.is_done();
    let case = match standing {
        Standing::Knocking | Standing::Unanswered if is_offline => "offline",
        Standing::Knocking | Standing::Admitted => "knocking",
        Standing::Unanswered => "unanswered",
        Standing::OtherRelease { is_host_newer: true } => "older",
        Standing::OtherRelease { is_host_newer: false } => "newer",
        Standing::Full => "full",
        Standing::Closed => "closed",
        Standing::Removed => "removed",
        Standing::Left => "left",
        Standing::HostGone => "gone",
    };
    let join = live.send.reform({
        let wants_seat = client.wants_seat();
        move |()| Action::Join { wants_seat }
    });
    let action = match standing {
        _ if live.host().is_some() => {
            let invite = live.send.reform(|()| Action::Invite(device::entropy()));
            button(t!("live-new-table"), invite).primary().view()
        }
        Standing::Knocking | Standing::Admitted if !is_offline => Html::default(),
        Standing::Knocking | Standing::Admitted => notice::one_device::<G>(),
        Standing::Unanswered if is_offline => notice::one_device::<G>(),
        Standing::Left => button(t!("live-join-again"), join).primary().view(),
        Standing::Unanswered | Standing::Full | Standing::HostGone => {
            button(t!("live-try-again"), join).primary().view()
        }
        Standing::OtherRelease { .. } | Standing::Closed | Standing::Removed => {
            link("button primary", format!("#/{}", G::PAGE.path), t!("live-own-table"))
        }
    };
    let about = html! { <p role="status">{t!("live-ending-about", case = case)}</p> };
    html! {
        <div class="sheet roster door">
            {door::head::<G>(t!("live-ending", case = case), about)}
            if let Some(game) = client.game().filter(|_| client.member().is_some()) {
                <section class="panel last-standings">{game.standings(settings)}</section>
            }
            <div class="start-bar">{link("button", "#/home", t!("page-title", page = "home"))}{action}</div>
        </div>
    }
}
