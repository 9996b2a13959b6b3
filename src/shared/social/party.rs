//! The page of any party game: the form that asks who plays, and the way to and from the game.

use baize_app::areas::party_guests;
use baize_app::shared::avatar::{LONGEST_NAME, tidy_name};
use baize_app::shared::social::party::{Action, FEWEST_GUESTS, Guest, Party, PartyGame};

use crate::prelude::*;
use crate::shared::platform::{js, storage};
use crate::shared::widgets::form::Radio;
use crate::shared::widgets::portrait;

/// The saved party game, and the guests as they are typed for the next.
pub struct PartyState<G: PartyGame> {
    party: Handle<Party<G>>,
    guests: LocalState<Vec<Guest>>,
    most_guests: u8,
}

/// A game's own part of the form.
pub struct Setup {
    pub title: String,
    pub about: String,
    pub emblem: Html,
    pub options: Html,
    /// Why the options make no game.
    pub fault: Option<String>,
    /// Whether starting would cut the last game short.
    pub ends_a_game: bool,
}

/// The form starts with the guests of the last game, or else those of another kind of party game,
/// or else the owner.
#[hook]
pub fn use_party<G: PartyGame>(most_guests: u8, guests_of: fn(&G) -> Vec<Guest>) -> PartyState<G> {
    let shell = use_shell();
    let party = use_saved::<Party<G>>();
    let guests = use_local_state(|| {
        let mut guests = match party.game.as_deref().map(guests_of) {
            Some(last) if !last.is_empty() => last,
            _ => party_guests(&mut storage::read)
                .unwrap_or_else(|| vec![Guest::owner(&shell.settings)]),
        };
        let count = guests.len().clamp(FEWEST_GUESTS.into(), most_guests.into());
        Guest::resize(&mut guests, count);
        guests
    });
    PartyState { party, guests, most_guests }
}

impl<G: PartyGame> PartyState<G> {
    /// The game that was started last, whether or not it is on show.
    pub fn last_game(&self) -> Option<&G> {
        self.party.game.as_deref()
    }

    /// None while the form is on show.
    pub fn playing(&self) -> Option<Handle<G>> {
        Some(self.party.part(self.party.playing()?.clone(), Action::Play))
    }

    /// Goes back from the game to the form.
    pub fn change_players(&self) -> Callback<()> {
        self.party.send.reform(|()| Action::ChangePlayers(true))
    }

    pub fn guest_count(&self) -> u8 {
        self.guests.len() as u8
    }

    pub fn form(&self, setup: Setup, new_game: impl Fn(Vec<Guest>) -> G + 'static) -> Html {
        let tidy = |guest: &Guest| Guest { name: tidy_name(&guest.name), ..*guest };
        let tidied: Vec<Guest> = self.guests.iter().map(tidy).collect();
        let error = name_error(&tidied).or(setup.fault);
        let guests = tidied.clone();
        let start =
            self.party.send.reform(move |()| Action::Start(new_game(guests.clone()).into()));
        let start = if error.is_none() { start } else { Callback::noop() };
        let cancel = self.party.send.reform(|()| Action::ChangePlayers(false));
        let counts: Vec<u8> = (FEWEST_GUESTS..=self.most_guests).collect();
        let resize = self.guests.edit(|guests, count: u8| Guest::resize(guests, count.into()));
        html! {
            <div class="sheet roster">
                <section class="felt-panel green-card party-head">
                    {setup.emblem}
                    <div><h2>{setup.title}</h2><p>{setup.about}</p></div>
                </section>
                <div class="panel">
                    {number("people", t!("party-people"), &counts, self.guest_count(), &resize)}
                    for (seat, guest) in tidied.iter().enumerate() {
                        {self.guest_field(seat, guest, &start)}
                    }
                </div>
                <div class="panel">{setup.options}</div>
                <div class="start-bar">
                    {form::error(error.clone())}
                    if setup.ends_a_game { <p class="quiet">{t!("party-ends-game")}</p> }
                    if self.last_game().is_some() { {button(t!("cancel"), cancel).view()} }
                    {button(t!("party-start"), start).primary().enabled(error.is_none()).view()}
                </div>
            </div>
        }
    }

    fn guest_field(&self, seat: usize, tidied: &Guest, start: &Callback<()>) -> Html {
        let rename = self.guests.edit(move |guests, name| {
            if let Some(guest) = guests.get_mut(seat) {
                guest.name = name;
            }
        });
        let choose = self.guests.edit(move |guests, portrait| {
            if let Some(guest) = guests.get_mut(seat) {
                guest.portrait = portrait;
            }
        });
        let label = t!("party-name", number = seat + 1);
        let name = form::entry(label, &self.guests[seat].name, "text", rename, start);
        portrait::chooser(format!("guest-{seat}"), &tidied.avatar(seat), &choose, name)
    }
}

/// What is wrong with the first name that cannot be used.
fn name_error(guests: &[Guest]) -> Option<String> {
    let mut taken: Vec<String> = Vec::new();
    for (seat, guest) in guests.iter().enumerate() {
        let name = guest.avatar(seat).name.text();
        if js::characters(&name) > LONGEST_NAME || !guest.is_sound() {
            return Some(t!("name-too-long", most = LONGEST_NAME));
        }
        if taken.iter().any(|other| js::is_same_word(other, &name)) {
            return Some(t!("party-name-taken", name = name));
        }
        taken.push(name);
    }
    None
}

/// A choice among a few numbers that are all in view.
pub fn number(id: &str, label: String, all: &[u8], chosen: u8, choose: &Callback<u8>) -> Html {
    let radios = all.iter().map(|&number| Radio {
        name: number.to_string(),
        face: html! { <span>{number}</span> },
        checked: number == chosen,
        choose: choose.reform(move |()| number),
    });
    html! {
        <div class="count-field">
            <p>{&label}</p>
            {form::radios("segments", id.into(), label, radios.collect())}
        </div>
    }
}
