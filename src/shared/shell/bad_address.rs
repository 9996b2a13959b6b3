//! The page for an address that cannot be opened: what is wrong with it, and a way on.

use crate::prelude::*;

pub fn view(error: &Message) -> Html {
    html! {
        <div class="dead-end">
            {card::example("7S 2H")}
            <h2>{t!("address-title")}</h2>
            <p role="alert">{error.text()}</p>
            <p class="quiet">{t!("address-unchanged")}</p>
            {link("button primary", "#/", t!("address-play"))}
        </div>
    }
}
