//! The workshop's place in the shell.

use baize_app::blackjack::counting::lab::area::{Destination, WorkshopArea};
use yew::prelude::*;

use super::indices::IndicesPage;
use super::page::LabPage;
use crate::shared::shell::screen::Screen;

impl Screen for WorkshopArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Indices(rules, system) => html! { <IndicesPage {rules} {system} /> },
            Destination::Lab(shared) => html! { <LabPage {shared} /> },
        }
    }
}
