//! Small charts. Each is one SVG image whose name says what it shows.

use yew::prelude::*;

use crate::shared::format::count;
use crate::shared::platform::intl::number;

pub struct Column {
    pub label: String,
    pub value: f64,
    pub figure: String,
    pub good: bool,
}

/// Columns from zero up, each with its figure above and its label below.
pub fn columns(title: &str, columns: &[Column]) -> Html {
    let (_, most) = range(columns.iter().map(|column| column.value).chain([0.0]));
    let width = 100.0 / columns.len() as f64;
    let drawn = columns.iter().zip(0_u8..).flat_map(|(column, index)| {
        let left = f64::from(index) * width;
        let height = 2.0 + 98.0 * column.value / most;
        let middle = left + width / 2.0;
        [
            bar(column.good, [left + width / 6.0, 100.0 - height, width * 2.0 / 3.0, height]),
            label("figure above", middle, 100.0 - height, &column.figure),
            label("below", middle, 100.0, &column.label),
        ]
    });
    frame("chart of-columns", in_words(title, columns), drawn.collect())
}

/// Shares of losses and then of wins, between two `ends`.
pub fn histogram(name: String, shares: &[f64], losses: usize, ends: [String; 2]) -> Html {
    let (_, most) = range(shares.iter().copied().chain([0.0]));
    let width = 100.0 / shares.len() as f64;
    let left = |index: usize| index as f64 * width;
    let zero = left(losses);
    let content = html! {
        <>
            for (index, share) in shares.iter().enumerate().filter(|it| *it.1 > 0.0) {
                {{
                    let height = 2.0 + 98.0 * share / most;
                    bar(index >= losses, [left(index), 100.0 - height, 0.85 * width, height])
                }}
            }
            {label("below start", 0.0, 100.0, &ends[0])}
            // Near an end it would run into that end's label.
            if (22.0..78.0).contains(&zero) {
                {label("below", zero, 100.0, "0")}
            }
            {label("below end", 100.0, 100.0, &ends[1])}
        </>
    };
    frame("chart of-columns", name, content)
}

fn in_words(title: &str, columns: &[Column]) -> String {
    let said: Vec<String> =
        columns.iter().map(|it| format!("{}: {}", it.label, it.figure)).collect();
    format!("{title}. {}", said.join(", "))
}

/// Lines, each with its class, across the rounds from `span[0]` to `span[1]`.
pub fn lines(title: &str, lines: &[(&'static str, &[f64])], span: [u32; 2]) -> Html {
    let (least, most) = range(lines.iter().flat_map(|line| line.1).copied());
    // Ends that are round numbers, an even number of steps apart.
    let step = 10_u64.pow(((most - least) as u64).max(10).ilog10()) as f64 / 2.0;
    let least = (least / step).floor() * step;
    let most = least + 2.0 * step * ((most - least) / step / 2.0).ceil().max(1.0);
    let y = |value: f64| 100.0 - 100.0 * (value - least) / (most - least);
    let outline = |values: &[f64]| {
        let x = |index: usize| 1000 * index / (values.len().max(2) - 1);
        let point = |(index, &value)| format!("{} {} ", x(index), (10.0 * y(value)) as i32);
        format!("M{}", values.iter().enumerate().map(point).collect::<String>())
    };
    let content = html! {
        <>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="gridline" d="M0 0h1000M0 500h1000M0 1000h1000" />
                for &(class, values) in lines {
                    <path {class} d={outline(values)} />
                }
            </svg>
            for level in [least, (least + most) / 2.0, most] {
                {label("before", 0.0, y(level), &number(level, 0))}
            }
            {label("below start", 0.0, 100.0, &count(span[0]))}
            {label("below end", 100.0, 100.0, &count(span[1]))}
        </>
    };
    let digits = |level| number(level, 0).chars().count();
    html! {
        <div style={format!("--digits: {}", digits(least).max(digits(most)))}>
            {frame("chart of-lines", title.to_owned(), content)}
        </div>
    }
}

pub fn captioned(caption: &str, chart: Html) -> Html {
    html! { <figure><figcaption>{caption}</figcaption>{chart}</figure> }
}

/// The least and the most, which are never equal.
fn range(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let mut least = f64::MAX;
    let mut most = f64::MIN;
    for value in values {
        least = least.min(value);
        most = most.max(value);
    }
    (least, most.max(least + 1e-9))
}

/// It has no view box, so that its text is at the page's own size. Places in it are percentages,
/// and its labels stand in the padding that the styles give it.
pub fn frame(class: &'static str, name: String, content: Html) -> Html {
    html! { <svg {class} role="img" aria-label={name}>{content}</svg> }
}

fn percentage(place: f64) -> String {
    // Formatting a float would bring twenty kilobytes of code.
    let tenths = (place * 10.0) as u32;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

fn bar(good: bool, place: [f64; 4]) -> Html {
    let [x, y, width, height] = place.map(percentage);
    let class = if good { "chart-column good" } else { "chart-column" };
    html! { <rect {class} {x} {y} {width} {height} rx="2" /> }
}

pub fn label(class: &'static str, x: f64, y: f64, text: &str) -> Html {
    html! { <text {class} x={percentage(x)} y={percentage(y)}>{text}</text> }
}
