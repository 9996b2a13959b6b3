//! A strategy chart as three tables of buttons.

use baize_app::blackjack::study::cells::{
    Band, card_label, in_words, kind_name, moves_on, rows_changed_by,
};
use baize_app::blackjack::table::narration::move_key;

use crate::blackjack::prelude::*;

/// How the player stands in a cell.
pub struct Shading {
    pub class: &'static str,
    /// Its depth, from 0 to 100.
    pub share: u32,
    pub words: String,
}

/// Shades the cells in place of their moves' colors. A row with no shading is left out.
pub type Shade<'a> = Option<&'a dyn Fn(Row, u8) -> Option<Shading>>;

/// Rows that are alike are merged, unless each has its own shading.
pub fn grids(chart: &Chart, rules: &Rules, shade: Shade, open: &Callback<(Band, u8)>) -> Html {
    let shows = |row| chart.cell(row, 2).is_some() && shade.is_none_or(|it| it(row, 2).is_some());
    let grid = |title, is_wanted: fn(Row) -> bool| {
        let rows: Vec<Row> = Row::all().filter(|&row| is_wanted(row) && shows(row)).collect();
        let bands = match shade {
            Some(_) => {
                rows.iter().map(|&row| Band { rows: vec![row], kind: HandKind::PLAIN }).collect()
            }
            None => Band::merged(HandKind::PLAIN, chart, &rows),
        };
        table(chart, rules, title, &bands, shade, open)
    };
    html! {
        <>
            <div class="grids">
                {grid(t!("strategy-hard"), |row| matches!(row, Row::Hard(_)))}
                {grid(t!("strategy-soft"), |row| matches!(row, Row::Soft(..21)))}
                {grid(t!("strategy-pairs"), |row| matches!(row, Row::Pair(_)))}
            </div>
            if shows(Row::Soft(12)) {
                <p class="quiet">{t!("strategy-aces")}</p>
            }
        </>
    }
}

/// The rows that other kinds of hand play otherwise, where the rules have any.
pub fn further_grids(chart: &Chart, rules: &Rules, open: &Callback<(Band, u8)>) -> Html {
    let kinds = &chart.kinds()[1..];
    let grid = |kind: HandKind, title, is_wanted: fn(Row) -> bool| {
        let rows: Vec<Row> = rows_changed_by(kind, chart).filter(|&row| is_wanted(row)).collect();
        table(chart, rules, title, &Band::merged(kind, chart, &rows), None, open)
    };
    let grids = |kind| {
        let HandKind::Cards(cards) = kind else {
            // Once a hand has doubled, a soft total is played like a hard one.
            let title = kind_name(kind, true).text();
            return match kind == HandKind::Doubled {
                true => grid(kind, title, |row| matches!(row, Row::Hard(_))),
                false => grid(kind, title, |_| true),
            };
        };
        let more = rules.charlie.is_none() && cards == chart.longest();
        let title = |soft| t!("strategy-long", soft = soft, cards = cards, more = more);
        html! {
            <>
                {grid(kind, title(false), |row| !matches!(row, Row::Soft(_)))}
                {grid(kind, title(true), |row| matches!(row, Row::Soft(_)))}
            </>
        }
    };
    let game = rules.variant.name();
    html! {
        if kinds.iter().any(|&kind| rows_changed_by(kind, chart).next().is_some()) {
            <section class="stack tight longer">
                <h3>{t!("strategy-longer", game = game)}</h3>
                <p class="quiet">{t!("strategy-longer-about", game = game)}</p>
                <div class="grids">for &kind in kinds { {grids(kind)} }</div>
            </section>
        }
    }
}

/// Nothing if there are no bands.
fn table(
    chart: &Chart,
    rules: &Rules,
    title: String,
    bands: &[Band],
    shade: Shade,
    open: &Callback<(Band, u8)>,
) -> Html {
    html! {
        if let Some(first) = bands.first() {
            <table class="grid" onkeydown={move_focus}>
                <caption>
                    <strong>{title}</strong>{" "}<span class="quiet">{t!("strategy-up-card")}</span>
                </caption>
                <thead>
                    <tr><td />for up in Chart::UP_CARDS { <th>{card_label(up)}</th> }</tr>
                </thead>
                <tbody>
                    for band in bands {
                        <tr>
                            <th scope="row">{band.label()}</th>
                            for up in Chart::UP_CARDS {
                                {cell(chart, rules, band, up, band == first, shade, open)}
                            }
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}

/// Each table is one stop for the Tab key, at its first cell; arrows reach the others.
fn cell(
    chart: &Chart,
    rules: &Rules,
    band: &Band,
    up: u8,
    is_first_row: bool,
    shade: Shade,
    open: &Callback<(Band, u8)>,
) -> Html {
    let moves = moves_on(band.kind, chart, band.rows[0], up);
    let best = moves.first().map(|&play| move_key(play).to_string());
    let mut code = best.clone().unwrap_or_default();
    if let Some(fallback) = moves.get(1) {
        code.push(fallback.letter().to_ascii_lowercase());
    }
    // A rescue is another question, and not another answer to this one.
    let is_compared = |&&kind: &&HandKind| {
        kind != HandKind::Doubled && (band.kind == HandKind::PLAIN || band.kind == kind)
    };
    let kinds = || chart.kinds().iter().filter(is_compared);
    let changes = |&row| kinds().any(|&kind| chart.exception(kind, row, up).is_some());
    let total = band.rows[0].unsplit().total().unwrap_or_default();
    let is_free =
        moves.first().is_some_and(|&it| rules.is_free(it, total, band.kind.cards().into()));
    let (class, style, words) = match shade.and_then(|shade| shade(band.rows[0], up)) {
        Some(Shading { class, share, words }) => (class, Some(format!("--share: {share}%")), words),
        None if band.rows.iter().any(changes) => ("cell changing", None, in_words(&moves).text()),
        None => ("cell", None, in_words(&moves).text()),
    };
    let name = format!("{}: {words}, {code}", band.cell_name(up).text());
    let class = classes!(class, is_free.then_some("free"));
    let band = band.clone();
    html! {
        <td>
            <button
                {class} aria-label={name} {style} data-move={best}
                tabindex={if is_first_row && up == Chart::UP_CARDS[0] { "0" } else { "-1" }}
                onclick={open.reform(move |_| (band.clone(), up))}
            >
                {code}
            </button>
        </td>
    }
}

fn move_focus(key: KeyboardEvent) {
    let step = match key.key().as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -10,
        "ArrowDown" => 10,
        _ => return,
    };
    key.prevent_default();
    focus::step(".grid button", step);
}
