//! `#/blackjack/party`: who plays, and then their game.

use baize::blackjack::Rules;
use baize_app::blackjack::house::rules_name;
use baize_app::blackjack::tournament::model::{Evening, LENGTHS, PEOPLE, Terms};
use baize_app::shared::social::party::{Action, Party};
use yew::prelude::*;

use super::table::EveningTable;
use crate::blackjack::casino::help;
use crate::shared::handle::Handle;
use crate::shared::hooks::use_draft;
use crate::shared::platform::world;
use crate::shared::room::{Panel, use_room};
use crate::shared::social::roster::{self, Edit, Roster};
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::{Together, form, maybe};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub emblem: Html,
}

#[component]
pub fn PartyPage(Props { emblem }: &Props) -> Html {
    let (room, party) = (use_room(), use_saved::<Party<Evening>>());
    let is_changing = use_draft(|| false);
    let terms = use_draft(|| match &party.game {
        Some(last) => last.terms.clone(),
        None => Terms {
            guests: roster::first_guests(&room.settings, *PEOPLE.end()),
            rounds: LENGTHS[1],
            rules: Rules::default(),
        },
    });
    let playing = party.game.clone().filter(|_| !*is_changing);
    let rules = playing.as_ref().map_or(terms.rules, |it| it.terms.rules);
    let help = (room.panel == Some(Panel::Help))
        .then(|| help::taught(&room, &rules, t!("help-party"), t!("help-parlour-keys")));
    if let Some(game) = playing {
        let game = Handle { state: game, send: party.send.reform(Action::Play) };
        let change = is_changing.setter().reform(|()| true);
        return [html! { <EveningTable {game} {change} /> }, maybe(help)].together();
    }

    let (send, settle, rounds) = (party.send.clone(), is_changing.setter(), terms.rounds);
    let start = Callback::from(move |guests| {
        let evening = Evening::new(Terms { guests, rounds, rules }, world::entropy());
        send.emit(Action::Start(evening.into()));
        settle.emit(false);
    });
    // A party game has its own bankrolls, and so no limits.
    let presets: Vec<Rules> = Rules::named().map(|it| it.1.without_limits()).collect();
    let name = |rules| rules_name(rules).text();
    let options = [
        roster::number(
            "rounds",
            t!("rounds"),
            &LENGTHS,
            rounds,
            &terms.edit(|it, rounds| it.rounds = rounds),
        ),
        form::choice(t!("rules"), &presets, name, rules, terms.edit(|it, rules| it.rules = rules)),
    ];
    let back = is_changing.setter().reform(|()| false);
    let roster = Roster {
        title: t!("party-title", game = "blackjack"),
        about: t!("party-about"),
        emblem: emblem.clone(),
        people: *PEOPLE.start() as u8..=*PEOPLE.end() as u8,
        guests: &terms.guests,
        edit: terms.edit(|it, edit: Edit| edit(&mut it.guests)),
        options: options.together(),
        start,
        back: party.game.as_ref().map(|it| (back, !it.is_over())),
    };
    [roster.view(), maybe(help)].together()
}
