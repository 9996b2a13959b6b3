//! Hands of cards, with their totals and results.

use baize::blackjack::{Chips, Outcome, Spot};
use baize_app::blackjack::amount;
use baize_app::blackjack::casino::telling::hand_name;
use baize_app::blackjack::table::narration::outcome_name;
use baize_app::blackjack::table::scene::{HandScene, Scene};
use yew::prelude::*;

use crate::shared::text::Translate;
use crate::shared::widgets::card::CardView;
use crate::shared::widgets::{Together, group, maybe, styled, text, wrap};

pub fn card_id(round: u32, number: usize) -> String {
    format!("{round}-{number}")
}

/// How a hand stands in the round, which decides how it is drawn.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// It may still take a card, so a soft total shows both ways.
    open: bool,
    /// It is the one in play among several.
    marked: bool,
    /// It is one of a split, and another is in play.
    waiting: bool,
    is_split: bool,
}

pub fn dealer(scene: &Scene, round: u32) -> Html {
    row([(&scene.dealer, t!("dealer"), Standing::default())].into(), round)
}

/// The row is empty for a place with no seat in the round.
pub fn of_seat(scene: &Scene, seat: Option<usize>, round: u32) -> Html {
    let Some(seat) = seat else { return row(Vec::new(), round) };
    let held = &scene.seats[seat].hands;
    let (is_split, dealing) =
        (held.len() > 1, scene.dealer.cards.iter().flat_map(|it| it.card).count() < 2);
    let described = held.iter().enumerate().map(|(number, hand)| {
        let spot = Spot { seat, hand: number };
        let in_play = scene.turn.map(|turn| turn == spot);
        let standing = Standing {
            open: hand.result.is_none() && !hand.is_doubled() && in_play.unwrap_or(dealing),
            marked: (is_split || scene.seats.len() > 1) && in_play == Some(true),
            waiting: in_play == Some(false) && scene.turn.is_some_and(|turn| turn.seat == seat),
            is_split,
        };
        (hand, hand_name(scene, spot).text(), standing)
    });
    row(described.collect(), round)
}

/// It tells the styles how much must fit, in tenths, so that they size the cards.
fn row(hands: Vec<(&HandScene, String, Standing)>, round: u32) -> Html {
    let (mut widths, mut overlaps) = (0, 0);
    for (hand, _, standing) in &hands {
        let size = if standing.waiting { 7 } else { 10 };
        widths += size + if hand.is_doubled() { size / 3 } else { 0 };
        overlaps += size * (hand.cards.len().max(2) - 1);
    }
    let style = format!(
        "--hands: calc({} / 10); --overlaps: calc({} / 10)",
        widths.max(10),
        overlaps.max(10)
    );
    let class = ["row", "row split", "row split tight"][hands.len().clamp(1, 3) - 1];
    let views = hands.into_iter().map(|(held, name, standing)| hand(held, name, standing, round));
    wrap("div", "hands", styled(class, style, views.together()))
}

fn hand(hand: &HandScene, name: String, standing: Standing, round: u32) -> Html {
    let cards = hand.cards.iter().enumerate().map(|(depth, laid)| {
        CardView {
            id: Some(card_id(round, laid.number)),
            from: Some(".shoe .mouth"),
            class: classes!((hand.doubled_on == Some(depth)).then_some("crosswise")),
            ..CardView::of(laid.card)
        }
        .view()
    });
    let total = hand.total();
    let badge = match total.best() {
        0 => None,
        best if total.is_soft() && best < 21 && standing.open => {
            Some(format!("{} / {best}", total.hard()))
        }
        best => Some(best.to_string()),
    };
    let badge_class = if total.is_bust() { "total bust" } else { "total" };
    let class = classes!(
        "hand",
        standing.marked.then_some("in-play"),
        standing.waiting.then_some("waiting"),
        hand.cards.iter().any(|laid| laid.card.is_none()).then_some("tucked")
    );
    let stake = standing.is_split.then(|| text("p", "tag", amount::chips(hand.stake).text()));
    html! {
        <div {class} role="group" aria-label={name}>
            <div class="fan">{cards.together()}</div>
            {maybe(badge.map(|badge| text("span", badge_class, badge)))}
            {maybe(hand.result.map(|(outcome, net)| result(outcome, net)).or(stake))}
        </div>
    }
}

fn result(outcome: Outcome, net: Chips) -> Html {
    let class = by_sign(net, ["tag result lost", "tag result pushed", "tag result won"]);
    let name = text("strong", "", outcome_name(outcome).text());
    group("p", class, [name, " ".into(), text("span", "", amount::signed_chips(net).text())])
}

/// The first for a loss, the second for neither, the third for a win.
pub fn by_sign(net: Chips, classes: [&'static str; 3]) -> &'static str {
    classes[(net.hundredths().signum() + 1) as usize]
}
