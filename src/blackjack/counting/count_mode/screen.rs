//! `#/blackjack/count`, and its place in the shell.

use baize_app::blackjack::counting::count_mode::area::RehearsalArea;
use baize_app::blackjack::counting::count_mode::model::{Phase, Rehearsal};
use yew::prelude::*;

use super::dealing::Dealing;
use super::report;
use super::setup::Setup;
use crate::blackjack::study::waiting::placeholder;
use crate::shared::platform::focus;
use crate::shared::platform::worker::use_errand;
use crate::shared::shell::screen::Screen;
use crate::shared::store::use_saved;
use crate::shared::widgets::wrap;

impl Screen for RehearsalArea {
    fn view((): ()) -> Html {
        html! { <CountPage /> }
    }
}

#[component]
fn CountPage() -> Html {
    let game = use_saved::<Rehearsal>();
    let status = use_errand(game.errand(), &game.send);
    use_effect(focus::rescue);
    let Some(shoe) = &game.saved.shoe else { return html! { <Setup {game} /> } };
    match (game.saved.phase, &game.grade) {
        (Phase::Between | Phase::Dealing, _) if game.is_ready() => {
            html! { <Dealing game={game.clone()} /> }
        }
        (Phase::Graded, Some(grade)) => report::view(&game, shoe, grade),
        (Phase::Between | Phase::Dealing | Phase::Ended | Phase::Graded, _) => {
            wrap("div", "sheet", placeholder(&status))
        }
    }
}
