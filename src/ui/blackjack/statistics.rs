//! Blackjack's part of the statistics page.

use baize::blackjack::{Chips, Row};
use baize::jobs::Request;
use baize::save::history::{self, Entry, Totals};
use baize::save::party::Who;
use yew::prelude::*;

use super::model::Blackjack;
use super::narration::player_name;
use super::strategy::{self, grids, placeholder};
use crate::ui::format::{chips, count, percent, signed_chips};
use crate::ui::platform::worker::use_job;
use crate::ui::platform::{archive, page};
use crate::ui::room::{Cue, use_room};
use crate::ui::store::{use_draft, use_model};
use crate::ui::widgets::button::{button, link};
use crate::ui::widgets::card::CardView;
use crate::ui::widgets::{chart, dialog::dialog, figures, form, group, panel, text};

const LISTED: usize = 10;

#[derive(Clone, Default)]
struct Looking {
    more: usize,
    cell: Option<(Row, u8)>,
    shared: Option<String>,
}

#[component]
pub fn BlackjackStatistics() -> Html {
    let room = use_room();
    let game = use_model::<Blackjack, _>(&room.tell, || None);
    let totals = &game.sitting.totals;
    let entries = use_memo((totals.rounds, totals.expected), |&(last, _)| {
        archive::load(last, &room.tell.reform(Cue::Notice))
    });
    let work = use_job((totals.decisions > 0).then(|| Request::Chart(*game.table().rules())));
    let looking = use_draft(Looking::default);
    if totals.rounds == 0 {
        return panel(
            t!("page-title", page = "blackjack"),
            text("p", "placeholder", t!("stats-nothing-yet")),
        );
    }
    let close = looking.edit(|it, ()| (it.cell, it.shared) = (None, None));
    let shade = |row: Row, up| {
        let cell = totals.cells.iter().find(|cell| row.place(up) == Some(cell.0.into()));
        let (made, missed) = cell.map_or((0, 0), |cell| (cell.1, cell.2));
        let share = if missed == 0 {
            0
        } else {
            35 + (65 * u64::from(missed) / u64::from(made.max(missed))) as u32
        };
        Some((share, t!("stats-cell", missed = missed, made = made)))
    };
    let errors = strategy::chart(&work).map_or_else(
        || placeholder(&work),
        |chart| {
            let values = looking.cell.map(|(row, up)| {
                strategy::values(chart, row, up, shade(row, up).map(|it| it.1), close.clone())
            });
            let open = looking.edit(|it, cell| it.cell = Some(cell));
            group(
                "div",
                "stack",
                [text("p", "quiet", t!("stats-shading")), grids(chart, &shade, &open)]
                    .into_iter()
                    .chain(values),
            )
        },
    );

    let share = looking.edit(|it, link| it.shared = Some(link));
    let rounds =
        entries.iter().rev().take(LISTED + looking.more).filter_map(|entry| round(entry, &share));
    let export = Callback::from({
        let entries = entries.clone();
        move |()| {
            page::download(
                "baize-blackjack.csv",
                "text/csv",
                &history::csv(&entries, &t!("stats-csv-headings"), player_name),
            )
        }
    });
    let more = (entries.len() > LISTED + looking.more)
        .then(|| button(t!("stats-more"), looking.edit(|it, ()| it.more += 3 * LISTED)));
    let actions = more.into_iter().chain([button(t!("stats-export"), export)]).map(|it| it.view());
    html! {
        <>
            {panel(t!("page-title", page = "blackjack"), group("div", "stack", [summary(totals), bankroll(&entries)]))}
            {panel(t!("stats-recent"), group("div", "stack", [group("ul", "rounds", rounds), group("div", "actions", actions)]))}
            {(totals.decisions > 0).then(|| group("div", "whole", [panel(t!("stats-errors"), errors)]))}
            {looking.shared.as_ref().map(|link| dialog(t!("stats-share"), close, form::share(link), vec![]))}
        </>
    }
}

fn summary(totals: &Totals) -> Html {
    let money = |hundredths| signed_chips(Chips::from_hundredths(hundredths));
    let right = totals.decisions.saturating_sub(totals.mistakes);
    figures(
        "figures",
        [
            (t!("dobon-rounds"), count(totals.rounds)),
            (t!("stats-result"), money(totals.net)),
            (t!("stats-expected"), money(totals.expected)),
            (t!("stats-luck"), money(totals.net.saturating_sub(totals.expected))),
            (
                t!("stats-accuracy"),
                if totals.decisions == 0 {
                    "–".into()
                } else {
                    percent(f64::from(right) / f64::from(totals.decisions), 1)
                },
            ),
            (t!("stats-cost"), chips(Chips::from_hundredths(totals.cost))),
        ],
    )
}

/// The expected line follows the real one through resets, so the gap between them is luck alone.
fn bankroll(entries: &[Entry]) -> Html {
    let (Some(first), Some(last)) = (entries.first(), entries.last()) else {
        return Html::default();
    };
    let start = (first.bankroll as f64 - first.net as f64) / 100.0;
    let (mut real, mut expected, mut luck) = (vec![start], vec![start], 0.0);
    for entry in entries {
        luck += entry.net as f64 - entry.review.map_or(0.0, |it| it.0 as f64);
        real.push(entry.bankroll as f64 / 100.0);
        expected.push((entry.bankroll as f64 - luck) / 100.0);
    }
    let lines = [("trace expected", &expected[..]), ("trace real", &real[..])];
    chart::captioned(
        &t!("stats-chart-key"),
        chart::lines(&t!("stats-chart"), &lines, [first.number.saturating_sub(1), last.number]),
    )
}

fn round(entry: &Entry, share: &Callback<String>) -> Option<Html> {
    let (table, party) = entry.replay(|_, _, _| {})?;
    let own =
        table.round().seats().iter().zip(&party.places).find(|(_, place)| place.who == Who::You)?.0;
    let fan = |cards: &[baize::cards::Card]| {
        group("div", "fan", cards.iter().map(|&card| CardView::of(Some(card)).view()))
    };
    let hands = [
        fan(own.hands()[0].hand.cards()),
        text("span", "quiet", t!("stats-against")),
        fan(table.round().dealer().cards()),
    ];
    let cost = entry.review.filter(|it| it.1 > 0).map(|it| {
        text("p", "error", t!("stats-mistakes-cost", cost = Chips::from_hundredths(it.1)))
    });
    let address = entry.link();
    let replay = link("button", format!("{address}&coach=on"), t!("replay"));
    Some(group(
        "li",
        "",
        [
            group("div", "actions", hands),
            group(
                "div",
                "",
                [text("strong", "", signed_chips(Chips::from_hundredths(entry.net)))]
                    .into_iter()
                    .chain(cost),
            ),
            group(
                "div",
                "actions",
                [
                    replay,
                    button(t!("stats-share"), share.reform(move |()| address.clone()))
                        .icon_only("link")
                        .view(),
                ],
            ),
        ],
    ))
}
