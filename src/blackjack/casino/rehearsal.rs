//! Draws a round out of sight while the table is idle, so that the first real one is as quick as the
//! rest: by then the browser has compiled the code, and found the fonts.

use std::cell::Cell;

use baize_app::blackjack::casino::rehearsal::Rehearsal;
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
pub fn Backstage() -> Html {
    let is_first = *use_ref(|| !HAS_BEGUN.replace(true));
    let rehearsal = use_local_state(Rehearsal::default);
    let stage = use_ref(|| document().create_element("div").ok());
    let pause = (is_first && !rehearsal.is_over()).then_some(PAUSE_MS);
    use_timer(rehearsal.step as u32, pause, rehearsal.edit(|it, ()| it.advance()));

    let stage = Option::clone(&stage).filter(|_| rehearsal.step > 0 && !rehearsal.is_over());
    let measured = stage.clone();
    use_effect_with(rehearsal.step, move |_| {
        if let Some(stage) = measured {
            motion::rehearse(&stage, ".game");
        }
    });
    let Some(stage) = stage else { return Html::default() };
    let table = TableHandle::new(rehearsal.casino.view(&Settings::default()), Callback::noop());
    let scene = html! {
        <div class="game blackjack backstage">
            <Table table={table.clone()} pace={Pace::Instant} />
            <div class="dock">{moves::view(&table, None, true)}</div>
            <p hidden=true>{Message::Joined(rehearsal.lines.clone(), " ").text()}</p>
        </div>
    };
    create_portal(scene, stage)
}
