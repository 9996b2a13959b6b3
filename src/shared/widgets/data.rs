//! Figures and tables of figures.

use yew::prelude::*;

use super::{group, text, wrap};

/// Figures under their names.
pub fn figures(class: &'static str, figures: impl IntoIterator<Item = (String, String)>) -> Html {
    let figure = |(name, value)| group("div", "", [text("dt", "", name), text("dd", "", value)]);
    group("dl", class, figures.into_iter().map(figure).collect::<Vec<_>>())
}

/// A table whose rows each start with their name, so `heads` is one shorter than they are.
pub fn table(heads: Vec<String>, rows: Vec<Vec<String>>) -> Html {
    let heads =
        [text("td", "", "")].into_iter().chain(heads.into_iter().map(|head| text("th", "", head)));
    let row = |row: Vec<String>| {
        let cell = |(place, words)| text(if place == 0 { "th" } else { "td" }, "", words);
        group("tr", "", row.into_iter().enumerate().map(cell))
    };
    group(
        "table",
        "data",
        [wrap("thead", "", group("tr", "", heads)), group("tbody", "", rows.into_iter().map(row))],
    )
}

/// A named figure that each record has.
pub type Statistic<R> = (String, fn(R) -> String);

/// A column for each named record, and a row for each statistic.
pub fn records<R: Copy>(records: Vec<(String, R)>, statistics: Vec<Statistic<R>>) -> Html {
    let (names, records): (Vec<String>, Vec<R>) = records.into_iter().unzip();
    let row = |(name, figure): Statistic<R>| {
        [name].into_iter().chain(records.iter().copied().map(figure)).collect()
    };
    table(names, statistics.into_iter().map(row).collect())
}
