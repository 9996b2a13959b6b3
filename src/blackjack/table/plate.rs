//! A seat's plate: who sits there, and how their round stands.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;

use super::TableHandle;
use super::hands::by_sign;
use crate::prelude::*;
use crate::shared::widgets::{picture, portrait};

/// `is_roomy` leaves room for a bankroll, and shows the totals on the cards instead.
pub fn view(table: &TableHandle, number: usize, is_roomy: bool) -> Html {
    let seat = &table.seats[number];
    let totals = seat.hands().iter().map(|hand| hand.total().best()).filter(|&total| total > 0);
    let totals: Vec<String> = totals.map(|total| total.to_string()).collect();
    let class = ["totals", "totals several", "totals several many"][totals.len().clamp(1, 3) - 1];

    // The round's stake stands beside its result, until the player chooses another bet.
    let bet = seat.next_bet.amount;
    let played = seat.played.as_ref();
    let staked = played.filter(|played| table.betting.is_none() || played.bet.amount == bet);
    let stake = staked.map_or(bet, |played| played.stake());
    let insurance = staked.map_or(Chips::ZERO, |played| played.insurance);
    let face = html! {
        <>
            {portrait::avatar_badge(&seat.avatar, table.reaction(number))}{" "}
            {portrait::name(&seat.avatar)}{" "}
            if !is_roomy && !totals.is_empty() {
                {figure(Some(class), t!("seat-total"), totals.join("·\u{200b}"))}
            }
            {" "}
            <span class="figures-line">
                <span class="at-stake">
                    {figure(None, t!("seat-stake"), amount::chips(stake).text())}
                    if insurance > Chips::ZERO {
                        {picture("shield", "0 0 24 24", "icon-shield")}
                        <span class="visually-hidden">{t!("insurance-result", net = insurance)}</span>
                    }
                </span>
                {" "}
                if let Some(net) = played.and_then(|played| played.net()) {
                    <b class={by_sign(net, ["net lost", "net pushed", "net won"])}>
                        {amount::signed_chips(net).text()}
                    </b>
                }
            </span>
            {" "}
            if is_roomy && !seat.avatar.is_computer {
                {figure(Some("holds"), t!("bankroll"), amount::chips(seat.bankroll).text())}
            }
            {" "}
        </>
    };
    button(String::new(), table.opens(number))
        .face(face)
        .class(if seat.turn.is_some() { "plate due" } else { "plate" })
        .pressed(number == table.open_seat)
        .view()
}

/// A figure whose name only a screen reader needs.
fn figure(class: Option<&'static str>, name: String, figure: String) -> Html {
    html! { <span {class}><span class="visually-hidden">{name}</span>{" "}{figure}</span> }
}
