//! What lies on top of a table.

use yew::prelude::*;

use super::button::Button;

/// A sentence and some buttons, lying on the felt.
pub fn banner(words: String, buttons: Vec<Button>) -> Html {
    html! {
        <div class="banner">
            <p role="status">{words}</p>
            <div>{for buttons.into_iter().map(Button::view)}</div>
        </div>
    }
}

/// A shower of suits.
pub fn celebration() -> Html {
    let scatter =
        |n: usize| format!("--x: {}; --size: {}; --wait: {}", n * 37 % 97, n * 3 % 5, n * n % 23);
    html! {
        <div class="celebration" aria-hidden="true">
            for piece in 0..36_usize {
                <svg viewBox="-60 -60 120 120" style={scatter(piece)}>
                    <use href={format!("#suit-{}", ["S", "C", "H", "D"][piece % 4])} />
                </svg>
            }
        </div>
    }
}
