//! Where the seats lie: around the curve of a roomy table, or one large under tiles for all.

use super::{TableHandle, circle, hands, plate, side_bets};
use crate::prelude::*;

/// The most tiles in a row on an upright phone.
const ACROSS: usize = 4;

pub fn view(table: &TableHandle, is_roomy: bool) -> Html {
    let seats = table.taken();
    if is_roomy && seats.len() > 1 {
        return arc(table, &seats);
    }
    html! {
        <>
            if seats.len() > 1 {
                {tiles(table, &seats)}
            }
            <div class="seat stage">{cards_and_chips(table, table.open_seat)}</div>
        </>
    }
}

fn arc(table: &TableHandle, seats: &[usize]) -> Html {
    let style = |order: usize, seat: usize| {
        // How far from the middle, from -10 to 10; and its share of the width.
        let aside = (2 * order as i32 + 1 - seats.len() as i32) * 10 / 6;
        let share = table.seats[seat].hands().len().max(1);
        format!("--aside: {aside}; --share: {share}")
    };
    html! {
        <div class="seats" style={format!("--seats: {}", seats.len())}>
            for (order, &seat) in seats.iter().enumerate() {
                <div class="seat" style={style(order, seat)}>
                    {cards_and_chips(table, seat)}
                    {plate::view(table, seat, true)}
                </div>
            }
        </div>
    }
}

fn tiles(table: &TableHandle, seats: &[usize]) -> Html {
    let count = seats.len();
    let across = count.div_ceil(count.div_ceil(ACROSS));
    let class = if across == count { "tiles one-row" } else { "tiles" };
    html! {
        <div {class} style={format!("--seats: {count}; --across: {across}")}>
            for &seat in seats {
                <div class={classes!("seat-tile", table.seats[seat].is_yours().then_some("own"))}>
                    {plate::view(table, seat, false)}
                    if seat != table.open_seat {
                        {hands::of_seat(table, seat)}
                    }
                </div>
            }
        </div>
    }
}

fn cards_and_chips(table: &TableHandle, seat: usize) -> Html {
    html! {
        <>
            {hands::of_seat(table, seat)}
            {circle::view(table, seat)}
            if !table.side_bets.is_empty() {
                {side_bets::view(table, seat)}
            }
        </>
    }
}
