//! The choice of who sits where.

use baize_app::blackjack::casino::avatars::unnamed_friend;
use baize_app::blackjack::casino::friends::{Guests, Naming, Seating};
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::seats::{Friend, Party, PartyError, Place, Who};
use baize_app::shared::avatar::{self, Avatar, LONGEST_NAME, Portrait, tidy_name};
use baize_app::shared::settings::Settings;
use yew::prelude::*;

use crate::shared::handle::GameProps;
use crate::shared::hooks::{Draft, use_draft_of};
use crate::shared::platform::js;
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{form, group, portrait, text};

const NAMING: Naming =
    Naming { is_same: js::is_same_word, unnamed: |place| unnamed_friend(place).text() };

/// The player's own name and portrait, which wait for Apply as their friends' do.
#[derive(Clone)]
struct Owner {
    name: String,
    portrait: Portrait,
}

#[component]
pub fn SeatsDialog(GameProps { game }: &GameProps<Blackjack>) -> Html {
    let room = use_room();
    let close = room.close_panel();
    let draft = use_draft_of(game.sitting.party().clone(), |party| Seating {
        party: party.clone(),
        ..Seating::default()
    });
    let mut seating = Seating::clone(&draft);
    for place in &mut seating.party.places {
        place.name = tidy_name(&place.name);
    }
    let owner = use_draft_of(Avatar::owner(&room.settings), |it| Owner {
        name: avatar::owner_name(&room.settings).into(),
        portrait: it.portrait,
    });
    let changes = [avatar::rename_owner(&owner.name), avatar::portray_owner(owner.portrait)];
    let settings = changes.iter().cloned().fold(Settings::clone(&room.settings), Settings::with);
    let cast = seating.party.cast(&settings);
    // During a round the chips are not yet what the table will show.
    let guests = (game.stage() == Stage::Betting).then(|| game.sitting.guests(&seating, NAMING));
    let error = if guests.is_none() {
        Some(t!("refusal-round-under-way"))
    } else if js::characters(owner.name.trim()) > LONGEST_NAME {
        Some(t!("name-too-long", most = LONGEST_NAME))
    } else {
        fault(&seating.party, &cast, Avatar::owner(&settings).name.text())
    };
    let allowed = error.is_none();
    let apply = Callback::from({
        let (send, close) = (game.send.clone(), close.clone());
        let change_setting = room.settings.send.clone();
        move |()| {
            if allowed {
                changes.iter().for_each(|it| change_setting.emit(it.clone()));
                send.emit(Action::Seat(seating.clone().into(), NAMING));
                close.emit(());
            }
        }
    });
    let seats = cast
        .iter()
        .zip(0..)
        .map(|(it, place)| seat(&draft, &owner, place, it, guests.as_ref(), &apply));
    let away = guests.iter().flat_map(|guests| &guests.away).map(|friend| away(&draft, friend));
    let away: Vec<Html> = away.collect();
    let heading = (!away.is_empty()).then(|| text("h3", "", t!("seats-away")));
    let about = text("p", "quiet", t!("seats-about"));
    let content = [about].into_iter().chain(seats).chain(heading).chain(away);
    let content = group("div", "stack tight", content);
    let apply = button(t!("apply"), apply.clone()).primary().enabled(allowed);
    dialog(t!("seats"), close, content, vec![form::error(error), apply.view()])
}

fn fault(party: &Party, cast: &[Avatar], owner: String) -> Option<String> {
    let long = party.places.iter().position(|place| js::characters(&place.name) > LONGEST_NAME);
    match long.map_or(party.check(), |place| Err(PartyError::LongName(place))) {
        Err(PartyError::NoSeatForYou) => Some(t!("seats-need-you")),
        Err(PartyError::LongName(place)) => {
            Some(t!("seats-long-name", number = place + 1, most = LONGEST_NAME))
        }
        Ok(()) => party.taken().find_map(|place| {
            let name = &party.places[place].name;
            let others = party.taken().filter(|&it| it != place).map(|it| cast[it].name.text());
            let mut names =
                others.chain([owner.clone(), t!("dealer"), t!("you"), Who::You.name().into()]);
            names.any(|it| js::is_same_word(&it, name)).then(|| t!("seats-name-taken", name = name))
        }),
    }
}

fn seat(
    draft: &Draft<Seating>,
    owner: &Draft<Owner>,
    place: usize,
    persona: &Avatar,
    guests: Option<&Guests>,
    apply: &Callback<()>,
) -> Html {
    let Place { who, name, .. } = &draft.party.places[place];
    let names = Who::ALL.map(|who| t!("seat-who", who = who.name())).into();
    let choose = draft.edit(move |it, who: usize| {
        it.party.places[place] = Place { who: Who::ALL[who], ..newcomer() };
        it.renamed[place] = false;
    });
    let mut parts =
        vec![form::select(t!("seat", number = place + 1), names, *who as usize, choose)];
    match who {
        Who::You if draft.party.first_own() == Some(place) => {
            let rename = owner.edit(|it, name| it.name = name);
            let name = form::entry(t!("your-name"), &owner.name, "text", rename, apply);
            let choose = owner.edit(|it, portrait| it.portrait = portrait);
            parts.push(portrait::chooser("owner".into(), persona, &choose, name));
        }
        Who::Friend => {
            let rename = draft.edit(move |it, name| it.party.places[place].name = name);
            let name =
                form::entry(t!("seat-name", number = place + 1), name, "text", rename, apply);
            let choose =
                draft.edit(move |it, chosen| it.party.places[place].portrait = Some(chosen));
            parts.push(portrait::chooser(format!("seat-{place}"), persona, &choose, name));
            if let Some(guests) = guests {
                parts.extend(same_person(draft, place, guests));
                let chips = t!("seat-chips", chips = guests.chips(place));
                parts.push(text("p", "quiet seat-chips", chips));
            }
        }
        Who::Computer => {
            let figure = [portrait::portrait(persona.portrait), persona.name.text().into()];
            parts.push(group("p", "field figure-seated", figure));
        }
        Who::You | Who::Empty => {}
    }
    group("div", "card-of-fields", parts)
}

fn newcomer() -> Place {
    Place { who: Who::Friend, bet: Party::FIRST_BET, ..Place::default() }
}

/// Another name at a seat is another person, unless the player says that it is not.
fn same_person(draft: &Draft<Seating>, place: usize, guests: &Guests) -> Option<Html> {
    let renamed = guests.seated[place].as_ref().filter(|_| draft.renamed[place]);
    let replaced = guests.away.iter().filter(|_| guests.seated[place].is_none());
    let before = renamed.into_iter().chain(replaced).find(|it| it.place == Some(place))?;
    let set = draft.edit(move |it, same| it.renamed[place] = same);
    Some(form::switch(t!("seat-same-person", name = before.name), draft.renamed[place], set))
}

fn away(draft: &Draft<Seating>, friend: &Friend) -> Html {
    let unnamed = friend.place.filter(|_| friend.name.is_empty());
    let name = unnamed.map_or_else(|| friend.name.clone(), NAMING.unnamed);
    let free = draft.party.places.iter().position(|it| it.who == Who::Empty);
    let back = Place { name: friend.name.clone(), portrait: friend.portrait, ..newcomer() };
    let seat = free.map(|free| {
        let seat = draft.edit(move |it, ()| it.party.places[free] = back.clone());
        button(t!("seats-seat-again"), seat).view()
    });
    let gone = friend.clone();
    let forget = draft.edit(move |it, ()| it.forgotten.push(gone.clone()));
    let chips = text("p", "quiet", t!("seat-chips", chips = friend.chips));
    html! {
        <div class="field away" role="group" aria-label={name.clone()}>
            {group("div", "", [text("strong", "", name.clone()), chips])}
            {seat}
            {button(t!("seats-forget"), forget).view()}
        </div>
    }
}
