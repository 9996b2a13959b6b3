//! Draws a round out of sight while the table is idle, so that the first real one is as quick as the
//! rest: by then the browser has compiled the code, and found the fonts.

use std::cell::Cell;

use baize_app::blackjack::casino::warm_up::WarmUpRound;
use gloo::utils::document;

use crate::blackjack::table::felt::Table;
use crate::blackjack::table::{TableHandle, moves};
use crate::prelude::*;
use crate::shared::platform::motion;

/// Between steps, so that a press never waits for more than one.
const PAUSE_MS: u32 = 20;

thread_local! {
    static HAS_BEGUN: Cell<bool> = const { Cell::new(false) };
}

/// Its elements are in the page only while they are measured, within one task.
#[component]
pub fn WarmUp() -> Html {
    let is_first = *use_ref(|| !HAS_BEGUN.replace(true));
    let round = use_local_state(WarmUpRound::default);
    let host = use_ref(|| document().create_element("div").ok());
    let pause = (is_first && !round.is_over()).then_some(PAUSE_MS);
    use_timer(round.step as u32, pause, round.edit(|it, ()| it.advance()));

    let host = Option::clone(&host).filter(|_| round.step > 0 && !round.is_over());
    let measured = host.clone();
    use_effect_with(round.step, move |_| {
        if let Some(host) = measured {
            motion::lay_out_unseen(&host, ".game");
        }
    });
    let Some(host) = host else { return Html::default() };
    let table = TableHandle::new(round.casino.view(&Settings::default()), Callback::noop());
    let scene = html! {
        <div class="game blackjack warm-up">
            <Table table={table.clone()} pace={Pace::Instant} />
            <div class="dock">{moves::view(&table, None, true)}</div>
            <p hidden=true>{Message::Joined(round.lines.clone(), " ").text()}</p>
        </div>
    };
    create_portal(scene, host)
}
