//! Setting up a party game: who plays, and whatever else the game asks.

use std::ops::RangeInclusive;

use baize_app::shared::avatar::{LONGEST_NAME, tidy_name};
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::social::party::{Guest, known_guests};
use yew::prelude::*;

use crate::shared::platform::{js, storage};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::form::{self, Radio};
use crate::shared::widgets::{Together, group, maybe, portrait, text, wrap};

/// Those who played another party game, as far as there is room; or else the owner and one more.
pub fn first_guests(settings: &Settings, most: usize) -> Vec<Guest> {
    let known = known_guests(&storage::with(Storage::saves));
    let mut guests = known.unwrap_or_else(|| vec![Guest::owner(settings)]);
    let count = guests.len().clamp(2, most);
    Guest::resize(&mut guests, count);
    guests
}

/// A number, among a few that are all in view.
pub fn number(id: &str, label: String, all: &[u8], chosen: u8, choose: &Callback<u8>) -> Html {
    let radio = |&it: &u8| Radio {
        name: it.to_string(),
        face: text("span", "", it.to_string()),
        checked: it == chosen,
        choose: choose.reform(move |()| it),
    };
    let radios =
        form::radios("segments", id.into(), label.clone(), all.iter().map(radio).collect());
    group("div", "count-field", [text("p", "", label), radios])
}

pub struct Roster<'a> {
    pub title: String,
    pub about: String,
    pub emblem: Html,
    pub people: RangeInclusive<u8>,
    /// As typed.
    pub guests: &'a [Guest],
    /// Takes the change to make to them.
    pub edit: Callback<Edit>,
    pub options: Html,
    /// Takes the guests with their names tidied.
    pub start: Callback<Vec<Guest>>,
    /// Returns to the last game, and whether starting would end it early.
    pub back: Option<(Callback<()>, bool)>,
}

pub type Edit = Box<dyn FnOnce(&mut Vec<Guest>)>;

fn fault(guests: &[Guest]) -> Option<String> {
    let names: Vec<String> =
        guests.iter().enumerate().map(|(seat, it)| it.persona(seat).name.text()).collect();
    guests.iter().zip(&names).enumerate().find_map(|(seat, (guest, name))| {
        if js::characters(name) > LONGEST_NAME || !guest.is_sound() {
            return Some(t!("name-too-long", most = LONGEST_NAME));
        }
        let is_taken = names[..seat].iter().any(|it| js::is_same_word(it, name));
        is_taken.then(|| t!("party-name-taken", name = name))
    })
}

impl Roster<'_> {
    pub fn view(self) -> Html {
        let Self { title, about, emblem, people, guests, edit, options, start, back } = self;
        let tidy = |it: &Guest| Guest { name: tidy_name(&it.name), ..*it };
        let tidied: Vec<Guest> = guests.iter().map(tidy).collect();
        let (fault, ready) = (fault(&tidied), tidied.clone());
        let allowed = fault.is_none();
        let start = if allowed { start.reform(move |()| ready.clone()) } else { Callback::noop() };
        let resize = edit
            .reform(|count: u8| -> Edit { Box::new(move |it| Guest::resize(it, count.into())) });
        let person = |(seat, guest): (usize, &Guest)| {
            let rename = edit.reform(move |name| -> Edit {
                Box::new(move |all| all.get_mut(seat).map_or((), |it| it.name = name))
            });
            let choose = edit.reform(move |chosen| -> Edit {
                Box::new(move |all| all.get_mut(seat).map_or((), |it| it.portrait = chosen))
            });
            let label = t!("party-name", number = seat + 1);
            let name = form::entry(label, &guest.name, "text", rename, &start);
            portrait::chooser(format!("guest-{seat}"), &tidied[seat].persona(seat), &choose, name)
        };
        let counts: Vec<u8> = people.collect();
        let fields = [
            number("people", t!("party-people"), &counts, guests.len() as u8, &resize),
            guests.iter().enumerate().map(person).together(),
        ];
        let ends =
            back.as_ref().is_some_and(|it| it.1).then(|| text("p", "quiet", t!("party-ends-game")));
        let buttons = [
            form::error(fault),
            maybe(ends),
            maybe(back.map(|(back, _)| button(t!("cancel"), back).view())),
            button(t!("party-start"), start).primary().enabled(allowed).view(),
        ];
        let head = [emblem, group("div", "", [text("h2", "", title), text("p", "", about)])];
        let parts = [
            group("section", "felt-panel green-card party-head", head),
            group("div", "panel", fields),
            wrap("div", "panel", options),
            group("div", "start-bar", buttons),
        ];
        group("div", "sheet roster", parts)
    }
}
