//! The rounds that are kept, for the pages that look back on them.

use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::entry::Entry;
use baize_app::blackjack::casino::{Casino, history};
use baize_app::blackjack::study::session::bankroll_lines;
use baize_app::shared::area::Area;
use baize_app::shared::store::Model;

use crate::prelude::*;
use crate::shared::platform::storage;
use crate::shared::schedule::use_due;
use crate::shared::widgets::chart;
use crate::shared::widgets::emblem::invitation;

/// Oldest first, and kept up to date while the worker grades those that the table left waiting.
#[hook]
pub fn use_history(game: &Handle<Casino>) -> Rc<Vec<Entry>> {
    use_redraw_on(storage::CHANGED);
    let last = game.statistics.totals.rounds;
    // Later rounds are another tab's, which must keep the lead and will grade them itself.
    let last_at_first = *use_memo((), |()| last);
    use_due(Some(Casino::KEY.name), &game.send, |it| game.review_due(last_at_first, it));
    let waiting = game.statistics.unreviewed().len();
    let version = (last, waiting, storage::with(|storage| storage.adoptions()));
    use_memo(version, |_| storage::with(|storage| history::load(storage, last)))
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
