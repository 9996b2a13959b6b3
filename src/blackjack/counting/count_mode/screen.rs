//! `#/blackjack/count`, and its place in the shell.

use baize_app::blackjack::counting::count_mode::area::CountModeArea;
use baize_app::blackjack::counting::count_mode::format::Phase;
use baize_app::blackjack::counting::count_mode::model::{CountMode, JOB};

use super::dealing::Dealing;
use super::report;
use super::setup::Setup;
use crate::blackjack::prelude::*;
use crate::blackjack::study::parts::placeholder;

impl Screen for CountModeArea {
    fn view((): ()) -> Html {
        html! { <CountPage /> }
    }
}

#[component]
fn CountPage() -> Html {
    let game = use_saved::<CountMode>();
    use_effect(focus::rescue);
    let Some(shoe) = &game.saved.shoe else { return html! { <Setup {game} /> } };
    match (game.saved.phase, &game.grade) {
        (Phase::Between | Phase::Dealing, _) if game.has_chart() => {
            html! { <Dealing game={game.clone()} /> }
        }
        (Phase::Graded, Some(grade)) => report::view(&game, shoe, grade),
        (Phase::Between | Phase::Dealing | Phase::Ended | Phase::Graded, _) => {
            html! { <div class="sheet">{placeholder(&game.job_status(JOB))}</div> }
        }
    }
}
