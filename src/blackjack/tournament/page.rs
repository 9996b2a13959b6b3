//! `#/blackjack/party`: who plays, and then their game.

use baize::blackjack::{Bankroll, Rules};
use baize_app::blackjack::house_rules::rules_name;
use baize_app::blackjack::tournament::format::{MOST_GUESTS, Terms};
use baize_app::blackjack::tournament::model::{LENGTHS, Tournament, USUAL_LENGTH};

use super::table::TournamentTable;
use crate::blackjack::casino::help;
use crate::prelude::*;
use crate::shared::platform::device;
use crate::shared::social::party::{Setup, number, use_party};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub emblem: Html,
}

#[component]
pub fn PartyPage(Props { emblem }: &Props) -> Html {
    let shell = use_shell();
    let party = use_party::<Tournament>(MOST_GUESTS, |game| &game.terms.guests);
    let last = party.last_game();
    let rounds = use_local_state(|| last.map_or(USUAL_LENGTH, |game| game.terms.rounds));
    let rules = use_local_state(|| last.map(|game| game.terms.rules).unwrap_or_default());
    let playing = party.playing();
    let help_rules = playing.as_ref().map_or(*rules, |game| game.terms.rules);

    let form = || {
        // A party game has its own bankrolls, and so no limits.
        let presets: Vec<Rules> = Rules::named().map(|(_, rules)| rules.without_limits()).collect();
        let name = |rules| rules_name(rules).text();
        let setup = Setup {
            title: t!("party-title", game = "blackjack"),
            about: t!("party-about", chips = Bankroll::START.chips()),
            emblem: emblem.clone(),
            options: html! {
                <>
                    {number("rounds", t!("rounds"), &LENGTHS, *rounds, &rounds.setter())}
                    {form::choice(t!("rules"), &presets, name, *rules, rules.setter())}
                </>
            },
            ends_a_game: last.is_some_and(|game| !game.is_over()),
        };
        let terms = Terms { guests: Vec::new(), rounds: *rounds, rules: *rules };
        party.form(setup, move |guests| {
            Tournament::new(Terms { guests, ..terms }, device::entropy())
        })
    };
    html! {
        <>
            if let Some(game) = playing {
                <TournamentTable {game} change={party.change_players()} />
            } else {
                {form()}
            }
            if shell.panel == Some(Panel::Help) {
                {help::taught(&shell, &help_rules, t!("help-party", chips = Bankroll::START.chips()), t!("help-enter-key"))}
            }
        </>
    }
}
