//! The pocket card, as one drawing that needs no styles, so that it can be saved as a picture.

use baize_app::blackjack::study::cells::{Section, card_label, code, in_words, moves_on};
use baize_app::blackjack::study::pictures::Picture;
use baize_app::blackjack::table::narration::payout_name;
use baize_app::blackjack::trip::plan::{Field, TripPlan};

use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::prelude::*;
use crate::blackjack::study::pictures;

const WIDTH: i32 = 500;
const MARGIN: i32 = 12;
const INNER: i32 = WIDTH - 2 * MARGIN;
/// Of a row's label, and of a cell either way.
const LABEL: i32 = 52;
const CELL: i32 = 18;
const COLUMN: i32 = LABEL + 10 * CELL;

pub fn view(plan: &TripPlan, chart: &Chart) -> Html {
    let rules = &plan.rules;
    // Each table goes under the shorter of two columns.
    let mut bottoms = [58; 2];
    let mut tables = Vec::new();
    let sections: Vec<_> =
        Section::plain(chart).into_iter().chain(Section::further(chart, rules)).collect();
    for (table, height) in sections.iter().map(|it| table(it, chart)).chain([key(&sections, chart)])
    {
        let side = usize::from(bottoms[1] < bottoms[0]);
        tables.push(at([MARGIN, WIDTH - MARGIN - COLUMN][side], bottoms[side], table));
        bottoms[side] += height;
    }
    let foot = bottoms[0].max(bottoms[1]);
    let height = foot + 178;
    let title = t!("strategy-title", rules = table_name(*rules));
    let odds = payout_name(rules.natural);
    let terms = t!("card-terms", decks = rules.decks, odds = odds, hits = rules.hits_soft_17);
    let [bet, hours, budget] = Field::ALL.map(|field| plan.get(field));
    let money = t!("card-budget", bet = bet, hours = hours, budget = budget);
    html! {
        <svg
            class="pocket-card" role="img" aria-label={format!("{title}. {money}")}
            viewBox={format!("0 0 {WIDTH} {height}")} width={WIDTH.to_string()} height={height.to_string()}
            font-family="system-ui, sans-serif" text-anchor="middle" fill="#17120c"
        >
            {rect([0, 0, WIDTH, height], "#fbf7ec")}
            {rect([0, 0, WIDTH, 50], "#105139")}
            <g fill="#fbf7ec">
                <g font-weight="700">{line(&title, 23, 18)}</g>
                {line(&terms, 41, 12)}
            </g>
            {tables}
            {line(&t!("card-key", aces = chart.cell(Row::Soft(12), 2).is_some()), foot + 8, 11)}
            {at(0, foot + 18, signals(rules))}
            {rect([MARGIN, foot + 124, INNER, 44], "#f3dca0")}
            <g font-weight="700">{line(&money, foot + 143, 15)}</g>
            {line(&t!("card-warning"), foot + 160, 11)}
        </svg>
    }
}

/// With its height.
fn table(section: &Section, chart: &Chart) -> (Html, i32) {
    let bands = section.bands(chart);
    let left = |column| LABEL + column * CELL;
    let mut parts = vec![text(&section.title.text(), [COLUMN / 2, 11], 12, COLUMN)];
    for (up, column) in Chart::UP_CARDS.into_iter().zip(0..) {
        parts.push(text(&card_label(up), [left(column) + CELL / 2, 26], 11, CELL));
    }
    for (band, row) in bands.iter().zip(0..) {
        let top = 30 + row * CELL;
        parts.push(text(&band.label(), [LABEL / 2, top + 13], 11, LABEL));
        for (up, column) in Chart::UP_CARDS.into_iter().zip(0..) {
            let code = code(&moves_on(band.kind, chart, band.rows[0], up));
            parts.push(rect([left(column), top, CELL - 1, CELL - 1], color(&code)));
            parts.push(text(&code, [left(column) + CELL / 2, top + 13], 11, CELL));
        }
    }
    (html! { <g font-weight="700">{parts}</g> }, 38 + CELL * bands.len() as i32)
}

/// What each code with a fallback in these tables means, with its height.
fn key(sections: &[Section], chart: &Chart) -> (Html, i32) {
    let mut plays = Vec::new();
    for band in sections.iter().flat_map(|section| section.bands(chart)) {
        for moves in Chart::UP_CARDS.map(|up| moves_on(band.kind, chart, band.rows[0], up)) {
            if moves.len() > 1 && !plays.contains(&moves) {
                plays.push(moves);
            }
        }
    }
    let meanings = plays.iter().map(|moves| format!("{}: {}", code(moves), in_words(moves).text()));
    let lines = [t!("card-columns")].into_iter().chain(meanings).zip(0..);
    let lines = lines.map(|(words, row)| text(&words, [COLUMN / 2, 14 + 16 * row], 12, COLUMN));
    (lines.collect(), 26 + 16 * plays.len() as i32)
}

/// As on the strategy page, when that is printed.
fn color(code: &str) -> &'static str {
    match code.chars().next() {
        Some('S') => "#e2c37f",
        Some('D') => "#7fcf9f",
        Some('P') => "#8db8ea",
        Some('R') => "#f0a194",
        _ => "#fff",
    }
}

fn signals(rules: &Rules) -> Html {
    let offered: Vec<_> = Picture::SIGNALS.into_iter().filter(|it| rules.offers(it.0)).collect();
    let room = INNER / offered.len() as i32;
    let signal = |(&(play, picture), place): (&(Move, Picture), i32)| {
        let name = format!("{} · {}", play.letter(), move_name(play).text());
        let content = html! {
            <>
                <g transform="translate(-45) scale(0.75)">{pictures::drawing(picture)}</g>
                <g font-weight="700">{text(&name, [0, 82], 12, room)}</g>
                {text(&t!("card-signal", play = play.letter()), [0, 96], 11, room)}
            </>
        };
        at(MARGIN + place * room + room / 2, 0, content)
    };
    offered.iter().zip(0..).map(signal).collect()
}

fn at(x: i32, y: i32, content: Html) -> Html {
    html! { <g transform={format!("translate({x} {y})")}>{content}</g> }
}

fn rect(place: [i32; 4], fill: &'static str) -> Html {
    let [x, y, width, height] = place.map(|it| it.to_string());
    html! { <rect {x} {y} {width} {height} {fill} /> }
}

/// Across the whole card.
fn line(words: &str, y: i32, size: i32) -> Html {
    text(words, [WIDTH / 2, y], size, INNER)
}

/// SVG does not wrap text, so words that may overrun their `room` are set smaller.
fn text(words: &str, place: [i32; 2], size: i32, room: i32) -> Html {
    // Japanese characters are square, and others about 0.6 as wide as they are high.
    let tenths: i32 = words.chars().map(|it| if it >= '\u{3000}' { 10 } else { 6 }).sum();
    let size = size.min(10 * room / tenths.max(1));
    let [x, y] = place.map(|it| it.to_string());
    html! { <text {x} {y} font-size={size.to_string()}>{words}</text> }
}
