//! The player's own hand, and its sum.

use baize::cards::Rank;
use baize::dobon::Move;
use baize_app::dobon::cast::Cast;
use baize_app::dobon::model::{Action, Dobon};
use baize_app::dobon::scene::Scene;
use baize_app::shared::cards::rank_label;
use yew::prelude::*;

use super::table::{card, nameplate};
use crate::shared::handle::Handle;
use crate::shared::widgets::button::button;
use crate::shared::widgets::card::overlaps;
use crate::shared::widgets::portrait::portrait;
use crate::shared::widgets::{Together, group, maybe, text};

/// The most cards in a row on a narrow table, and on a wide one.
const ACROSS: [usize; 2] = [10, 16];

pub fn view(game: &Handle<Dobon>, scene: &Scene, cast: &Cast, is_ready: bool) -> Html {
    if !scene.is_face_up(scene.viewer) {
        return cover(game, scene, cast, is_ready);
    }
    let own = &scene.hands[usize::from(scene.viewer)];
    let held: Vec<_> = scene
        .hand(scene.viewer)
        .cards()
        .filter_map(|card| Some((card, *own.iter().find(|it| it.card == Some(card))?)))
        .collect();
    let playable = if is_ready { game.playable() } else { Vec::new() };
    let cards = held.iter().map(|&(held, laid)| {
        let key = playable.iter().position(|&card| card == held).map(|place| place + 1);
        let advised = game.hint.and_then(|hint| hint.play.card()) == Some(held);
        html! {
            <button
                key={laid.number} class={classes!(advised.then_some("advised"))}
                aria-disabled={key.is_none().then_some("true")}
                onclick={is_ready.then(|| game.sends(Action::Play(Move::Play(held))))}
            >
                {card(laid, game).view()}
                if let Some(key @ ..10) = key {
                    <kbd aria-hidden="true">{key}</kbd>
                }
            </button>
        }
    });
    let [narrow, wide] = ACROSS.map(|most| held.len().max(1).div_ceil(most));
    let across = |rows| held.len().max(2).div_ceil(rows);
    let style = format!(
        "--narrow-rows: {narrow}; --narrow: {}; --wide-rows: {wide}; --wide: {}",
        across(narrow),
        across(wide)
    );
    let choosing = is_ready && game.is_your_move() && !game.can(Move::Call);
    html! {
        <div class="own">
            {group("div", "own-head", [nameplate(game, scene, cast, scene.viewer), sum(game, scene)])}
            <div class="own-room" {style}><div
                class={classes!("own-hand", choosing.then_some("choosing"))}
                role="group" aria-label={t!("dobon-your-hand")}
            >
                {cards.together()}
            </div></div>
        </div>
    }
}

/// The near hand face down, while the device changes hands. Its button has a place and a key of its
/// own, so that one press too many on Draw or Hide shows nobody's cards.
fn cover(game: &Handle<Dobon>, scene: &Scene, cast: &Cast, is_ready: bool) -> Html {
    let held = &scene.hands[usize::from(scene.viewer)];
    let backs = held.iter().map(|&laid| card(laid, game).view());
    let word = game.awaited().map(|guest| {
        let words = text("strong", "", t!("dobon-pass-device", name = cast.name(guest)));
        let show = button(t!("dobon-show-cards"), game.sends(Action::ShowCards)).ready(is_ready);
        let face = portrait(cast.persona(guest).portrait);
        group("div", "hand-over", [face, words, show.primary().shortcut("S").view()])
    });
    let size = text("p", "sum", t!("dobon-cards", count = held.len()));
    html! {
        <div class="own" key="cover">
            {group("div", "own-head", [nameplate(game, scene, cast, scene.viewer), size])}
            <div class="own-room cover">
                <div class="fan" aria-hidden="true" style={overlaps(held.len())}>{backs.together()}</div>
                {maybe(word)}
            </div>
        </div>
    }
}

fn sum(game: &Dobon, scene: &Scene) -> Html {
    let hand = scene.hand(scene.viewer);
    let calls: Vec<String> = Rank::all()
        .filter(|&rank| hand.calls(rank, game.round().rules()))
        .map(rank_label)
        .collect();
    let sum = t!("dobon-sum", sum = u32::from(hand.sum()));
    if calls.is_empty() {
        return text("p", "sum", sum);
    }
    text("p", "sum lit", format!("{sum} · {}", t!("dobon-calls-on", ranks = calls.join(", "))))
}
