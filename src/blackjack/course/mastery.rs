//! What the record shows: the leaks, the trend, and the chart as it fills in.

use baize_app::blackjack::course::assessment::{Assessment, FEWEST_MOVES, Leak};
use baize_app::blackjack::course::lesson::Activity;
use baize_app::blackjack::course::progress::Reading;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::course::words;
use baize_app::blackjack::mastery::Mastery;
use baize_app::blackjack::mastery::cell::{Level, is_worth_learning};
use baize_app::blackjack::study::cells::{Band, advice};

use crate::blackjack::prelude::*;
use crate::blackjack::study::grid::{Shading, grids};
use crate::blackjack::study::strategy::{cell_dialog, legend};
use crate::shared::widgets::chart::{self, Column};

const READINGS_SHOWN: usize = 6;
/// In the order of [`Level`].
const CELLS: [&str; 4] = ["cell missed", "cell unplayed", "cell learning", "cell"];

/// Nothing while too little is known, or nothing is wrong.
pub fn leaks(assessment: &Assessment, chart: &Chart) -> Html {
    if assessment.moves < FEWEST_MOVES || assessment.leaks.is_empty() {
        return Html::default();
    }
    let content = html! {
        <div>
            <p class="quiet">{t!("leaks-about")}</p>
            <ol class="leaks">for it in &assessment.leaks { {leak(it, chart)} }</ol>
        </div>
    };
    panel(t!("leaks"), content)
}

fn leak(Leak { block, cells, cost }: &Leak, chart: &Chart) -> Html {
    let right = match block.as_ref().and_then(|block| block.cells().next()) {
        Some((row, up)) => advice(chart, row, up),
        None => move_name(Move::Decline),
    };
    html! {
        <li>
            <div>
                <h3>{words::block_name(block.as_ref()).text()}</h3>
                <p class="quiet">{t!("leak-advice", advice = right)}</p>
            </div>
            <b>{percent(*cost, if *cost < 0.000_1 { 3 } else { 2 })}</b>
            {link("button", Activity::Drill(cells.clone()).address(), t!("drill-it"))}
        </li>
    }
}

/// The first reading and the last, and others evenly between them.
pub fn trend(readings: &[Reading], today: i32) -> Html {
    let shown = readings.len().min(READINGS_SHOWN);
    if shown < 2 {
        return Html::default();
    }
    let column = |place: usize| {
        let Reading { day, cost } = readings[place * (readings.len() - 1) / (shown - 1)];
        let label = t!("trend-day", days = today.abs_diff(day));
        let value = f64::from(cost) / 1e6;
        Column { label, value, figure: percent(value, 2), good: day == today }
    };
    let columns: Vec<Column> = (0..shown).map(column).collect();
    let about = t!("trend-about");
    panel(t!("trend"), chart::captioned(&about, chart::columns(&about, &columns)))
}

pub fn chart(
    mastery: &Mastery,
    Syllabus { chart, rules, .. }: &Syllabus,
    open_cell: &LocalState<Option<(Band, u8)>>,
) -> Html {
    let name = |level: Level| t!("level-name", level = level as u8);
    let shade = |row: Row, up| {
        let level = mastery.level(row.cell(up)?);
        let class = CELLS[level as usize];
        is_worth_learning(row).then(|| Shading { class, share: 0, words: name(level) })
    };
    let (known, all) = mastery.known(chart);
    let content = html! {
        <div class="stack">
            <p>{t!("chart-known", known = known, all = all)}</p>
            {meter(known, all)}
            <ul class="legend">
                for level in [Level::Unseen, Level::Learning, Level::Known, Level::Missed] {
                    <li>
                        <span class={CELLS[level as usize]} data-move="S" aria-hidden="true">
                            {"S"}
                        </span>
                        {name(level)}
                    </li>
                }
            </ul>
            {grids(chart, rules, Some(&shade), &open_cell.setter().reform(Some))}
            {legend(rules)}
            {cell_dialog(chart, Some(&shade), open_cell)}
        </div>
    };
    panel(t!("chart-title"), content)
}
