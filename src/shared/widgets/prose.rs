//! Lays out help from messages that hold several lines.

use yew::prelude::*;

use super::{group, text};
use crate::shared::platform::dom;

/// A message whose first line is a heading and whose other lines are paragraphs. A run of lines
/// of the form `term :: meaning` makes a list.
pub fn section(message: String, figure: Html) -> Html {
    let lines: Vec<&str> = message.lines().collect();
    let is_entry = |line: &str| line.contains(" :: ");
    let runs = lines[1.min(lines.len())..].chunk_by(|a, b| is_entry(a) && is_entry(b));
    let blocks = runs.map(|run| match run {
        [line] if !is_entry(line) => text("p", "", line.to_string()),
        _ => group(
            "dl",
            "terms",
            run.iter().filter_map(|line| line.split_once(" :: ")).flat_map(entry),
        ),
    });
    let heading = text("h3", "", lines.first().copied().unwrap_or_default().to_owned());
    group("section", "prose", [heading, figure].into_iter().chain(blocks))
}

/// A section on keys, which a device that is only ever touched leaves out.
pub fn keys(message: String) -> Html {
    if dom::matches_media("(hover: none) and (pointer: coarse)") {
        return Html::default();
    }
    section(message, Html::default())
}

fn entry((term, meaning): (&str, &str)) -> [Html; 2] {
    [text("dt", "", term.to_owned()), text("dd", "", meaning.to_owned())]
}
