//! The score, the buttons and the stock, within reach of a thumb.

use baize::rouge_et_noir::Move;
use baize_app::rouge_et_noir::{Action, Scene, Search, Solitaire};
use baize_app::shared::clock::duration;

use super::board::card;
use crate::prelude::*;
use crate::shared::format;
use crate::shared::widgets::card::Face;

pub fn view(game: &Handle<Solitaire>, scene: &Scene, shell: &Shell, is_guided: bool) -> Html {
    let history = &game.session.history;
    let status = [
        (t!("solitaire-score"), format::count(scene.score)),
        (t!("solitaire-moves"), format::count(game.shown_moves().len() as u32)),
        (t!("solitaire-time"), duration(game.session.seconds)),
    ];
    let buttons = [
        button(t!("solitaire-game"), shell.open(Panel::Game)).tile("game").enabled(!is_guided),
        button(t!("hint"), game.sends(Action::Ask(Search::Hint)))
            .tile("coach")
            .enabled(!game.board().is_won() && !is_guided),
        button(t!("undo"), game.sends(Action::Undo))
            .tile("undo")
            .repeats()
            .enabled(!history.made().is_empty()),
        button(t!("redo"), game.sends(Action::Redo))
            .tile("redo")
            .repeats()
            .enabled(!history.undone().is_empty()),
        stock(game, scene),
    ];
    dock(html! {
        <>
            {figures("status", status)}
            <p id="deals-left" hidden=true>{deals_left(scene)}</p>
            <div class="button-row">
                for button in buttons { {button.view()} }
            </div>
        </>
    })
}

/// It holds the next deal's cards, so that they travel from it and back.
fn stock(game: &Handle<Solitaire>, scene: &Scene) -> Button {
    let deal = game.session.link().deal;
    let face = html! {
        <>
            <span class="cards" aria-hidden="true">
                for &placed in &scene.next_deal { {card(placed, deal, Face::default()).view()} }
            </span>
            <span data-note={deals_left(scene)}><strong>{t!("solitaire-stock")}</strong></span>
        </>
    };
    let press = game.sends(Action::Play(Move::Deal));
    button(t!("solitaire-stock"), press)
        .class("button primary stock")
        .advised(game.highlighted_move() == Some(Move::Deal))
        .face(face)
        .described_by("deals-left")
        .enabled(scene.deals_left > 0)
}

fn deals_left(scene: &Scene) -> String {
    t!("solitaire-deals-left", count = scene.deals_left)
}
