//! Lays out help from messages that hold several lines.

use yew::prelude::*;

use crate::shared::platform::dom;

/// Parts a term from its meaning.
const SEPARATOR: &str = " :: ";

/// A message whose first line is a heading and whose other lines are paragraphs. A run of lines
/// of the form `term :: meaning` makes a list.
pub fn section(message: String, figure: Html) -> Html {
    let mut lines = message.lines();
    let heading = lines.next().unwrap_or_default();
    let lines: Vec<&str> = lines.collect();
    let is_term = |line: &str| line.contains(SEPARATOR);
    html! {
        <section class="prose">
            <h3>{heading}</h3>
            {figure}
            for block in lines.chunk_by(|one, next| is_term(one) && is_term(next)) {
                if is_term(block[0]) {
                    {terms(block)}
                } else {
                    <p>{block[0]}</p>
                }
            }
        </section>
    }
}

fn terms(lines: &[&str]) -> Html {
    html! {
        <dl class="terms">
            for (term, meaning) in lines.iter().filter_map(|line| line.split_once(SEPARATOR)) {
                <dt>{term}</dt>
                <dd>{meaning}</dd>
            }
        </dl>
    }
}

/// A section on keys, which a device with only a touch screen leaves out.
pub fn keys(message: String) -> Html {
    if dom::matches_media("(hover: none) and (pointer: coarse)") {
        return Html::default();
    }
    section(message, Html::default())
}
