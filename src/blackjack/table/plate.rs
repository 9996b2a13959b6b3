//! A seat's plate: who sits there, with their chips and their rank.

use baize_app::blackjack::amount;
use baize_app::blackjack::table::seats::Controller;

use super::TableHandle;
use crate::prelude::*;
use crate::shared::widgets::portrait;

pub fn view(table: &TableHandle, number: usize) -> Html {
    let seat = &table.seats[number];
    let standing = seat.standing;
    let class = if standing.is_out {
        "plate out"
    } else if seat.turn.is_some() || standing.is_to_bet {
        "plate due"
    } else {
        "plate"
    };
    let face = html! {
        <>
            {portrait::avatar_badge(&seat.avatar, table.reaction(number))}{" "}
            {portrait::name(&seat.avatar)}{" "}
            if seat.controller != Controller::Computer {
                {figure("holds", t!("bankroll"), amount::chips(seat.bankroll).text())}
            }
            if let Some(rank) = standing.rank {
                {figure(if rank == 1 { "place first" } else { "place" }, t!("seat-rank"), rank.to_string())}
            }
            if standing.has_button {
                {figure("first-to-bet", t!("seat-button"), String::new())}
            }
            if standing.is_in_danger {
                {figure("in-danger", t!("seat-in-danger"), String::new())}
            }
        </>
    };
    button(String::new(), table.opens(number))
        .face(face)
        .class(class)
        .pressed(number == table.open_seat)
        .view()
}

/// A figure whose name only a screen reader needs.
fn figure(class: &'static str, name: String, figure: String) -> Html {
    html! { <span {class}><span class="visually-hidden">{" "}{name}{" "}</span>{figure}</span> }
}
