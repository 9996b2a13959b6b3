//! The rounds that are kept, for the pages that look back on them.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::blackjack::archive;
use crate::app::blackjack::entry::Entry;
use crate::app::blackjack::state::Blackjack;
use crate::app::store::Model;
use crate::app::study::recap::bankroll_lines;
use crate::ui::handle::Handle;
use crate::ui::hooks::use_redraw_on;
use crate::ui::platform::lock::use_lead;
use crate::ui::platform::storage;
use crate::ui::platform::worker::use_errand;
use crate::ui::room::use_room;
use crate::ui::widgets::chart;

/// Has the worker grade the rounds that the table left waiting.
#[hook]
fn use_grading(game: &Handle<Blackjack>) {
    // Later rounds are another tab's, which must keep the lead and will grade them itself.
    let rounds_at_first = *use_memo((), |()| game.sitting.totals.rounds);
    let oldest = game.sitting.unreviewed().first();
    let grades = oldest.is_some_and(|it| it.round.number <= rounds_at_first);
    let leading = use_lead(grades.then_some(Blackjack::KEY.name));
    let room = use_room();
    use_errand(game.review_errand(&room.settings).filter(|_| grades && leading), &game.send);
}

/// Oldest first, and kept up to date as they are graded.
#[hook]
pub fn use_history(game: &Handle<Blackjack>) -> Rc<Vec<Entry>> {
    use_redraw_on(storage::CHANGED);
    use_grading(game);
    let (last, waiting) = (game.sitting.totals.rounds, game.sitting.unreviewed().len());
    let version = (last, waiting, storage::with(|vault| vault.adoptions()));
    use_memo(version, |_| storage::with(|vault| archive::load(vault, last)))
}

pub fn bankroll(entries: &[Entry]) -> Html {
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else {
        return Html::default();
    };
    let (first, last) = (&first.round, &last.round);
    let [real, expected] = bankroll_lines(entries);
    let lines = [("trace expected", &expected[..]), ("trace real", &real[..])];
    chart::captioned(
        &t!("stats-chart-key"),
        chart::lines(&t!("stats-chart"), &lines, [first.number.saturating_sub(1), last.number]),
    )
}
