//! A live table's page: it keeps the model connected, and picks what to show.

use baize_app::shared::live::invitation::check_relays;
use baize_app::shared::live::{Action, Destination, Live, Standing};
use baize_app::shared::store::Model;

use super::connection::Connection;
use super::{LiveView, door, ending, lobby, site, table};
use crate::prelude::*;
use crate::shared::hooks::use_visible;
use crate::shared::platform::{device, focus};
use crate::shared::shell::bad_address;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub destination: Destination,
}

#[component]
pub fn LivePage<G: LiveView>(Props { destination }: &Props) -> Html {
    let shell = use_shell();
    let live = use_saved::<Live<G>>();
    let is_list_open = use_local_state(|| false);
    let relays = use_local_state(String::new);
    let fault = check_relays(destination.relays(), site::is_secure()).err();
    use_connection(&live, fault.is_none().then(|| destination.clone()));
    use_effect(focus::rescue);

    let content = match (&fault, live.destination(), live.client()) {
        (Some(fault), ..) => bad_address::view(fault),
        (None, None, _) => Html::default(),
        (None, Some(destination), None) => door::view(&live, destination, &relays),
        (None, _, Some(client)) => match (client.standing(), client.game(), client.room()) {
            (Standing::Admitted, Some(game), _) => {
                return table::view(&live, client, game, &is_list_open);
            }
            (Standing::Admitted, None, Some(room)) => lobby::view(&live, client, room),
            _ => ending::view(&live, client, &shell.settings),
        },
    };
    html! {
        <>
            {content}
            if shell.panel == Some(Panel::Help) {
                {dialog(t!("help"), shell.close_panel(), table::help(), Vec::new())}
            }
        </>
    }
}

/// Connects while this tab leads, and tells the model whatever it does not yet know. It compares
/// after every render, since the store drops an action that another tab's save has overtaken.
#[hook]
fn use_connection<G: LiveView>(live: &Handle<Live<G>>, destination: Option<Destination>) {
    let redraw = use_force_update();
    let is_hidden = !use_visible();
    let endpoint = live.endpoint().filter(|_| live.is_leading());
    let connection = use_memo(endpoint, |endpoint| {
        Some(Connection::open(endpoint.clone()?, live.send.reform(Action::Heard), redraw))
    });
    let latest = use_mut_ref(|| None);
    latest.replace(Option::clone(&connection).map(|connection| (live.clone(), connection)));
    // On the way to another page, the others are told that this player has gone.
    use_effect_with((), move |()| {
        move || {
            if let Some((live, connection)) = latest.take() {
                let mut last = Live::clone(&live);
                let _ = last.reduce(Action::Hidden(true), &Settings::default(), &mut Vec::new());
                live.send.emit(Action::Hidden(true));
                connection.send(last.outgoing());
            }
        }
    });

    let live = live.clone();
    use_effect(move || {
        let link = Option::as_ref(&connection).map(|connection| {
            connection.send(live.outgoing());
            connection.link()
        });
        let link = link.unwrap_or_default();
        if let Some(destination) = destination.filter(|_| live.destination().is_none()) {
            live.send.emit(Action::Open(destination, device::time()));
        } else if live.is_leading() && is_hidden != live.is_hidden() {
            live.send.emit(Action::Hidden(is_hidden));
        } else if link != live.link() {
            live.send.emit(Action::Link(link));
        }
    });
}
