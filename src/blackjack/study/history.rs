//! The rounds that are kept, for the pages that look back on them.

use std::rc::Rc;

use baize_app::blackjack::casino::archive;
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::entry::Entry;
use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::study::session::bankroll_lines;
use baize_app::shared::area::Area;
use baize_app::shared::store::Model;
use yew::prelude::*;

use crate::shared::handle::Handle;
use crate::shared::hooks::use_redraw_on;
use crate::shared::platform::lock::use_lead;
use crate::shared::platform::storage;
use crate::shared::platform::worker::use_errand;
use crate::shared::room::use_room;
use crate::shared::shell::screen::Screen;
use crate::shared::widgets::chart;
use crate::shared::widgets::emblem::invitation;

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
    let last = game.sitting.totals.rounds;
    let waiting = game.sitting.unreviewed().len();
    let version = (last, waiting, storage::with(|storage| storage.adoptions()));
    use_memo(version, |_| storage::with(|storage| archive::load(storage, last)))
}

pub fn bankroll(entries: &[Entry]) -> Html {
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else {
        return Html::default();
    };
    let [real, expected] = bankroll_lines(entries);
    let lines = [("trace expected", &expected[..]), ("trace real", &real[..])];
    let span = [first.round.number.saturating_sub(1), last.round.number];
    chart::captioned(&t!("stats-chart-key"), chart::lines(&t!("stats-chart"), &lines, span))
}

/// In place of a page's figures, before any round is played.
pub fn nothing_yet() -> Html {
    invitation(&BlackjackArea::PAGES[0], BlackjackArea::emblem(), t!("stats-nothing-yet"))
}
