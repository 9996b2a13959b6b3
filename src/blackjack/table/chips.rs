//! Chips, alone and in piles.

use baize::blackjack::Chips;
use baize_app::blackjack::amount;

use crate::prelude::*;
use crate::shared::widgets::picture;

/// A chip seen from above, with its value.
pub fn chip(value: Chips) -> Html {
    html! {
        <span class="chip" data-value={value.to_string()}>
            {picture("", "0 0 100 100", "chip-top")}
            <span>{amount::chips(value).text()}</span>
        </span>
    }
}

/// A chip lying on `depth` others. Those of the bet being made travel: any of them back to the
/// rack, and from the rack those that lie on at least `added_from`.
pub fn lying(value: Chips, depth: usize, added_from: Option<usize>) -> Html {
    let id = added_from.map(|_| format!("chip-{depth}-{value}"));
    let is_added = added_from.is_some_and(|first| depth >= first);
    let from = is_added.then(|| format!(".chip-button [data-value='{value}']"));
    let style = format!("--depth: {depth}");
    html! {
        <span data-value={value.to_string()} data-fly={id} data-from={from} {style}>
            {picture("", "0 0 100 76", "chip-side")}
        </span>
    }
}

/// These chips from the bottom up, in piles of a `height`.
pub fn piles(
    class: &'static str,
    chips: &[Chips],
    height: usize,
    added_from: Option<usize>,
) -> Html {
    html! {
        <span {class}>
            for (pile, below) in chips.chunks(height).zip((0..).step_by(height)) {
                <span class="chip-stack">
                    for (&value, depth) in pile.iter().zip(below..) {
                        {lying(value, depth, added_from)}
                    }
                </span>
            }
        </span>
    }
}
