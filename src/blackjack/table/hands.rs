//! Hands of cards, with their totals and results.

use baize::blackjack::{Chips, Outcome};
use baize_app::blackjack::amount;
use baize_app::blackjack::table::narration::{hand_name, outcome_name};
use baize_app::blackjack::table::scene::{DealtCard, HandScene};
use baize_app::blackjack::table::view::View;

use crate::prelude::*;

pub(super) fn card_id(deal: u32, number: usize) -> String {
    format!("{deal}-{number}")
}

/// How a hand is drawn.
#[derive(Default)]
struct Look {
    name: String,
    /// It may still take a card, so a soft total shows both ways.
    is_open: bool,
    /// It is the one in play among several.
    is_marked: bool,
    /// It is one of a split, and another is in play.
    is_waiting: bool,
    /// It is a blackjack, which gets no turn and is paid with the others.
    is_natural: bool,
    /// What it is played for is not to be shown.
    is_secret: bool,
    /// It is the dealer's 22, where that is no bust.
    pushes: bool,
    hides_total: bool,
}

pub(super) fn of_dealer(table: &View) -> Html {
    let pushes = table.rules.pushes_all(table.dealer.total());
    let mut played = table.seats.iter().flat_map(|seat| seat.hands());
    let hides_total = table.hides_totals && played.any(|hand| hand.result.is_none());
    let look = Look { name: t!("dealer"), pushes, hides_total, ..Look::default() };
    row(&[(&table.dealer, look)], table.deal)
}

/// The row is empty for a seat that has no part in the round.
pub(super) fn of_seat(table: &View, seat: usize) -> Html {
    let seat = &table.seats[seat];
    let is_among_several = seat.hands().len() > 1 || table.seats_in_play() > 1;
    let is_dealing = table.seats.iter().all(|seat| seat.turn.is_none())
        && table.dealer.cards.iter().filter_map(|dealt| dealt.card).count() < 2;
    let hands = seat.hands().iter().enumerate().map(|(number, hand)| {
        let is_in_play = seat.turn == Some(number);
        let look = Look {
            name: hand_name(seat.first_hand + number).text(),
            is_open: hand.result.is_none() && !hand.is_doubled() && (is_in_play || is_dealing),
            is_marked: is_among_several && is_in_play,
            is_waiting: seat.turn.is_some() && !is_in_play,
            is_natural: seat.hands().len() == 1 && hand.is_two_card_21() && is_among_several,
            is_secret: seat.is_secret,
            pushes: false,
            hides_total: table.hides_totals && hand.result.is_none(),
        };
        (hand, look)
    });
    row(&hands.collect::<Vec<_>>(), table.deal)
}

/// It tells the styles how much must fit, in tenths, so that they size the cards.
fn row(hands: &[(&HandScene, Look)], deal: u32) -> Html {
    let mut widths = 0;
    let mut overlaps = 0;
    for (hand, look) in hands {
        let size = if look.is_waiting { 7 } else { 10 };
        widths += size + if hand.is_doubled() { size / 3 } else { 0 };
        overlaps += size * (hand.cards.len().max(2) - 1);
    }
    let style = format!(
        "--hands: calc({} / 10); --overlaps: calc({} / 10); --count: {}; --most: {}",
        widths.max(10),
        overlaps.max(10),
        hands.len().max(1),
        hands.iter().map(|(hand, _)| hand.cards.len()).fold(2, usize::max),
    );
    let class = ["row", "row split", "row split tight"][hands.len().clamp(1, 3) - 1];
    html! {
        <div class="hands">
            <div {class} {style}>
                for (held, look) in hands {
                    {hand(held, look, hands.len() > 1, deal)}
                }
            </div>
        </div>
    }
}

fn hand(hand: &HandScene, look: &Look, is_split: bool, deal: u32) -> Html {
    let card = |depth, dealt: &DealtCard| CardView {
        id: Some(card_id(deal, dealt.number)),
        from: Some(".shoe .mouth"),
        class: classes!((hand.doubled_on == Some(depth)).then_some("crosswise")),
        ..CardView::of(dealt.card)
    };
    let total = hand.total();
    let badge = match total.best() {
        best if total.is_soft() && best < 21 && look.is_open => {
            format!("{} / {best}", total.hard())
        }
        best => best.to_string(),
    };
    let class = classes!(
        "hand",
        look.is_marked.then_some("in-play"),
        look.is_waiting.then_some("waiting"),
        hand.cards.iter().any(|dealt| dealt.card.is_none()).then_some("tucked")
    );
    html! {
        <div {class} role="group" aria-label={look.name.clone()}>
            <div class="fan">
                for (depth, dealt) in hand.cards.iter().enumerate() {
                    // Yew matches a list with no keys from its end, which would redraw every card.
                    <key={depth}>{card(depth, dealt).view()}</>
                }
            </div>
            if total.best() > 0 && (!look.hides_total || total.is_bust()) {
                <span class={if total.is_bust() && !look.pushes { "total bust" } else { "total" }}>{badge}</span>
            }
            if let (Some((outcome, net)), false) = (hand.result, look.is_secret) {
                <p class={by_sign(net, ["tag result lost", "tag result pushed", "tag result won"])}>
                    <strong>{outcome_name(outcome).text()}</strong>
                    {" "}
                    <span>{amount::signed_chips(net).text()}</span>
                </p>
            } else if look.is_natural {
                <p class="tag natural">{outcome_name(Outcome::Natural).text()}</p>
            } else if (is_split || hand.tokens > 0) && !look.is_secret {
                {stake_tag(hand)}
            }
        </div>
    }
}

/// What it is played for.
fn stake_tag(hand: &HandScene) -> Html {
    html! {
        <p class="tag">
            if hand.stake > Chips::ZERO {
                {amount::chips(hand.stake).text()}
            }
            for _ in 0..hand.tokens {
                <span class="token" role="img" aria-label={t!("token")} />
            }
        </p>
    }
}

/// The first for a loss, the second for neither, the third for a win.
pub fn by_sign(net: Chips, classes: [&'static str; 3]) -> &'static str {
    classes[(net.hundredths().signum() + 1) as usize]
}
