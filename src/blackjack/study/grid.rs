//! A strategy chart as three tables of buttons.

use baize_app::blackjack::study::cells::{Band, Section, card_label, code, in_words, moves_on};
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
    let grid = |section: Section| {
        let alone = |&row| shows(row).then(|| Band { rows: vec![row], kind: section.kind });
        let bands = match shade {
            Some(_) => section.rows.iter().filter_map(alone).collect(),
            None => section.bands(chart),
        };
        table(chart, rules, section.title.text(), &bands, shade, open)
    };
    html! {
        <>
            <div class="grids">for section in Section::plain(chart) { {grid(section)} }</div>
            if shows(Row::Soft(12)) {
                <p class="quiet">{t!("strategy-aces")}</p>
            }
        </>
    }
}

/// The rows that other kinds of hand play otherwise, where the rules have any.
pub fn further_grids(chart: &Chart, rules: &Rules, open: &Callback<(Band, u8)>) -> Html {
    let sections = Section::further(chart, rules);
    let game = rules.variant.name();
    html! {
        if !sections.is_empty() {
            <section class="stack tight longer">
                <h3>{t!("strategy-longer", game = game)}</h3>
                <p class="quiet">{t!("strategy-longer-about", game = game)}</p>
                <div class="grids">
                    for section in sections {
                        {table(chart, rules, section.title.text(), &section.bands(chart), None, open)}
                    }
                </div>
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
    let code = code(&moves);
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
