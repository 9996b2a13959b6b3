//! Where the seats lie: one in the middle, or several around the table's curve.

use baize_app::blackjack::table::betting::Action;

use super::{TableHandle, circle, hands, plate, side_bets};
use crate::prelude::*;

/// The most seats that a phone shows side by side at one width.
const FEW: usize = 3;

pub fn view(table: &TableHandle) -> Html {
    let places = table.places();
    if table.is_crowded() {
        return arc(table, &places);
    }
    let seat = places.iter().find_map(|&seat| seat).unwrap_or(table.open_seat);
    let flanks = if table.betting.is_some() && table.circles.is_some() { &[0, 2][..] } else { &[] };
    html! {
        <div class="seat stage open">
            {hands::of_seat(table, seat)}
            <div class="circles">
                {circle::view(table, seat)}
                for &place in flanks {
                    {empty_circle(table, place)}
                }
            </div>
            {side_bets::view(table, seat)}
        </div>
    }
}

fn arc(table: &TableHandle, places: &[Option<usize>]) -> Html {
    let count = places.len();
    let class = classes!(
        "seats",
        table.circles.is_none().then_some("company"),
        (count > FEW).then_some("many"),
        (table.seats_in_play() > 0).then_some("dealt"),
    );
    html! {
        <div {class} style={format!("--seats: {count}")}>
            for (place, &seat) in places.iter().enumerate() {
                {in_arc(table, place, count, seat)}
            }
        </div>
    }
}

fn in_arc(table: &TableHandle, place: usize, count: usize, seat: Option<usize>) -> Html {
    // From -10 at the table's left end to 10 at its right. Two seats stay near the middle.
    let aside = (2 * place as i32 + 1 - count as i32) * 10 / (count as i32 - 1).max(2);
    let splits = seat.map_or(0, |seat| table.seats[seat].hands().len().saturating_sub(1));
    let class = classes!(
        "seat",
        (seat == Some(table.open_seat)).then_some("open"),
        seat.is_some_and(|seat| table.seats[seat].is_yours()).then_some("own"),
    );
    html! {
        <div {class} style={format!("--aside: {aside}; --splits: {splits}")}>
            if let Some(seat) = seat {
                {hands::of_seat(table, seat)}
                {circle::view(table, seat)}
                if table.circles.is_none() {
                    {plate::view(table, seat)}
                }
                if seat == table.person_on_show() {
                    {side_bets::view(table, seat)}
                }
            } else if table.betting.is_some() {
                {empty_circle(table, place)}
            } else {
                <div class="empty-circle" />
            }
        </div>
    }
}

fn empty_circle(table: &TableHandle, place: usize) -> Html {
    let add = button(t!("add-hand", circle = place), table.bets(Action::AddHand(place)));
    add.class(["empty-circle left", "empty-circle", "empty-circle right"][place])
        .face(Html::default())
        .view()
}
