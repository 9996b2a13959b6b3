//! The stock: a pile on the felt where there is room, and else a button in the dock.

use baize::rouge_et_noir::Move;
use baize_app::rouge_et_noir::{Action, Scene, Solitaire};

use super::board::card;
use crate::prelude::*;
use crate::shared::platform::{dom, focus};
use crate::shared::widgets::card::Face;

/// As static/areas/rouge-et-noir/board.css leaves a gap between the foundations.
pub fn is_on_felt() -> bool {
    dom::matches_media("(width >= 760px) and (height >= 620px)")
}

/// It is as thick as the deals that are left.
pub fn pile(game: &Handle<Solitaire>, scene: &Scene) -> Html {
    html! {
        <div
            class="stock-pile" style={format!("--deals: {}", scene.deals_left)}
            onmousedown={focus::keep_off_buttons}
        >
            {stock(game, scene).class("stock").view()}
        </div>
    }
}

pub fn dock_button(game: &Handle<Solitaire>, scene: &Scene) -> Button {
    stock(game, scene).class("button primary stock")
}

/// It holds the next deal's cards, so that they travel from it and back.
fn stock(game: &Handle<Solitaire>, scene: &Scene) -> Button {
    let deal = game.session.link().deal;
    let deals_left = t!("solitaire-deals-left", count = scene.deals_left);
    let face = html! {
        <>
            <span class="cards" aria-hidden="true">
                for &placed in &scene.next_deal { {card(placed, deal, Face::default()).view()} }
            </span>
            <span data-note={deals_left.clone()}><strong>{t!("solitaire-stock")}</strong></span>
            <span id="deals-left" hidden=true>{deals_left}</span>
        </>
    };
    button(t!("solitaire-stock"), game.sends(Action::Play(Move::Deal)))
        .advised(game.highlighted_move() == Some(Move::Deal))
        .face(face)
        .described_by("deals-left")
        .enabled(scene.deals_left > 0)
}
