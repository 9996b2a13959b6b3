//! A result, written large on the felt between the dealer's cards and the player's.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;
use baize_app::blackjack::casino::moment::Moment;
use baize_app::shared::avatar::Avatar;
use yew::prelude::*;

use super::hands::by_sign;
use crate::shared::text::Translate;
use crate::shared::widgets::{group, maybe, portrait, styled, text};

/// `whose` is for a table with several people. The log has already said all of it.
pub fn view(moment: Moment, whose: Option<&Avatar>) -> Html {
    let Moment { title, net, size, is_feat, side, is_new_best, is_fresh } = moment;
    let grandeur = size + 2 * usize::from(is_feat) + 2 * usize::from(is_new_best);
    let words = [
        whose.map(portrait::name),
        Some(text("strong", "", title.text())),
        (net != Chips::ZERO).then(|| text("b", "", amount::signed_chips(net).text())),
        is_new_best.then(|| text("em", "", t!("moment-best"))),
    ];
    let class = classes!(
        "headline",
        by_sign(net, ["lost", "pushed", "won"]),
        (grandeur > 2).then_some("grand"),
        is_fresh.then_some("fresh"),
    );
    html! {
        <div {class} style={format!("--size: {}", grandeur.min(4))} aria-hidden="true">
            {group("p", "", words.into_iter().flatten())}
            {maybe(side.map(|it| text("span", "tag side-line", it.text())))}
            {maybe((is_fresh && grandeur > 1).then(|| sparks(4 * grandeur.min(5))))}
        </div>
    }
}

/// Glints thrown out all round.
fn sparks(count: usize) -> Html {
    let sparks = (0..count).map(|spark| {
        let style = format!("--turn: {}deg; --reach: {}", spark * 360 / count + 7, spark * 3 % 5);
        styled("spark", style, Html::default())
    });
    group("div", "sparks", sparks)
}
