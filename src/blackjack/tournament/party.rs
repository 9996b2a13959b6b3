//! `#/blackjack/party`: who plays, and then their tournament.

use baize::blackjack::Rules;
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::house_rules::rules_name;
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::blackjack::tournament::terms::{
    Level, MOST_PLAYERS, PARTY_LENGTHS, PartyOptions, Terms,
};

use super::finale::Choices;
use super::help;
use super::ladder::level_name;
use super::table::TournamentTable;
use crate::prelude::*;
use crate::shared::platform::device;
use crate::shared::social::party::{Setup, number, use_party};

#[component]
pub fn PartyPage() -> Html {
    let shell = use_shell();
    let party = use_party::<Tournament>(MOST_PLAYERS, |game| game.terms().guests());
    let last = party.last_game();
    let options =
        use_local_state(|| last.map(|game| game.terms().party_options()).unwrap_or_default());
    if let Some(game) = party.playing() {
        let choices =
            Choices { stop: None, stars: None, leave: party.change_players(), live: None };
        return html! { <TournamentTable {game} {choices} /> };
    }
    let chosen = *options;
    let format = chosen.format(party.guest_count().into());
    let setup = Setup {
        title: t!("party-title", game = "blackjack"),
        about: t!("party-about", chips = format.chips),
        emblem: BlackjackArea::emblem(),
        options: html! {
            <>
                {fields(chosen, MOST_PLAYERS - party.guest_count(), &options.setter())}
                <p class="quiet party-terms">{help::format_in_brief(&format)}</p>
            </>
        },
        fault: None,
        ends_a_game: last.is_some_and(|game| !game.is_over()),
    };
    html! {
        <>
            {party.form(setup, move |guests| Tournament::new(Terms::party(guests, chosen), device::entropy()))}
            if shell.panel == Some(Panel::Help) {
                {help::view(&shell, &chosen.rules, Some(format), None)}
            }
        </>
    }
}

pub fn fields(options: PartyOptions, free_seats: u8, set: &Callback<PartyOptions>) -> Html {
    let PartyOptions { rounds, rules, computers, level, eliminates } = options;
    let counts: Vec<u8> = (0..=free_seats).collect();
    // The tournament sets the limits.
    let presets: Vec<Rules> = Rules::named().map(|(_, rules)| rules.without_limits()).collect();
    let name = |rules| rules_name(rules).text();
    let set_rounds = set.reform(move |rounds| PartyOptions { rounds, ..options });
    let set_computers = set.reform(move |computers| PartyOptions { computers, ..options });
    let set_level = set.reform(move |level| PartyOptions { level, ..options });
    let set_eliminates = set.reform(move |eliminates| PartyOptions { eliminates, ..options });
    let set_rules = set.reform(move |rules| PartyOptions { rules, ..options });
    html! {
        <>
            {number("rounds", t!("rounds"), &PARTY_LENGTHS, rounds, &set_rounds)}
            if free_seats > 0 {
                {number("computers", t!("party-computers"), &counts, computers.min(free_seats), &set_computers)}
            }
            if computers.min(free_seats) > 0 {
                {form::choice(t!("party-level"), &Level::ALL, level_name, level, set_level)}
            }
            {form::switch(t!("party-eliminations"), eliminates, set_eliminates)}
            {form::choice(t!("rules"), &presets, name, rules, set_rules)}
        </>
    }
}
