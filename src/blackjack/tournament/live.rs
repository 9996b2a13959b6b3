//! `#/blackjack/live`: a tournament among friends on their own devices.

use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::house_rules::rules_name;
use baize_app::blackjack::tournament::live::BlackjackLiveArea;
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::blackjack::tournament::terms::{MOST_PLAYERS, PartyOptions};
use baize_app::shared::live::Destination;

use super::finale::Choices;
use super::table::TournamentTable;
use super::{help, party, standings};
use crate::prelude::*;
use crate::shared::live::{LiveControls, LivePage, LiveView};

impl Screen for BlackjackLiveArea {
    fn view(destination: Destination) -> Html {
        html! { <LivePage<Tournament> {destination} /> }
    }
}

impl LiveView for Tournament {
    const NAME: &str = "blackjack";

    fn emblem() -> Html {
        BlackjackArea::emblem()
    }

    fn options(options: &PartyOptions, people: usize, set: Callback<PartyOptions>) -> Html {
        party::fields(*options, MOST_PLAYERS - people as u8, &set)
    }

    fn brief(options: &PartyOptions, people: usize) -> String {
        let format = help::format_in_brief(&options.format(people));
        format!("{format} {}", t!("live-rules", rules = rules_name(options.rules)))
    }

    fn table(game: Handle<Self>, live: LiveControls) -> Html {
        let choices =
            Choices { stop: None, stars: None, leave: Callback::noop(), live: Some(live) };
        html! { <TournamentTable {game} {choices} /> }
    }

    fn standings(&self, settings: &Settings) -> Html {
        standings::table(self, settings)
    }
}
