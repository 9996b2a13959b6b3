//! A strategy chart as three tables of buttons.

use baize::blackjack::{Chart, Row, Rules};
use baize_app::blackjack::study::cells::{Band, card_label, in_words, moves_on, rows_changed_by};
use yew::prelude::*;

use crate::shared::platform::focus;
use crate::shared::text::Translate;
use crate::shared::widgets::{Together, group, maybe, text};

/// How the player stands in a cell.
pub struct Shading {
    pub class: &'static str,
    /// Its depth, from 0 to 100.
    pub share: u32,
    pub words: String,
}

/// Shades the cells in place of their moves' colours. A row with no shading is left out.
pub type Shade<'a> = Option<&'a dyn Fn(Row, u8) -> Option<Shading>>;

/// Rows that are alike are merged, unless each has its own shading.
pub fn grids(chart: &Chart, shade: Shade, open: &Callback<(Band, u8)>) -> Html {
    type Filter = fn(&Row) -> bool;
    let kinds: [(String, Filter); 3] = [
        (t!("strategy-hard"), |row| matches!(row, Row::Hard(_))),
        (t!("strategy-soft"), |row| matches!(row, Row::Soft(..21))),
        (t!("strategy-pairs"), |row| matches!(row, Row::Pair(_))),
    ];
    let shows = |row| chart.cell(row, 2).is_some() && shade.is_none_or(|it| it(row, 2).is_some());
    let tables = kinds.into_iter().filter_map(|(title, wanted)| {
        let rows = Row::all().filter(|row| wanted(row) && shows(*row));
        let bands = match shade {
            Some(_) => rows.map(|row| Band { rows: vec![row], cards: 2 }).collect(),
            None => Band::merged(2, chart, &rows.collect::<Vec<_>>()),
        };
        table(chart, title, &bands, shade, open)
    });
    let aces = shows(Row::Soft(12)).then(|| text("p", "quiet", t!("strategy-aces")));
    [group("div", "grids", tables), maybe(aces)].together()
}

/// The rows that more cards play otherwise, where the rules make that matter.
pub fn longer_grids(chart: &Chart, rules: &Rules, open: &Callback<(Band, u8)>) -> Html {
    let mut tables = Vec::new();
    for (cards, soft) in (3..=chart.longest()).flat_map(|cards| [(cards, false), (cards, true)]) {
        let rows = rows_changed_by(cards, chart).filter(|row| matches!(row, Row::Soft(_)) == soft);
        let title = t!("strategy-long", soft = soft, cards = cards, more = rules.charlie.is_none());
        tables.extend(table(
            chart,
            title,
            &Band::merged(cards, chart, &rows.collect::<Vec<_>>()),
            None,
            open,
        ));
    }
    let heading =
        [text("h3", "", t!("strategy-longer")), text("p", "quiet", t!("strategy-longer-about"))];
    maybe((!tables.is_empty()).then(|| {
        group(
            "section",
            "stack tight longer",
            heading.into_iter().chain([group("div", "grids", tables)]),
        )
    }))
}

fn table(
    chart: &Chart,
    title: String,
    bands: &[Band],
    shade: Shade,
    open: &Callback<(Band, u8)>,
) -> Option<Html> {
    let first = (bands.first()?, Chart::UP_CARDS[0]);
    let caption =
        [text("strong", "", title), " ".into(), text("span", "quiet", t!("strategy-up-card"))];
    let heads = Chart::UP_CARDS.map(|up| text("th", "", card_label(up)));
    let rows = bands.iter().map(|band| {
        let cells =
            Chart::UP_CARDS.map(|up| cell(chart, band, up, (band, up) == first, shade, open));
        html! { <tr><th scope="row">{band.label()}</th>{cells.together()}</tr> }
    });
    Some(html! {
        <table class="grid" onkeydown={move_focus}>
            {group("caption", "", caption)}
            <thead><tr><td />{heads.together()}</tr></thead>
            {group("tbody", "", rows)}
        </table>
    })
}

/// Each table is one stop for the Tab key, at its first cell; arrows reach the others.
fn cell(
    chart: &Chart,
    band: &Band,
    up: u8,
    is_first: bool,
    shade: Shade,
    open: &Callback<(Band, u8)>,
) -> Html {
    let row = band.rows[0];
    let moves = moves_on(band.cards, chart, row, up);
    let letters: Vec<char> = moves.iter().map(|play| play.letter()).collect();
    let counts = if band.cards > 2 { band.cards..=band.cards } else { 3..=chart.longest() };
    let changes =
        |row: &Row| counts.clone().any(|cards| chart.exception(cards, *row, up).is_some());
    let class = if band.rows.iter().any(changes) { "cell changing" } else { "cell" };
    let shade = shade.and_then(|shade| shade(row, up));
    let code: String = letters
        .iter()
        .zip(0..)
        .map(|(it, place)| if place == 0 { *it } else { it.to_ascii_lowercase() })
        .collect();
    let said = shade.as_ref().map_or_else(|| in_words(&moves).text(), |it| it.words.clone());
    let name = format!("{}: {said}, {code}", band.cell_name(up).text());
    let band = band.clone();
    html! {
        <td>
            <button
                class={shade.as_ref().map_or(class, |it| it.class)} aria-label={name}
                style={shade.as_ref().map(|it| format!("--share: {}%", it.share))}
                data-move={letters.first().map(char::to_string)}
                tabindex={if is_first { "0" } else { "-1" }}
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
