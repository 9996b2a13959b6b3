//! Hands and stakes on the felt.

use baize::blackjack::{Chips, Outcome, Spot};
use yew::prelude::*;

use super::narration::{hand_name, outcome_name};
use super::scene::{HandScene, Scene, SeatScene};
use crate::ui::format;
use crate::ui::widgets::card::CardView;
use crate::ui::widgets::{chips, group, text};

pub fn card_id(round: u32, number: usize) -> String {
    format!("{round}-{number}")
}

pub fn dealer(scene: &Scene, round: u32) -> Html {
    // Once the hole card is up the dealer has no choice, so a soft total shows as one number.
    let hand = hand(&scene.dealer, t!("dealer"), round, true, Classes::new());
    hands(std::slice::from_ref(&scene.dealer), hand)
}

/// A seat's hands above its betting circle, which shows `next_bet` between rounds.
pub fn view(scene: &Scene, place: usize, round: u32, next_bet: Option<Chips>) -> Html {
    let seat = scene.seats.get(place);
    let held = seat.map_or(&[][..], |seat| &seat.hands);
    let views = held.iter().enumerate().map(|(number, held_hand)| {
        let spot = Spot { seat: place, hand: number };
        let in_play = scene.turn == Some(spot);
        let class = classes!(scene.turn.filter(|_| held.len() > 1).map(|_| if in_play {
            "in-play"
        } else {
            "waiting"
        }));
        let finished = scene
            .turn
            .map_or(scene.dealer.cards.iter().filter(|it| it.card.is_some()).count() > 1, |_| {
                !in_play
            });
        hand(held_hand, hand_name(scene, spot), round, finished, class)
    });
    group("div", "seat", [hands(held, views.collect()), circle(seat, round, next_bet)])
}

/// Tells the styles how much must fit in the row, so that they can size the cards.
fn hands(hands: &[HandScene], content: Html) -> Html {
    let overlaps: usize = hands.iter().map(|hand| hand.cards.len().max(2) - 1).sum();
    let style = format!("--hands: {}; --overlaps: {overlaps}", hands.len().max(1));
    html! { <div class="hands" {style}>{content}</div> }
}

fn hand(hand: &HandScene, name: String, round: u32, finished: bool, class: Classes) -> Html {
    let cards = hand.cards.iter().map(|laid| {
        let id = Some(card_id(round, laid.number));
        CardView { id, from: Some(".shoe .card-back"), ..CardView::of(laid.card) }.view()
    });
    let total = hand.total();
    let badge = match total.best() {
        0 => None,
        best if total.is_soft() && best < 21 && !finished && hand.result.is_none() => {
            Some(format!("{} / {best}", total.hard()))
        }
        best => Some(best.to_string()),
    };
    html! {
        <div class={classes!("hand", class)} role="group" aria-label={name}>
            <div class="fan">{for cards}</div>
            {badge.map(|badge| text("span", if total.is_bust() { "total bust" } else { "total" }, badge))}
            {hand.result.map(|(outcome, net)| result(outcome, net))}
        </div>
    }
}

fn tone(net: Chips) -> &'static str {
    match net.cmp(&Chips::ZERO) {
        std::cmp::Ordering::Greater => "won",
        std::cmp::Ordering::Equal => "pushed",
        std::cmp::Ordering::Less => "lost",
    }
}

fn result(outcome: Outcome, net: Chips) -> Html {
    let name = outcome_name(outcome);
    html! {
        <p class={classes!("result", tone(net))} style={format!("--letters: {}", name.chars().count().max(5))}>
            {text("strong", "", name)}{" "}
            if net != Chips::ZERO {
                {text("span", "", format::signed_chips(net))}
            }
        </p>
    }
}

/// A stake, which slides to the dealer or is joined by its winnings once `net` is known.
fn stake(amount: Chips, net: Option<Chips>) -> Html {
    html! {
        <span class={classes!("stake", net.map(tone))}>
            {chips::stack(amount, "")}
            {net.filter(|&net| net > Chips::ZERO).map(|net| chips::stack(net, "winnings"))}
        </span>
    }
}

fn circle(seat: Option<&SeatScene>, round: u32, next_bet: Option<Chips>) -> Html {
    let hands = seat.map_or(&[][..], |seat| &seat.hands);
    let stakes = hands.iter().map(|hand| stake(hand.stake, hand.result.map(|(_, net)| net)));
    let open = hands.iter().filter(|hand| hand.result.is_none()).map(|hand| hand.stake).sum();
    let amount = next_bet.unwrap_or(open);
    let insurance = seat.filter(|seat| seat.insurance > Chips::ZERO).map(|seat| {
        let net =
            seat.insurance_net.map_or_else(|| format::chips(seat.insurance), format::signed_chips);
        let label = text("span", "amount", t!("insurance-result", net = net));
        group("div", "insurance", [stake(seat.insurance, seat.insurance_net), label])
    });
    html! {
        <div class="circle">
            {html! { <div class="stakes" key={round}>{for stakes}</div> }}
            {next_bet.map(|bet| chips::stack(bet, if seat.is_some() { "next-bet late" } else { "next-bet" }))}
            {(amount > Chips::ZERO).then(|| text("span", "amount", format::chips(amount)))}
            {insurance}
        </div>
    }
}
