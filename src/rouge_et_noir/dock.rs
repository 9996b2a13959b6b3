//! The score, the buttons and the stock, within reach of a thumb.

use baize::rouge_et_noir::Move;
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::scene::Scene;
use baize_app::rouge_et_noir::state::{Patience, Task};
use baize_app::shared::clock::duration;
use yew::prelude::*;

use super::board::card;
use crate::shared::format;
use crate::shared::handle::Handle;
use crate::shared::room::{Panel, Room};
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::card::Face;
use crate::shared::widgets::data::figures;
use crate::shared::widgets::{Together, dock, group, text};

pub fn view(game: &Handle<Patience>, scene: &Scene, room: &Room) -> Html {
    let history = &game.sitting.history;
    let moves = game.moves_shown().len();
    let status = figures(
        "status",
        [
            (t!("patience-score"), format::count(scene.score)),
            (t!("patience-moves"), format::count(moves as u32)),
            (t!("patience-time"), duration(game.sitting.seconds)),
        ],
    );
    let buttons = [
        button(t!("patience-game"), room.open(Panel::Game)).tile("game").enabled(!game.guided),
        button(t!("hint"), game.sends(Action::Ask(Task::Hint)))
            .tile("coach")
            .enabled(!game.board().is_won() && !game.guided),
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
    let deals = html! { <p id="deals-left" hidden=true>{deals_left(scene)}</p> };
    dock([status, deals, group("div", "button-row", buttons.map(Button::view))])
}

/// It holds the next deal's cards, so that they travel from it and back.
fn stock(game: &Handle<Patience>, scene: &Scene) -> Button {
    let deal = game.sitting.link().deal;
    let next = scene.next_deal.iter().map(|&laid| card(laid, deal, Face::default()).view());
    let face = html! {
        <>
            <span class="cards" aria-hidden="true">{next.together()}</span>
            <span data-note={deals_left(scene)}>{text("strong", "", t!("patience-stock"))}</span>
        </>
    };
    let press = game.sends(Action::Play(Move::Deal));
    button(t!("patience-stock"), press)
        .class("button primary stock")
        .advised(game.lit() == Some(Move::Deal))
        .face(face)
        .described_by("deals-left")
        .enabled(scene.deals_left > 0)
}

fn deals_left(scene: &Scene) -> String {
    t!("patience-deals-left", count = scene.deals_left)
}
