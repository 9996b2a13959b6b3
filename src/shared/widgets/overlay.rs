//! What lies on top of a table.

use yew::prelude::*;

use super::button::Button;
use super::{Together, group, status};

/// A sentence and some buttons, lying on the felt.
pub fn banner(words: String, buttons: Vec<Button>) -> Html {
    group("div", "banner", [status(words), group("div", "", buttons.into_iter().map(Button::view))])
}

/// A shower of suits.
pub fn celebration() -> Html {
    let pieces = (0..36_usize).map(|piece| {
        let style = format!(
            "--x: {}; --size: {}; --wait: {}",
            piece * 37 % 97,
            piece * 3 % 5,
            piece * piece % 23
        );
        let suit = format!("#suit-{}", ["S", "C", "H", "D"][piece % 4]);
        html! { <svg viewBox="-60 -60 120 120" {style}><use href={suit} /></svg> }
    });
    html! { <div class="celebration" aria-hidden="true">{pieces.together()}</div> }
}
