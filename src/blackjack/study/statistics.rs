//! Blackjack's part of the statistics page.

use baize::blackjack::{Chips, Row, SideBet};
use baize_app::blackjack::amount::{chips, signed_chips};
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::entry::Entry;
use baize_app::blackjack::casino::review::Totals;
use baize_app::blackjack::casino::sitting::Sitting;
use baize_app::blackjack::casino::state::Blackjack;
use baize_app::blackjack::mastery::Tally;
use baize_app::blackjack::study::cells::Band;
use baize_app::blackjack::study::jobs::DrawChart;
use baize_app::blackjack::study::spreadsheet;
use baize_app::blackjack::table::seats::{Party, Who};
use baize_app::blackjack::table::side_bets::{SideTotal, side_name};
use baize_app::shared::area::Area;
use yew::prelude::*;

use super::grid::{Shading, grids};
use super::history::{bankroll, use_history};
use super::strategy;
use super::waiting::placeholder;
use crate::shared::format::{count, percent};
use crate::shared::hooks::use_draft;
use crate::shared::platform::intl::number;
use crate::shared::platform::transfer;
use crate::shared::platform::worker::use_job;
use crate::shared::room::use_room;
use crate::shared::shell::screen::Screen;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::{button, link};
use crate::shared::widgets::card::fan;
use crate::shared::widgets::data::{self, figures};
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::emblem::invitation;
use crate::shared::widgets::{Together, form, group, panel, text};

const LISTED: usize = 10;

#[derive(Clone, Default)]
struct Looking {
    more: usize,
    cell: Option<(Band, u8)>,
    shared: Option<String>,
}

#[component]
pub fn BlackjackStatistics() -> Html {
    let game = use_saved::<Blackjack>();
    let totals = &game.sitting.totals;
    let waiting = game.sitting.unreviewed();
    let (entries, room) = (use_history(&game), use_room());
    let work = use_job((totals.decisions > 0).then(|| DrawChart(*game.table().rules())));
    let looking = use_draft(Looking::default);
    if totals.rounds == 0 {
        let page = &BlackjackArea::PAGES[0];
        return panel(
            page.title().text(),
            invitation(page, BlackjackArea::emblem(), t!("stats-nothing-yet")),
        );
    }
    let close = looking.edit(|it, ()| (it.cell, it.shared) = (None, None));
    let shade = |row: Row, up| {
        let Tally { made, missed, .. } = totals.tally(row, up);
        let share = if missed == 0 {
            0
        } else {
            35 + (65 * u64::from(missed) / u64::from(made.max(missed))) as u32
        };
        Some(Shading {
            class: "cell shaded",
            share,
            words: t!("stats-cell", missed = missed, made = made),
        })
    };
    let errors = work.answer.as_ref().map_or_else(
        || placeholder(&work.status),
        |chart| {
            let values = looking.cell.as_ref().map(|&(ref band, up)| {
                strategy::values(
                    chart,
                    band,
                    up,
                    shade(band.rows[0], up).map(|it| it.words),
                    close.clone(),
                )
            });
            let open = looking.edit(|it, cell| it.cell = Some(cell));
            group(
                "div",
                "stack",
                [text("p", "quiet", t!("stats-shading")), grids(chart, Some(&shade), &open)]
                    .into_iter()
                    .chain(values),
            )
        },
    );

    let share = looking.edit(|it, link| it.shared = Some(link));
    let rounds = entries.iter().rev().take(LISTED + looking.more).filter_map(|entry| {
        round(entry, waiting.iter().any(|it| it.round.number == entry.round.number), &share)
    });
    let export = Callback::from({
        let (entries, settings) = (entries.clone(), room.settings.clone());
        move |()| {
            let (headings, comma) = (t!("stats-csv-headings"), number(0.5, 1).contains(','));
            let name = |party: &Party, place| party.name(place, &settings).text();
            if let Ok(sheet) = spreadsheet::write(&entries, &headings, comma, name) {
                transfer::download("baize-blackjack.csv", "text/csv", &sheet);
            }
        }
    });
    let more = (entries.len() > LISTED + looking.more)
        .then(|| button(t!("stats-more"), looking.edit(|it, ()| it.more += 3 * LISTED)));
    let actions = more.into_iter().chain([button(t!("stats-export"), export)]).map(|it| it.view());
    let waiting = (!waiting.is_empty())
        .then(|| text("p", "quiet", t!("stats-waiting", count = waiting.len())));
    let results = [summary(&game.sitting), waiting.unwrap_or_default(), bankroll(&entries)];
    let results = group("div", "stack", results);
    let recent = [group("ul", "rounds", rounds), group("div", "actions", actions)];
    let errors =
        (totals.decisions > 0).then(|| group("div", "whole", [panel(t!("stats-errors"), errors)]));
    let shared = looking
        .shared
        .as_ref()
        .map(|link| dialog(t!("stats-share"), close, form::share(link), vec![]));
    [
        panel(t!("page-title", page = "blackjack"), results),
        panel(t!("stats-recent"), group("div", "stack", recent)),
    ]
    .into_iter()
    .chain(side_bets(totals).map(|it| group("div", "whole", [it])))
    .chain(errors)
    .chain(shared)
    .together()
}

fn summary(sitting: &Sitting) -> Html {
    let totals = &sitting.totals;
    let right = totals.decisions.saturating_sub(totals.mistakes);
    figures(
        "figures",
        [
            (t!("rounds"), count(totals.rounds)),
            (t!("stats-result"), signed_chips(totals.result()).text()),
            (t!("stats-expected"), signed_chips(totals.expected_result()).text()),
            (t!("stats-luck"), signed_chips(sitting.luck()).text()),
            (
                t!("stats-accuracy"),
                if totals.decisions == 0 {
                    "–".into()
                } else {
                    percent(f64::from(right) / f64::from(totals.decisions), 1)
                },
            ),
            (t!("stats-cost"), chips(totals.cost).text()),
        ],
    )
}

/// None for someone who has never made one.
fn side_bets(totals: &Totals) -> Option<Html> {
    let played = || SideBet::ALL.iter().zip(totals.sides).filter(|it| it.1.staked > Chips::ZERO);
    played().next()?;
    let row = |(&side, it): (&SideBet, SideTotal)| {
        [side_name(side), chips(it.staked), signed_chips(it.net), signed_chips(it.expected)]
            .map(|it| it.text())
            .into()
    };
    let heads = vec![t!("stats-staked"), t!("stats-result"), t!("stats-expected")];
    let SideTotal { staked, expected, .. } = SideTotal::sum(&totals.sides);
    let (gains, size) = (expected > Chips::ZERO, expected.max(-expected));
    let words = t!(
        "stats-sides-cost",
        gains = gains,
        cost = size,
        share = percent(size.to_f64() / staked.to_f64(), 1)
    );
    let content = [
        text("p", "", words),
        data::table(heads, played().map(row).collect()),
        text("p", "quiet", t!("stats-sides-included")),
    ];
    Some(panel(t!("sides"), group("div", "stack", content)))
}

fn round(entry: &Entry, waiting: bool, share: &Callback<String>) -> Option<Html> {
    let (table, party) = entry.replay(|_, _, _| {})?;
    let seats = table.round().seats().iter().zip(&party.places);
    let own = seats.filter(|(_, place)| place.who == Who::You).flat_map(|(seat, _)| seat.hands());
    let against = text("span", "quiet", t!("stats-against"));
    let dealer = group("div", "actions", [against, fan(table.round().dealer().cards())]);
    let hands = own.map(|it| fan(it.hand.cards())).chain([dealer]);
    let cost = entry.round.cost_of_mistakes();
    let cost = cost.map(|cost| text("p", "error", t!("stats-mistakes-cost", cost = cost)));
    let waiting = waiting.then(|| text("p", "quiet", t!("stats-round-waiting")));
    let sides = entry
        .side_result()
        .map(|it| text("p", "quiet", t!("stats-round-sides", net = signed_chips(it))));
    let address = entry.link();
    let replay = link("button", format!("{address}&coach=on"), t!("replay"));
    let share =
        button(t!("stats-share"), share.reform(move |()| address.clone())).icon_only("link");
    let parts = [
        group("div", "actions played", hands),
        text("strong", "", signed_chips(entry.round.result()).text()),
        group("div", "actions", [replay, share.view()]),
    ];
    Some(group("li", "", parts.into_iter().chain(sides).chain(cost).chain(waiting)))
}
