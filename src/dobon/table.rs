//! The rivals, and the piles between them.

use baize::cards::{Colour, Suit};
use baize::dobon::{Demand, Move, Rules};
use baize_app::dobon::{PlacedCard, Players, Scene, narration};
use baize_app::shared::avatar::Reaction;

use super::calling;
use crate::prelude::*;
use crate::shared::format::count;
use crate::shared::platform::intl::signed;
use crate::shared::widgets::card::{overlaps, suit};
use crate::shared::widgets::portrait::{avatar_badge, name};

/// How many of the pile's cards show.
const PILE_SHOWN: usize = 3;

pub fn card(placed: PlacedCard, scene: &Scene) -> CardView {
    let id = Some(format!("{}-{}", scene.deal, placed.id));
    CardView { id, from: Some(".draw-pile .card"), ..CardView::of(placed.card) }
}

/// A player's face, name and total, lit on their turn.
pub fn nameplate(scene: &Scene, players: &Players, seat: u8) -> Html {
    let to_move = if scene.can(Move::Call) { Some(scene.viewer) } else { scene.turn };
    let is_to_move = to_move == Some(seat);
    let reaction = match &scene.result {
        Some(result) => (result.ending.winner() == Some(seat)).then_some(Reaction::Win),
        None => is_to_move.then_some(Reaction::Turn),
    };
    let is_in_play = !scene.pile.is_empty() && !scene.is_over;
    let total = signed(scene.total(seat).into(), 0);
    html! {
        <p class="nameplate" aria-current={is_to_move.then_some("true")}>
            {avatar_badge(players.avatar(seat), reaction)}
            {name(players.avatar(seat))}{" "}
            <span class="points">{t!("dobon-points", points = total)}</span>{" "}
            if is_in_play && scene.hands[usize::from(seat)].len() == 1 {
                <span class="reach">{t!("dobon-reach")}</span>
            }
        </p>
    }
}

/// Every other seat, clockwise from the viewer's.
pub fn rivals(scene: &Scene, players: &Players) -> Html {
    let seats = scene.rules.seats();
    html! {
        <div class="rivals">
            for step in 1..seats {
                {rival(scene, players, (scene.viewer + step) % seats)}
            }
        </div>
    }
}

fn rival(scene: &Scene, players: &Players, seat: u8) -> Html {
    let hand = &scene.hands[usize::from(seat)];
    let hidden = (!scene.is_face_up(seat)).then_some("true");
    html! {
        <div class="rival" role="group" aria-label={players.name(seat).text()}>
            <div class="hand">
                <div class="fan" aria-hidden={hidden} style={overlaps(hand.len())}>
                    for &placed in hand { {card(placed, scene).view()} }
                </div>
                <div class="total" role="img" aria-label={t!("dobon-cards", count = hand.len())}>
                    {hand.len()}
                </div>
            </div>
            {nameplate(scene, players, seat)}
        </div>
    }
}

/// The stock and the discards, over what has just happened and what is wanted next.
pub fn center(scene: &Scene, players: &Players, must_hide_cards: bool, call_time: u32) -> Html {
    let top_cards = &scene.pile[scene.pile.len().saturating_sub(PILE_SHOWN)..];
    let discard = |placed: PlacedCard| {
        let class = classes!(["askew-left", "askew-right", "askew-not"][placed.id % 3]);
        CardView { class, ..card(placed, scene) }.view()
    };
    let effect = scene.effect.and_then(|event| narration::sentence(event, scene, players));
    let waits_for_others =
        call_time > 0 && !scene.callers.is_empty() && scene.callers == scene.possible_callers;
    let turn = match scene.turn {
        _ if must_hide_cards => Some(msg!("dobon-hide-first")),
        _ if scene.is_pausing_for_calls && waits_for_others => Some(msg!("dobon-has-called")),
        _ if scene.is_pausing_for_calls => Some(msg!("dobon-any-calls")),
        // It is the turn of whoever played until the calls on their card are settled.
        _ if scene.rules.manual_calling && scene.demand.is_none() => None,
        Some(seat) if !scene.can(Move::Call) => Some(narration::turn(seat, players)),
        _ => None,
    };
    let news: Vec<_> = effect.iter().chain(&turn).map(Translate::text).collect();
    html! {
        <div class="center"><div>
            <div class="piles">
                <div
                    class={classes!("draw-pile", (scene.stock == 0).then_some("empty"))}
                    role="img" aria-label={t!("dobon-stock", count = scene.stock)}
                >
                    {CardView::of(None).view()}
                    <span class="amount">{count(scene.stock as u32)}</span>
                </div>
                <div
                    class={classes!("direction", scene.is_reversed.then_some("reversed"))}
                    role="img" aria-label={t!("dobon-direction", reversed = scene.is_reversed)}
                >
                    {icon("round")}
                </div>
                <div
                    class="discard-pile" role="group" aria-label={t!("dobon-discards")}
                    data-size={scene.pile.len().to_string()}
                >
                    for &placed in top_cards { {discard(placed)} }
                </div>
            </div>
            <div class="turn-prompt">
                <p class="effect">{news.join(" ")}</p>
                if scene.is_pausing_for_calls {
                    {calling::countdown(scene, call_time)}
                } else if let Some(wanted) = scene.demand && !must_hide_cards {
                    {demand(wanted, &scene.rules)}
                }
            </div>
        </div></div>
    }
}

fn demand(wanted: Demand, rules: &Rules) -> Html {
    let suits = match wanted {
        Demand::Follow(card) => vec![card.suit()],
        Demand::Suit(suit) => vec![suit],
        Demand::Colour(Colour::Red) => vec![Suit::Hearts, Suit::Diamonds],
        Demand::Colour(Colour::Black) => vec![Suit::Clubs, Suit::Spades],
        Demand::Two(_) => Vec::new(),
    };
    html! {
        <p class={classes!("demand", suits.is_empty().then_some("chain"))}>
            for &wanted in &suits { {suit(wanted)} }
            {narration::demand(wanted, rules).text()}
        </p>
    }
}
