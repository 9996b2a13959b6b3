//! The place of tournaments in the shell.

use baize_app::blackjack::tournament::area::{Destination, TournamentArea};

use super::circuit::CircuitPage;
use super::party::PartyPage;
use crate::prelude::*;

impl Screen for TournamentArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Circuit(event) => html! { <CircuitPage {event} /> },
            Destination::Practice(event, seed) => html! { <CircuitPage {event} {seed} /> },
            Destination::Party => html! { <PartyPage /> },
        }
    }
}
