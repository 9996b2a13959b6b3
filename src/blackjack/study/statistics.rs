//! Blackjack's part of the statistics page.

use baize::blackjack::SideBet;
use baize_app::blackjack::amount::{chips, signed_chips};
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::entry::Entry;
use baize_app::blackjack::casino::statistics::{SideTotal, Statistics, Totals};
use baize_app::blackjack::mastery::Tally;
use baize_app::blackjack::study::cells::Band;
use baize_app::blackjack::study::jobs::DrawChart;
use baize_app::blackjack::study::spreadsheet;
use baize_app::blackjack::table::seats::{OWNER, Seats};
use baize_app::blackjack::table::side_bets::side_name;

use super::grid::{Shading, grids};
use super::history::{bankroll, nothing_yet, use_history};
use super::parts::placeholder;
use super::strategy::cell_dialog;
use crate::blackjack::prelude::*;
use crate::shared::platform::transfer;
use crate::shared::widgets::card::fan;

/// How many rounds are listed at first, and how many each press of "More" adds.
const LISTED: usize = 10;
const MORE: usize = 30;

#[component]
pub fn BlackjackStatistics() -> Html {
    let shell = use_shell();
    let game = use_idle::<Casino>();
    let entries = use_history(&game);
    let totals = &game.statistics.totals;
    let work = use_job((totals.decisions > 0).then(|| DrawChart(*game.table.rules())));
    let listed = use_local_state(|| LISTED);
    let open_cell = use_local_state(|| None);
    let shared_link = use_local_state(|| None::<String>);
    let title = t!("page-title", page = "blackjack");
    if totals.rounds == 0 {
        return panel(title, nothing_yet());
    }

    let waiting = game.statistics.unreviewed();
    let is_waiting = |entry: &Entry| waiting.iter().any(|it| it.round.number == entry.round.number);
    let share = shared_link.setter();
    let export = Callback::from({
        let entries = entries.clone();
        move |()| download(&entries, &shell.settings)
    });
    let results = html! {
        <div class="stack">
            {summary(&game.statistics)}
            if !waiting.is_empty() {
                <p class="quiet">{t!("stats-waiting", count = waiting.len())}</p>
            }
            {bankroll(&entries)}
        </div>
    };
    let recent = html! {
        <div class="stack">
            <ul class="rounds">
                for entry in entries.iter().rev().take(*listed) {
                    {round(entry, is_waiting(entry), &share.reform(Some))}
                }
            </ul>
            <div class="actions">
                if entries.len() > *listed {
                    {button(t!("stats-more"), listed.edit(|listed, ()| *listed += MORE)).view()}
                }
                {button(t!("stats-export"), export).view()}
            </div>
        </div>
    };
    let mistakes = match &work.answer {
        Some(chart) => mistakes(totals, chart, game.table.rules(), &open_cell),
        None => placeholder(&work.status),
    };
    html! {
        <>
            {panel(title, results)}
            {panel(t!("stats-recent"), recent)}
            if SideTotal::sum(&totals.sides).staked > Chips::ZERO {
                <div class="whole">{panel(t!("sides"), side_bets(totals))}</div>
            }
            if totals.decisions > 0 {
                <div class="whole">{panel(t!("stats-errors"), mistakes)}</div>
            }
            if let Some(link) = &*shared_link {
                {dialog(t!("stats-share"), share.reform(|()| None), form::share(link), vec![])}
            }
        </>
    }
}

fn download(entries: &[Entry], settings: &Settings) {
    let has_decimal_comma = number(0.5, 1).contains(',');
    let name = |seats: &Seats, seat| seats.avatar_name(seat, settings).text();
    if let Ok(sheet) =
        spreadsheet::write(entries, &t!("stats-csv-headings"), has_decimal_comma, name)
    {
        transfer::download("baize-blackjack.csv", "text/csv", &sheet);
    }
}

fn summary(statistics: &Statistics) -> Html {
    let totals = &statistics.totals;
    let right = totals.decisions.saturating_sub(totals.mistakes);
    let accuracy = match totals.decisions {
        0 => "–".into(),
        all => percent(f64::from(right) / f64::from(all), 1),
    };
    let named = [
        (t!("rounds"), count(totals.rounds)),
        (t!("stats-result"), signed_chips(totals.result()).text()),
        (t!("stats-expected"), signed_chips(totals.expected_result()).text()),
        (t!("stats-luck"), signed_chips(statistics.luck()).text()),
        (t!("stats-accuracy"), accuracy),
        (t!("stats-cost"), chips(totals.cost).text()),
    ];
    figures("figures", named)
}

/// The chart, with each cell shaded by how often it was missed.
fn mistakes(
    totals: &Totals,
    chart: &Chart,
    rules: &Rules,
    open_cell: &LocalState<Option<(Band, u8)>>,
) -> Html {
    let shade = |row: Row, up| {
        let Tally { made, missed, .. } = totals.tally(row, up);
        let share = match missed {
            0 => 0,
            _ => 35 + (65 * u64::from(missed) / u64::from(made.max(missed))) as u32,
        };
        let words = t!("stats-cell", missed = missed, made = made);
        Some(Shading { class: "cell shaded", share, words })
    };
    html! {
        <div class="stack">
            <p class="quiet">{t!("stats-shading")}</p>
            {grids(chart, rules, Some(&shade), &open_cell.setter().reform(Some))}
            {cell_dialog(chart, Some(&shade), open_cell)}
        </div>
    }
}

fn side_bets(totals: &Totals) -> Html {
    let played = SideBet::ALL.iter().zip(totals.sides).filter(|(_, it)| it.staked > Chips::ZERO);
    let row = |(&side, it): (&SideBet, SideTotal)| {
        let cells =
            [side_name(side), chips(it.staked), signed_chips(it.net), signed_chips(it.expected)];
        cells.iter().map(Translate::text).collect()
    };
    let heads = vec![t!("stats-staked"), t!("stats-result"), t!("stats-expected")];
    let SideTotal { staked, expected, .. } = SideTotal::sum(&totals.sides);
    let size = expected.max(-expected);
    let share = percent(size.to_f64() / staked.to_f64(), 1);
    let gains = expected > Chips::ZERO;
    html! {
        <div class="stack">
            <p>{t!("stats-sides-cost", gains = gains, cost = size, share = share)}</p>
            {data::table(heads, played.map(row).collect())}
            <p class="quiet">{t!("stats-sides-included")}</p>
        </div>
    }
}

/// Nothing for a round that does not replay.
fn round(entry: &Entry, is_waiting: bool, share: &Callback<String>) -> Html {
    let Some(table) = entry.replay() else { return Html::default() };
    let round = table.engine().round();
    let own = round.seats().iter().filter(|it| it.bet().player == OWNER).flat_map(|it| it.hands());
    let address = entry.link();
    let replay = link("button", format!("{address}&coach=on"), t!("replay"));
    let share = button(t!("stats-share"), share.reform(move |()| address.clone()));
    html! {
        <li>
            <div class="actions played">
                for played in own { {fan(played.hand.cards())} }
                <div class="actions">
                    <span class="quiet">{t!("stats-against")}</span>
                    {fan(round.dealer().cards())}
                </div>
            </div>
            <strong>{signed_chips(entry.round.result()).text()}</strong>
            <div class="actions">{replay}{share.icon_only("link").view()}</div>
            if let Some(net) = entry.side_result() {
                <p class="quiet">{t!("stats-round-sides", net = signed_chips(net))}</p>
            }
            if let Some(cost) = entry.round.cost_of_mistakes() {
                <p class="error">{t!("stats-mistakes-cost", cost = cost)}</p>
            }
            if is_waiting {
                <p class="quiet">{t!("stats-round-waiting")}</p>
            }
        </li>
    }
}
