//! A seat's plate: who sits there, with their chips and their rank.

use baize_app::blackjack::amount;

use super::TableHandle;
use crate::prelude::*;
use crate::shared::widgets::portrait;

pub fn view(table: &TableHandle, number: usize) -> Html {
    let seat = &table.seats[number];
    let face = html! {
        <>
            {portrait::avatar_badge(&seat.avatar, table.reaction(number))}{" "}
            {portrait::name(&seat.avatar)}{" "}
            if !seat.avatar.is_computer {
                {figure("holds", t!("bankroll"), amount::chips(seat.bankroll).text())}
            }
            if let Some(rank) = seat.rank {
                {figure(if rank == 1 { "place first" } else { "place" }, t!("seat-rank"), rank.to_string())}
            }
        </>
    };
    button(String::new(), table.opens(number))
        .face(face)
        .class(if seat.turn.is_some() { "plate due" } else { "plate" })
        .pressed(number == table.open_seat)
        .view()
}

/// A figure whose name only a screen reader needs.
fn figure(class: &'static str, name: String, figure: String) -> Html {
    html! { <span {class}><span class="visually-hidden">{" "}{name}{" "}</span>{figure}</span> }
}
