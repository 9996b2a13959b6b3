//! What the record shows: the leaks, the trend, and the chart as it fills in.

use baize::blackjack::{Chart, Move, Row};
use baize_app::blackjack::course::assessment::{Assessment, FEWEST_MOVES, Leak};
use baize_app::blackjack::course::lesson::Activity;
use baize_app::blackjack::course::progress::Reading;
use baize_app::blackjack::course::standing::Level;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::words;
use baize_app::blackjack::mastery::Mastery;
use baize_app::blackjack::study::cells::{Band, advice, takes_thought};
use baize_app::blackjack::table::narration::move_name;
use yew::prelude::*;

use crate::blackjack::study::grid::{Shading, grids};
use crate::blackjack::study::strategy::{legend, values};
use crate::shared::format::percent;
use crate::shared::hooks::Draft;
use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::chart::{self, Column};
use crate::shared::widgets::{group, maybe, meter, panel, text};

const READINGS_SHOWN: usize = 6;
/// In the order of [`Level`].
const CELLS: [&str; 4] = ["cell missed", "cell unmet", "cell learning", "cell"];

pub fn leaks(assessment: &Assessment, chart: &Chart) -> Option<Html> {
    let leak = |Leak { block, cells, cost }: &Leak| {
        let first = block.as_ref().and_then(|it| it.cells().next());
        let right = first.map_or_else(|| move_name(Move::Decline), |it| advice(chart, it.0, it.1));
        let words = [
            text("h3", "", words::block_name(block.as_ref()).text()),
            text("p", "quiet", t!("leak-advice", advice = right)),
        ];
        let cost = text("b", "", percent(*cost, if *cost < 0.000_1 { 3 } else { 2 }));
        let drill = link("button", Activity::Drill(cells.clone()).address(), t!("drill-it"));
        group("li", "", [group("div", "", words), cost, drill])
    };
    let content = [
        text("p", "quiet", t!("leaks-about")),
        group("ol", "leaks", assessment.leaks.iter().map(leak)),
    ];
    let is_known = assessment.moves >= FEWEST_MOVES && !assessment.leaks.is_empty();
    is_known.then(|| panel(t!("leaks"), group("div", "", content)))
}

/// The first and the last, and others evenly between them.
pub fn trend(readings: &[Reading], today: i32) -> Option<Html> {
    let shown = Some(readings.len().min(READINGS_SHOWN)).filter(|&it| it > 1)?;
    let column = |place: usize| {
        let Reading { day, cost } = readings[place * (readings.len() - 1) / (shown - 1)];
        let (label, value) = (t!("trend-day", days = today.abs_diff(day)), f64::from(cost) / 1e6);
        Column { label, value, figure: percent(value, 2), good: day == today }
    };
    let columns: Vec<Column> = (0..shown).map(column).collect();
    Some(panel(
        t!("trend"),
        chart::captioned(&t!("trend-about"), chart::columns(&t!("trend-about"), &columns)),
    ))
}

pub fn chart(
    mastery: &Mastery,
    Syllabus { chart, rules, .. }: &Syllabus,
    opened: &Draft<Option<(Band, u8)>>,
) -> Html {
    let shade = |row: Row, up| {
        let level = mastery.level(row.cell(up).filter(|_| takes_thought(row))?);
        Some(Shading {
            class: CELLS[level as usize],
            share: 0,
            words: t!("level-name", level = level as u8),
        })
    };
    let key = [Level::Unseen, Level::Learning, Level::Known, Level::Missed].map(|level| {
        let sample = html! { <span class={CELLS[level as usize]} data-move="S" aria-hidden="true">{"S"}</span> };
        group("li", "", [sample, t!("level-name", level = level as u8).into()])
    });
    let ((known, all), open) = (mastery.known(chart), opened.setter());
    let dialog = opened.as_ref().map(|(band, up)| {
        values(
            chart,
            band,
            *up,
            shade(band.rows[0], *up).map(|it| it.words),
            open.reform(|()| None),
        )
    });
    let content = [
        text("p", "", t!("chart-known", known = known, all = all)),
        meter(known, all),
        group("ul", "legend", key),
        grids(chart, Some(&shade), &open.reform(Some)),
        legend(rules),
        maybe(dialog),
    ];
    panel(t!("chart-title"), group("div", "stack", content))
}
