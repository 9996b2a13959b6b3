//! A result, written large on the felt between the dealer's cards and the player's.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::table::headline::Feat;
use baize_app::blackjack::table::narration::payout_name;
use baize_app::blackjack::table::seats::Controller;
use baize_app::blackjack::table::view::View;

use super::hands::by_sign;
use crate::prelude::*;
use crate::shared::widgets::portrait;

/// It is hidden from screen readers, since the log has already said all of it.
pub fn view(table: &View) -> Html {
    let Some(headline) = &table.headline else { return Html::default() };
    let (ribbon, extra) = match headline.feat {
        None => (None, 0),
        Some(Feat::DoubleOrSplit) => (None, 1),
        Some(Feat::Blackjack) => (Some("ribbon"), 2),
        Some(Feat::RareHand) => (Some("ribbon rare"), 4),
    };
    let grandeur = headline.size + extra;
    let sparks = 4 * grandeur.min(5);
    let spark_style =
        |spark| format!("--turn: {}deg; --reach: {}", spark * 360 / sparks + 7, spark * 3 % 5);
    let class = classes!(
        "headline",
        by_sign(headline.net, ["lost", "pushed", "won"]),
        (grandeur > 2).then_some("grand"),
        headline.is_fresh.then_some("fresh"),
    );
    html! {
        <div {class} style={format!("--size: {}", grandeur.min(4))} aria-hidden="true">
            <p>
                if table.seats.iter().any(|seat| seat.controller == Controller::Friend) {
                    {portrait::name(&table.seats[table.open_seat].avatar)}
                }
                <strong class={ribbon}>{headline.title.text()}</strong>
                if headline.net != Chips::ZERO {
                    <b>{amount::signed_chips(headline.net).text()}</b>
                }
                if headline.is_new_best {
                    <em>{t!("result-best")}</em>
                }
            </p>
            if let Some(bonus) = headline.bonus {
                <span class="tag side-line">{t!("result-bonus-pays", odds = payout_name(bonus))}</span>
            }
            if let Some(side_bet) = &headline.side_bet {
                <span class="tag side-line">{side_bet.text()}</span>
            }
            if headline.is_fresh && grandeur > 1 {
                <div class="sparks">
                    for spark in 0..sparks {
                        <div class="spark" style={spark_style(spark)} />
                    }
                </div>
            }
        </div>
    }
}
