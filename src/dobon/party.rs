//! `#/dobon/party`: two to five people on one device.

use baize::dobon::{Level, Match, Rules};
use baize_app::dobon::cast::MOST_PLAYERS;
use baize_app::dobon::model::Dobon;
use baize_app::dobon::narration::level_name;
use baize_app::dobon::sitting::Sitting;
use baize_app::shared::social::party::{Action, Guest, Party};
use yew::prelude::*;

use super::help;
use super::house_rules::switches;
use super::mode::Mode;
use super::page::Table;
use crate::shared::handle::Handle;
use crate::shared::hooks::use_draft;
use crate::shared::platform::world;
use crate::shared::room::{Panel, use_room};
use crate::shared::social::roster::{self, Edit, Roster};
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::{Together, form, group, maybe, text};

#[derive(Clone)]
struct Setup {
    guests: Vec<Guest>,
    rules: Rules,
    level: Level,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub emblem: Html,
}

#[component]
pub fn PartyPage(Props { emblem }: &Props) -> Html {
    let (room, party) = (use_room(), use_saved::<Party<Dobon>>());
    let is_changing = use_draft(|| false);
    let setup = use_draft(|| match party.game.as_deref().filter(|it| it.sitting.is_shared()) {
        Some(last) => Setup {
            guests: last.sitting.guests().into(),
            rules: *last.round().rules(),
            level: last.sitting.chosen_level(),
        },
        None => Setup {
            guests: roster::first_guests(&room.settings, MOST_PLAYERS.into()),
            rules: Rules { rounds: 4, ..Rules::default() },
            level: Level::Normal,
        },
    });
    if let Some(game) = party.game.clone().filter(|_| !*is_changing) {
        let game = Handle { state: game, send: party.send.reform(Action::Play) };
        return html! { <Table {game} mode={Mode::Party(is_changing.setter().reform(|()| true))} /> };
    }

    let (people, level) = (setup.guests.len() as u8, setup.level);
    let rules = Rules { players: setup.rules.players.max(people), ..setup.rules };
    let (send, settle) = (party.send.clone(), is_changing.setter());
    let start = Callback::from(move |guests| {
        let sitting = Sitting::shared(Match::new(rules, world::entropy()), level, guests);
        send.emit(Action::Start(Dobon::dealing(sitting).into()));
        settle.emit(false);
    });
    let rivals: Vec<u8> = (people.max(3)..=MOST_PLAYERS).map(|players| players - people).collect();
    let set_rivals = setup.edit(move |it, rivals: u8| it.rules.players = people + rivals);
    let set_level = setup.edit(|it, level| it.level = level);
    let house = [
        text("summary", "", t!("rules")),
        switches(rules, &setup.edit(|it, rules| it.rules = rules)),
    ];
    let options = [
        roster::number(
            "rounds",
            t!("rounds"),
            &[1, 4, 8, 16],
            rules.rounds,
            &setup.edit(|it, rounds| it.rules.rounds = rounds),
        ),
        maybe((people < MOST_PLAYERS).then(|| {
            roster::number(
                "rivals",
                t!("dobon-computers"),
                &rivals,
                rules.players - people,
                &set_rivals,
            )
        })),
        maybe((rules.players > people).then(|| {
            form::choice(
                t!("dobon-rivals"),
                Level::ALL,
                |it| level_name(it).text(),
                level,
                set_level,
            )
        })),
        group("details", "more", house),
    ];
    let back = is_changing.setter().reform(|()| false);
    let roster = Roster {
        title: t!("party-title", game = "dobon"),
        about: t!("dobon-party-about"),
        emblem: emblem.clone(),
        people: 2..=MOST_PLAYERS,
        guests: &setup.guests,
        edit: setup.edit(|it, edit: Edit| edit(&mut it.guests)),
        options: options.together(),
        start,
        back: party.game.as_ref().map(|it| (back, it.sitting.is_under_way())),
    };
    [
        roster.view(),
        maybe((room.panel == Some(Panel::Help)).then(|| help::view(&room, &rules, true))),
    ]
    .together()
}
