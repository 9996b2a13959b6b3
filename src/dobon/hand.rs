//! The viewer's own hand and its sum, or the cover over it while the device changes hands.

use baize::cards::{Card, Rank};
use baize::dobon::{Effect, Move};
use baize_app::dobon::narration::effect_name;
use baize_app::dobon::{Action, Dobon, PlacedCard, Players, Scene, SeatAction};
use baize_app::shared::cards::rank_label;

use super::table::{card, nameplate};
use crate::prelude::*;
use crate::shared::widgets::card::overlaps;
use crate::shared::widgets::portrait::portrait;

/// The most cards in a row on a narrow table, and on a wide one.
const ROW_LENGTHS: [usize; 2] = [10, 16];

pub fn view(game: &Handle<Dobon>, scene: &Scene, players: &Players, is_ready: bool) -> Html {
    if !scene.is_face_up(scene.viewer) {
        return cover(game, scene, players, is_ready);
    }
    let hand = &scene.hands[usize::from(scene.viewer)];
    let place = |held| Some((held, *hand.iter().find(|placed| placed.card == Some(held))?));
    let playable = if is_ready { scene.playable() } else { Vec::new() };
    let card_button = |held: Card, placed: PlacedCard| {
        let is_live = playable.contains(&held) || scene.picked.contains(&held);
        let key =
            scene.numbered.iter().position(|&card| is_live && card == held).map(|index| index + 1);
        let is_advised =
            game.hint.is_some_and(|hint| hint.moves().any(|it| it.card() == Some(held)));
        let order = scene.picked.iter().position(|&card| card == held).map(|index| index + 1);
        let effect = scene.rules.effects.of(held.rank());
        let play = Action::Seat(scene.viewer, SeatAction::Play(Move::Play(held)));
        html! {
            <button
                key={placed.id} class={classes!(is_advised.then_some("advised"))}
                aria-disabled={(!is_live).then_some("true")}
                aria-pressed={order.map(|_| "true")} title={effect.map(|it| effect_name(it).text())}
                onclick={is_ready.then(|| game.sends(play))}
            >
                {card(placed, scene).view()}
                if let Some(order) = order {
                    <span class="marking order" aria-hidden="true">{order}</span>
                } else if let Some(effect) = effect {
                    {marking(effect)}
                }
                if let Some(key @ ..10) = key {
                    <kbd aria-hidden="true">{key}</kbd>
                }
            </button>
        }
    };
    let is_choosing = is_ready && scene.is_viewers_move() && !scene.can(Move::Call);
    html! {
        <div class="own">
            <div class="own-head">
                {nameplate(scene, players, scene.viewer)}
                if !scene.rules.manual_calling { {sum(scene)} }
            </div>
            <div class="own-room" style={rows(hand.len() + usize::from(game.is_drawing()))}>
                <div
                    class={classes!("own-hand", is_choosing.then_some("choosing"))}
                    role="group" aria-label={t!("dobon-your-hand")}
                >
                    for (held, placed) in scene.hand(scene.viewer).cards().filter_map(place) {
                        {card_button(held, placed)}
                    }
                    if game.is_drawing() {
                        <button key="drawn" aria-disabled="true">{card(scene.next_drawn(), scene).view()}</button>
                    }
                </div>
            </div>
        </div>
    }
}

/// What a special card does, since that depends on the house rules.
fn marking(effect: Effect) -> Html {
    let sign = match effect {
        Effect::Skip => "skip",
        Effect::Penalty => "plus",
        Effect::Wild => "star",
        Effect::Reverse => "round",
    };
    html! { <span class="marking">{icon(sign)}</span> }
}

/// Tells the styles how many rows so many cards take, and how many go in each.
fn rows(cards: usize) -> String {
    let [narrow_rows, wide_rows] = ROW_LENGTHS.map(|length| cards.max(1).div_ceil(length));
    let [narrow, wide] = [narrow_rows, wide_rows].map(|rows| cards.max(2).div_ceil(rows));
    format!(
        "--narrow-rows: {narrow_rows}; --narrow: {narrow}; --wide-rows: {wide_rows}; --wide: {wide}"
    )
}

/// Its button has a place and a key of its own, so that one press too many on Draw or Hide shows
/// nobody's cards.
fn cover(game: &Handle<Dobon>, scene: &Scene, players: &Players, is_ready: bool) -> Html {
    let hand = &scene.hands[usize::from(scene.viewer)];
    let show_cards = |seat| {
        let show = game.sends(Action::Seat(seat, SeatAction::ShowCards));
        button(t!("dobon-show-cards"), show).ready(is_ready).primary().shortcut("S").view()
    };
    html! {
        <div class="own" key="cover">
            <div class="own-head">
                {nameplate(scene, players, scene.viewer)}
                <p class="sum">{t!("dobon-cards", count = hand.len())}</p>
            </div>
            <div class="own-room cover">
                <div class="fan" aria-hidden="true" style={overlaps(hand.len())}>
                    for &placed in hand { {card(placed, scene).view()} }
                </div>
                if let Some(seat) = game.awaited_guest() {
                    <div class="hand-over">
                        {portrait(players.avatar(seat).portrait)}
                        <strong>{t!("dobon-pass-device", name = players.name(seat))}</strong>
                        {show_cards(seat)}
                    </div>
                }
            </div>
        </div>
    }
}

/// The hand's sum, and the ranks that it could call.
fn sum(scene: &Scene) -> Html {
    let hand = scene.hand(scene.viewer);
    let ranks = Rank::all().filter(|&rank| hand.calls(rank, &scene.rules));
    let ranks = ranks.map(rank_label).collect::<Vec<_>>().join(", ");
    let sum = t!("dobon-sum", sum = u32::from(hand.sum()));
    html! {
        if ranks.is_empty() {
            <p class="sum">{sum}</p>
        } else {
            <p class="sum lit">{format!("{sum} · {}", t!("dobon-calls-on", ranks = ranks))}</p>
        }
    }
}
