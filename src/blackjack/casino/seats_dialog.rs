//! The choice of who sits where.

use baize_app::blackjack::casino::seating::{self, Friend, Friends, Naming, Seating, SeatingError};
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::table::seats::{Controller, FIRST_BET, Seat, Seats, unnamed_friend};
use baize_app::shared::avatar::{self, Avatar, LONGEST_NAME, Portrait, tidy_name};

use crate::prelude::*;
use crate::shared::platform::js;
use crate::shared::widgets::portrait;

const NAMING: Naming =
    Naming { is_same: js::is_same_word, unnamed: |seat| unnamed_friend(seat).text() };

/// The player's own name and portrait, which wait for Apply as their friends' do.
#[derive(Clone)]
struct Owner {
    name: String,
    portrait: Portrait,
}

#[component]
pub fn SeatsDialog(GameProps { game }: &GameProps<Casino>) -> Html {
    let shell = use_shell();
    let close = shell.close_panel();
    let draft = use_local_state_of(game.table.seats.clone(), |seats| Seating {
        seats: seats.clone(),
        ..Seating::default()
    });
    let mut seating = Seating::clone(&draft);
    for seat in &mut seating.seats.all {
        seat.name = tidy_name(&seat.name);
    }
    let owner = use_local_state_of(Avatar::owner(&shell.settings), |owner| Owner {
        name: avatar::owner_name(&shell.settings).into(),
        portrait: owner.portrait,
    });
    let changes = [avatar::rename_owner(&owner.name), avatar::portray_owner(owner.portrait)];
    let settings = changes.iter().cloned().fold(Settings::clone(&shell.settings), Settings::with);
    let avatars = seating.seats.avatars(&settings);
    // During a round the chips are not yet what the table will show.
    let friends = game.is_betting().then(|| game.friends_after(&seating, NAMING));
    let error = if friends.is_none() {
        Some(t!("refusal-round-under-way"))
    } else if js::characters(owner.name.trim()) > LONGEST_NAME {
        Some(t!("name-too-long", most = LONGEST_NAME))
    } else {
        fault(&seating.seats, &avatars, Avatar::owner(&settings).name.text())
    };
    let is_allowed = error.is_none();
    let apply = Callback::from({
        let send = game.send.clone();
        let close = close.clone();
        move |()| {
            if is_allowed {
                for change in &changes {
                    shell.settings.send.emit(change.clone());
                }
                send.emit(Action::Seat(seating.clone().into(), NAMING));
                close.emit(());
            }
        }
    });
    let away_friends = friends.as_ref().map_or(&[][..], |friends| &friends.away);
    let content = html! {
        <div class="stack tight">
            <p class="quiet">{t!("seats-about")}</p>
            for (number, avatar) in avatars.iter().enumerate() {
                {seat(&draft, &owner, number, avatar, friends.as_ref(), &apply)}
            }
            if !away_friends.is_empty() {
                <h3>{t!("seats-away")}</h3>
            }
            for friend in away_friends {
                {away(&draft, friend)}
            }
        </div>
    };
    let apply = button(t!("apply"), apply).primary().enabled(is_allowed);
    dialog(t!("seats"), close, content, vec![form::error(error), apply.view()])
}

fn fault(seats: &Seats, avatars: &[Avatar], owner: String) -> Option<String> {
    let long = seats.all.iter().position(|seat| js::characters(&seat.name) > LONGEST_NAME);
    match long.map_or(seating::check(seats), |seat| Err(SeatingError::LongName(seat))) {
        Err(SeatingError::NoSeatForYou) => Some(t!("seats-need-you")),
        Err(SeatingError::LongName(seat)) => {
            Some(t!("seats-long-name", number = seat + 1, most = LONGEST_NAME))
        }
        Ok(()) => seats.taken().find_map(|seat| {
            let name = &seats[seat].name;
            let others = seats.taken().filter(|&it| it != seat).map(|it| avatars[it].name.text());
            let reserved = [owner.clone(), t!("dealer"), t!("you"), Controller::You.name().into()];
            let is_taken = others.chain(reserved).any(|other| js::is_same_word(&other, name));
            is_taken.then(|| t!("seats-name-taken", name = name))
        }),
    }
}

fn seat(
    draft: &LocalState<Seating>,
    owner: &LocalState<Owner>,
    number: usize,
    avatar: &Avatar,
    friends: Option<&Friends>,
    apply: &Callback<()>,
) -> Html {
    let Seat { controller, name, .. } = &draft.seats[number];
    let choices = Controller::ALL.map(|controller| t!("seat-who", who = controller.name())).into();
    let choose = draft.edit(move |draft, index: usize| {
        draft.seats[number] = Seat::new(Controller::ALL[index], FIRST_BET);
        draft.renamed[number] = false;
    });
    let details = match controller {
        Controller::You if draft.seats.first_own() == Some(number) => {
            let rename = owner.edit(|owner, name| owner.name = name);
            let name = form::entry(t!("your-name"), &owner.name, "text", rename, apply);
            let choose = owner.edit(|owner, portrait| owner.portrait = portrait);
            portrait::chooser("owner".into(), avatar, &choose, name)
        }
        Controller::Friend => {
            let rename = draft.edit(move |draft, name| draft.seats[number].name = name);
            let label = t!("seat-name", number = number + 1);
            let name = form::entry(label, name, "text", rename, apply);
            let choose = draft.edit(move |draft, it| draft.seats[number].portrait = Some(it));
            html! {
                <>
                    {portrait::chooser(format!("seat-{number}"), avatar, &choose, name)}
                    if let Some(friends) = friends {
                        {same_person(draft, number, friends)}
                        <p class="quiet seat-chips">
                            {t!("seat-chips", chips = friends.chips(number))}
                        </p>
                    }
                </>
            }
        }
        Controller::Computer | Controller::Rival | Controller::Remote => html! {
            <p class="field figure-seated">
                {portrait::portrait(avatar.portrait)}{avatar.name.text()}
            </p>
        },
        Controller::You | Controller::Empty => Html::default(),
    };
    html! {
        <div class="card-of-fields">
            {form::select(t!("seat", number = number + 1), choices, *controller as usize, choose)}
            {details}
        </div>
    }
}

/// Another name at a seat is another person, unless the player says that it is not.
fn same_person(draft: &LocalState<Seating>, seat: usize, friends: &Friends) -> Html {
    let sat_here = |friend: &&Friend| friend.seat == Some(seat);
    let before = match &friends.seated[seat] {
        Some(friend) if draft.renamed[seat] && sat_here(&friend) => Some(friend),
        Some(_) => None,
        None => friends.away.iter().find(sat_here),
    };
    let Some(before) = before else { return Html::default() };
    let set = draft.edit(move |draft, is_same| draft.renamed[seat] = is_same);
    form::switch(t!("seat-same-person", name = before.name), draft.renamed[seat], set)
}

fn away(draft: &LocalState<Seating>, friend: &Friend) -> Html {
    let name = friend.known_as(NAMING);
    let free = draft.seats.all.iter().position(|seat| seat.controller == Controller::Empty);
    let seat_at = |free: usize| {
        let Friend { name, portrait, .. } = friend.clone();
        let seat = Seat { name, portrait, ..Seat::new(Controller::Friend, FIRST_BET) };
        draft.edit(move |draft, ()| draft.seats[free] = seat.clone())
    };
    let forgotten = friend.clone();
    let forget = draft.edit(move |draft, ()| draft.forgotten.push(forgotten.clone()));
    html! {
        <div class="field away" role="group" aria-label={name.clone()}>
            <div>
                <strong>{name}</strong>
                <p class="quiet">{t!("seat-chips", chips = friend.chips)}</p>
            </div>
            if let Some(free) = free {
                {button(t!("seats-seat-again"), seat_at(free)).view()}
            }
            {button(t!("seats-forget"), forget).view()}
        </div>
    }
}
