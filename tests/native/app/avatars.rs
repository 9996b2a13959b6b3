//! Who is shown at each seat, and the casino's modes.

use std::collections::BTreeSet;

use baize_app::blackjack::settings::{COACH, Coaching, Mode, SHOW_COUNT, SHOW_EDGE};
use baize_app::blackjack::table::seats::{Controller, Seats};
use baize_app::dobon;
use baize_app::shared::avatar::{Avatar, Portrait, portray_owner, rename_owner, tell_apart};
use baize_app::shared::message::Message;
use baize_app::shared::settings::Settings;
use proptest::prelude::*;

use crate::common::english::english;
use crate::common::seeded;

fn dobon_players(settings: &Settings) -> dobon::Players {
    dobon::Seats::people_first(5, Vec::new()).players(settings)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_figure_wears_a_face_that_is_already_at_the_table(own: u8, friends: [Option<u8>; 6]) {
        let settings = Settings::default().with(portray_owner(own.into()));
        let mut seats = Seats::default();
        for (seat, chosen) in seats.all[1..].iter_mut().zip(friends) {
            seat.portrait = chosen.map(Portrait::from);
            seat.controller = if chosen.is_some() { Controller::Friend } else { Controller::Computer };
        }
        let dobon = dobon_players(&settings);
        for cast in [seats.avatars(&settings), dobon.avatars] {
            prop_assert_eq!(cast[0].portrait, own.into());
            for figure in cast.iter().filter(|it| it.is_computer) {
                prop_assert!("JQK".contains(figure.portrait.rank()));
                prop_assert_eq!(cast.iter().filter(|it| it.portrait == figure.portrait).count(), 1);
            }
        }
    }
}

#[test]
fn each_character_has_a_short_name_and_a_cheer_of_their_own() {
    let characters: Vec<_> = Portrait::all().filter(|it| it.rank() != 'A').collect();
    let names: BTreeSet<_> = characters.iter().map(|it| english(&it.name())).collect();
    let cheers: BTreeSet<_> = characters.iter().map(|it| english(&it.cheer())).collect();
    assert_eq!((names.len(), cheers.len()), (12, 12));
    for name in names {
        assert!(name.len() <= 5 && !["Ace", "Jack", "Queen", "King"].contains(&&*name), "{name}");
    }
}

#[test]
fn an_owner_who_takes_a_friends_name_goes_by_you_beside_them() {
    let mut seats = Seats::default();
    seats[1].name = "Bob".into();
    let settings = Settings::default().with(rename_owner("bob"));
    for controller in [Controller::Friend, Controller::Remote] {
        seats[1].controller = controller;
        assert_eq!([0, 1].map(|seat| english(&seats.avatar_name(seat, &settings))), ["You", "Bob"]);
    }
}

#[test]
fn the_owners_name_is_kept_as_text_and_shown_at_both_tables() {
    for (typed, shown) in [(" Zoë\t", "Zoë"), ("true", "true"), ("\"<b>", "\"<b>"), ("  ", "You")]
    {
        let saved = Settings::default().with(rename_owner(typed)).write();
        let settings = Settings::read(&saved).unwrap();
        assert_eq!(english(&Seats::default().avatar_name(0, &settings)), shown);
        assert_eq!(english(&dobon_players(&settings).name(0)), shown);
    }
}

#[test]
fn a_mode_is_only_a_choice_among_the_settings() {
    let sit = |mode: Mode, settings| mode.changes().into_iter().fold(settings, Settings::with);
    assert_eq!(Mode::of(&Settings::default()), Some(Mode::Play));
    for (first, second) in Mode::ALL.into_iter().flat_map(|it| Mode::ALL.map(|next| (it, next))) {
        let settings = sit(first, Settings::default()).with(SHOW_EDGE.to(true));
        assert_eq!(Mode::of(&sit(second, settings)), Some(second));
    }
    let coached = sit(Mode::Coached, Settings::default());
    assert_eq!(coached.get(&COACH), Coaching::Always);
    assert_eq!(Mode::of(&coached.with(SHOW_COUNT.to(true))), None);
}

#[test]
fn a_name_that_starts_like_another_keeps_the_part_that_differs() {
    let names = [
        "Alexandra",
        "alexander",
        "Alexandre",
        "Al",
        "Александр",
        "Александра",
        "Joséphine🙂",
        "Joséphine🙃",
    ];
    let people = names.map(|it| Avatar::person(Message::Plain(it.into()), Portrait::default()));
    let cast = tell_apart(people.into());
    let kept: Vec<&str> =
        names.iter().zip(cast).map(|(name, it)| &name[it.shared_start..]).collect();
    assert_eq!(kept, ["a", "er", "e", "Al", "р", "а", "e🙂", "e🙃"]);
}
