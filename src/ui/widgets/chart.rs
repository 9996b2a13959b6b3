//! Small charts. Each is one SVG image whose name says what it shows.

use yew::prelude::*;

const COLUMN_WIDTH: usize = 30;
const TALLEST: f64 = 44.0;

pub struct Column {
    pub label: String,
    pub value: f64,
    pub figure: String,
    pub good: bool,
}

/// Columns from a common floor, each with its label below and its figure above.
pub fn columns(title: &str, columns: &[Column]) -> Html {
    let most = columns.iter().map(|column| column.value).fold(f64::MIN_POSITIVE, f64::max);
    let said: Vec<String> =
        columns.iter().map(|it| format!("{}: {}", it.label, it.figure)).collect();
    let drawn = columns.iter().enumerate().map(|(place, column)| {
        let (x, height) = (place * COLUMN_WIDTH + COLUMN_WIDTH / 2, (column.value / most * TALLEST) as i32 + 1);
        html! {
            <>
                {path(if column.good { "upright good" } else { "upright" }, format!("M{} 58h20v-{height}h-20z", x - 10))}
                {label("figure", x as i32, 55 - height, &column.figure)}
                {label("", x as i32, 70, &column.label)}
            </>
        }
    });
    image(
        "chart",
        format!("{title}. {}", said.join(", ")),
        (columns.len() * COLUMN_WIDTH, 73),
        drawn.collect(),
    )
}

pub fn image(
    class: &'static str,
    name: String,
    (width, height): (usize, usize),
    content: Html,
) -> Html {
    html! { <svg {class} role="img" aria-label={name} viewBox={format!("0 0 {width} {height}")}>{content}</svg> }
}

pub fn path(class: &'static str, outline: String) -> Html {
    html! { <path {class} d={outline} /> }
}

pub fn label(class: &'static str, x: i32, y: i32, text: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{text}</text> }
}
