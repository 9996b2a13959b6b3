//! The choice of who sits where.

use baize::save::blackjack::{LONGEST_NAME, Party, PartyError, Place, Who};
use yew::prelude::*;

use super::model::{Action, Blackjack, Stage};
use crate::ui::hooks::use_draft;
use crate::ui::platform::js;
use crate::ui::room::use_room;
use crate::ui::store::GameProps;
use crate::ui::widgets::button::button;
use crate::ui::widgets::dialog::dialog;
use crate::ui::widgets::{form, group, text};

#[component]
pub fn SeatsDialog(GameProps { game }: &GameProps<Blackjack>) -> Html {
    let close = use_room().close_panel();
    let draft = use_draft(|| game.sitting.party().clone());
    let mut party = Party::clone(&draft);
    party
        .places
        .iter_mut()
        .for_each(|place| place.name = place.name.replace(char::is_control, " ").trim().into());
    let long = party.places.iter().position(|place| js::characters(&place.name) > LONGEST_NAME);
    let error = match long.map_or(party.check(), |place| Err(PartyError::LongName(place))) {
        _ if game.stage() != Stage::Betting => Some(t!("refusal-round-under-way")),
        Err(PartyError::NoSeatForYou) => Some(t!("seats-need-you")),
        Err(PartyError::LongName(place)) => {
            Some(t!("seats-long-name", number = place + 1, most = LONGEST_NAME))
        }
        Ok(()) => None,
    };
    let allowed = error.is_none();
    let apply = Callback::from({
        let (send, close) = (game.send.clone(), close.clone());
        move |()| {
            if allowed {
                send.emit(Action::SetParty(party.clone()));
                close.emit(());
            }
        }
    });
    let seats = draft.places.iter().enumerate().map(|(place, it)| {
        let names = Who::ALL.map(|who| t!("seat-who", who = who.name())).into();
        let choose = draft.edit(move |party, who: usize| {
            party.places[place] =
                Place { who: Who::ALL[who], name: String::new(), bet: Party::FIRST_BET };
        });
        let rename = draft.edit(move |party, name| party.places[place].name = name);
        let name = (it.who == Who::Friend).then(|| {
            form::entry(t!("seat-name", number = place + 1), &it.name, "text", rename, &apply)
        });
        group(
            "div",
            "",
            [form::select(t!("seat", number = place + 1), names, it.who as usize, choose)]
                .into_iter()
                .chain(name),
        )
    });
    let content = [text("p", "quiet", t!("seats-about"))].into_iter().chain(seats).collect();
    dialog(
        t!("seats"),
        close,
        content,
        vec![
            form::error(error),
            button(t!("apply"), apply.clone()).primary().enabled(allowed).view(),
        ],
    )
}
