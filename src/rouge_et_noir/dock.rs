//! The score, the buttons and on a phone the stock, within reach of a thumb.

use baize_app::rouge_et_noir::{Action, Scene, Search, Solitaire};
use baize_app::shared::clock::duration;

use super::stock;
use crate::prelude::*;
use crate::shared::format;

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
    ];
    dock(html! {
        <>
            {figures("status", status)}
            <div class="button-row">
                for button in buttons { {button.view()} }
                if !stock::is_on_felt() {
                    {stock::dock_button(game, scene).view()}
                }
            </div>
        </>
    })
}
