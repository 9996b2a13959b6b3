//! `#/rouge-et-noir`: the saved game, or the deal in the address.

use baize_app::rouge_et_noir::{DealLink, Solitaire};

use super::link::use_link;
use super::table::{self, GameKind};
use crate::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Option<DealLink>,
}

#[component]
pub fn SolitairePage(Props { link }: &Props) -> Html {
    let game = use_saved::<Solitaire>();
    let question = use_link(*link, &game);
    table::view(game, GameKind::Own, question)
}
