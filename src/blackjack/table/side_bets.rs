//! The side bets' spots, beside a betting circle.

use baize::blackjack::{Chips, SideBet};
use baize_app::blackjack::amount::{chips, signed_chips};
use baize_app::blackjack::table::betting::Action;
use baize_app::blackjack::table::side_bets::side_name;

use super::TableHandle;
use super::circle::stake_and_winnings;
use super::hands::by_sign;
use crate::prelude::*;
use crate::shared::platform::focus;

/// The computer never takes one, but keeps their room so that the seats stay level.
pub fn view(table: &TableHandle, seat: usize) -> Html {
    html! {
        <div class="side-spots" onmousedown={focus::keep_off_buttons}>
            if table.seats[seat].controller.is_local() {
                for &side in &table.side_bets {
                    {spot(table, seat, side)}
                }
            }
        </div>
    }
}

fn spot(table: &TableHandle, number: usize, side: SideBet) -> Html {
    let seat = &table.seats[number];
    let is_betting = table.betting.is_some();
    let result = seat.played.as_ref().and_then(|played| played.sides[side as usize]);
    let staked = seat.played.as_ref().map_or(Chips::ZERO, |played| played.bet.side(side));
    let paying = result.filter(|result| table.is_fresh(result.settled_after));
    let stake = match result {
        _ if paying.is_some() => staked,
        _ if is_betting => seat.next_bet.side(side),
        Some(_) => Chips::ZERO,
        None => staked,
    };
    // A result stays until the player chooses another stake.
    let result = if is_betting && stake != staked { None } else { result };
    let face = html! {
        <>
            <span aria-hidden="true">
                <span class="side-mark">{t!("side-mark", side = side.name())}</span>
                if stake > Chips::ZERO {
                    {stake_and_winnings(stake, paying.map(|result| result.net))}
                }
                if let Some(result) = result {
                    <span class={by_sign(result.net, ["tag lost", "tag", "tag won"])}>
                        {signed_chips(result.net).text()}
                    </span>
                } else if stake > Chips::ZERO {
                    <span class="tag">{chips(stake).text()}</span>
                }
            </span>
            <span class="visually-hidden">{t!("side-spot", side = side_name(side), stake = stake)}</span>
        </>
    };
    let open_pay_table = table.bets(Action::OpenSideBet(Some(side)));
    let spot = button(String::new(), table.opens(number)).then(&open_pay_table);
    spot.class("side-spot").face(face).view()
}
