//! The one quiet line on the felt between rounds.

use baize::blackjack::Chips;
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::progress::Progress;
use baize_app::blackjack::table::view::View;
use baize_app::shared::social::{Date, calendar};

use crate::prelude::*;
use crate::shared::platform::{device, storage};

pub fn view(game: &Casino, table: &View) -> Html {
    // A loss is no time to suggest another game.
    let has_lost = table.headline.as_ref().is_some_and(|it| it.net < Chips::ZERO);
    let totals = &game.statistics.totals;
    let progress = game.is_betting().then(|| Progress::of(totals, || has_lost || is_daily_done()));
    let (words, part) = match progress.flatten() {
        None => return Html::default(),
        Some(Progress::Daily) => {
            (html! { <a href="#/blackjack/daily">{t!("progress-daily")}</a> }, None)
        }
        Some(Progress::Near(it)) => {
            let words = t!("progress-run", name = it.title(), have = it.have, need = it.need);
            (words.into(), Some(format!("--part: calc({} / {})", it.have, it.need)))
        }
        Some(Progress::Rounds(count)) => (t!("progress-rounds", count = count).into(), None),
    };
    html! { <p class="progress-line" style={part}>{words}</p> }
}

fn is_daily_done() -> bool {
    let today = Date::at(device::time());
    storage::with(|storage| calendar::is_done(&mut |key| storage.data(key), today, "blackjack"))
}
