//! `#/dobon/party`: two to six people on one device.

use baize::dobon::{Level, Match, Rules};
use baize_app::dobon::area::DobonArea;
use baize_app::dobon::narration::level_name;
use baize_app::dobon::{Dobon, MAX_PLAYERS, Session};

use super::house_rules::draft_of;
use super::kind::MatchKind;
use super::page::Table;
use super::{help, rule_fields};
use crate::prelude::*;
use crate::shared::platform::device;
use crate::shared::social::party::{Setup, number, use_party};
use crate::shared::widgets::keeping::use_keeping;

#[component]
pub fn PartyPage() -> Html {
    let shell = use_shell();
    let party = use_party::<Dobon>(MAX_PLAYERS, |game| game.seats().guests().to_vec());
    let last = party.last_game().filter(|game| game.seats().is_shared());
    let first_rules = Rules { rounds: 4, ..Rules::default() };
    let draft =
        use_local_state(|| draft_of(last.map_or(first_rules, |game| game.session.rules()), ""));
    use_keeping(&draft.keeping);
    let chosen_level =
        use_local_state(|| last.map_or(Level::Normal, |game| game.session.chosen_level()));
    if let Some(game) = party.playing() {
        let kind = MatchKind::Party { change_players: party.change_players() };
        return html! { <Table {game} {kind} /> };
    }

    let people = party.guest_count();
    let checked = draft.checked();
    let rules = Rules {
        players: draft.rules.players.max(people),
        ..checked.clone().unwrap_or(draft.rules)
    };
    let level = *chosen_level;
    let rivals: Vec<u8> = (0..=MAX_PLAYERS - people).collect();
    let set_rivals = draft.edit(move |draft, rivals: u8| draft.rules.players = people + rivals);
    let set_rounds = draft.edit(|draft, rounds| draft.rules.rounds = rounds);
    let name = |level| level_name(level).text();
    let options = html! {
        <>
            {number("rounds", t!("rounds"), &[1, 4, 8, 16], rules.rounds, &set_rounds)}
            if people < MAX_PLAYERS {
                {number("rivals", t!("dobon-computers"), &rivals, rules.players - people, &set_rivals)}
            }
            if rules.players > people {
                {form::choice(t!("dobon-rivals"), Level::ALL, name, level, chosen_level.setter())}
            }
            <details class="more">
                <summary>{t!("rules")}</summary>
                {rule_fields::sets(&draft)}
                {rule_fields::manual_calling(&draft, &shell.settings)}
                {rule_fields::folds(&draft, false)}
            </details>
        </>
    };
    let setup = Setup {
        title: t!("party-title", game = "dobon"),
        about: t!("dobon-party-about"),
        emblem: DobonArea::emblem(),
        options,
        fault: checked.err().map(|fault| fault.text()),
        ends_a_game: party.last_game().is_some_and(|game| game.session.is_under_way()),
    };
    let new_game = move |guests| {
        Dobon::dealing(Session::new(Match::new(rules, device::entropy()), level, guests))
    };
    html! {
        <>
            {party.form(setup, new_game)}
            if shell.panel == Some(Panel::Help) { {help::view(&shell, &rules, true)} }
        </>
    }
}
