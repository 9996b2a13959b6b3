//! A discard tray from the side, as tall as the whole shoe.

use crate::prelude::*;

pub fn tray(dealt: u32, decks: u8) -> Html {
    let height = 150 * dealt / (52 * u32::from(decks));
    let edges: String = (1..=height / 2)
        .map(|edge| format!("M{} {}h76", 22 + edge * edge % 3, 160 - 2 * edge))
        .collect();
    let name = t!("train-tray", count = dealt, decks = decks);
    html! {
        <svg class="side-tray" role="img" aria-label={name} viewBox="0 0 122 170">
            <path class="tray-cards" d={format!("M23 160h76v-{height}h-76z")} />
            <path class="tray-edges" d={edges} />
            <path class="tray-glass" d="M14 10v154h94V10h-6v150H20V10z" />
        </svg>
    }
}
