//! The side bets on the felt: the open seat's spots, and each seat's sum beside its bet.

use baize::blackjack::{Chips, SideBet};
use baize_app::blackjack::amount::{chips, signed_chips};
use baize_app::blackjack::table::betting::Action;
use baize_app::blackjack::table::side_bets::side_name;

use super::TableHandle;
use super::circle::stake_and_winnings;
use super::hands::by_sign;
use crate::prelude::*;
use crate::shared::platform::focus;

/// Until one is on the felt, a single spot leads to them all.
pub fn view(table: &TableHandle, seat: usize) -> Html {
    let is_offered = table.betting.as_ref().is_some_and(|form| form.offers_side_bets);
    let all = button(t!("side-bets"), table.bets(Action::OpenSideBet(Some(SideBet::ALL[0]))));
    html! {
        <div class="side-spots" onmousedown={focus::keep_off_buttons}>
            for &side in &table.side_bets {
                {spot(table, seat, side)}
            }
            if is_offered && table.side_bets.is_empty() {
                {all.class("side-offer").view()}
            }
        </div>
    }
}

/// What a seat's side bets have won, or else what is staked on them.
pub fn sum(table: &TableHandle, number: usize) -> Html {
    let seat = &table.seats[number];
    let played = seat.played.as_ref();
    let bet = played.filter(|_| table.betting.is_none()).map_or(seat.next_bet, |it| it.bet);
    let stake = bet.total() - bet.amount;
    let results = played.filter(|it| it.bet.sides == bet.sides).into_iter().flat_map(|it| it.sides);
    let net = results.flatten().map(|result| result.net).reduce(|sum, net| sum + net);
    let class =
        by_sign(net.unwrap_or_default(), ["tag side-sum lost", "tag side-sum", "tag side-sum won"]);
    let only = SideBet::ALL.iter().find(|&&side| bet.side(side) == stake);
    let mark = only.map(|side| t!("side-mark", side = side.name()));
    html! {
        if stake > Chips::ZERO {
            <span {class} data-mark={mark}>
                <span class="visually-hidden">{" "}{t!("side-bets")}{" "}</span>
                {net.map_or_else(|| chips(stake), signed_chips).text()}
            </span>
        }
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
