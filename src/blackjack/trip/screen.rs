//! The place in the shell of the trip's pages.

use baize_app::blackjack::trip::area::{CARD, REHEARSAL, TripArea};

use super::card::CardPage;
use super::planner::PlannerPage;
use super::rehearsal::RehearsalPage;
use crate::prelude::*;

impl Screen for TripArea {
    fn view((page, asked): Self::Address) -> Html {
        match page {
            REHEARSAL => html! { <RehearsalPage {asked} /> },
            CARD => html! { <CardPage {asked} /> },
            _ => html! { <PlannerPage {asked} /> },
        }
    }
}
