//! The place in the shell of the lab and the index sheet, which are one area.

use baize_app::blackjack::counting::lab::area::{Destination, LabArea};

use super::page::LabPage;
use crate::blackjack::counting::index_sheet::page::IndexSheetPage;
use crate::prelude::*;

impl Screen for LabArea {
    fn view(destination: Destination) -> Html {
        match destination {
            Destination::Indices(rules, system) => html! { <IndexSheetPage {rules} {system} /> },
            Destination::Lab(shared) => html! { <LabPage {shared} /> },
        }
    }
}
