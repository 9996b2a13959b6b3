//! The page for an address that cannot be opened: what is wrong with it, and a way on.

use baize_app::shared::message::Message;
use yew::prelude::*;

use crate::shared::text::Translate;
use crate::shared::widgets::button::link;
use crate::shared::widgets::{card, group, text};

pub fn view(fault: &Message) -> Html {
    group(
        "div",
        "dead-end",
        [
            card::example("7S 2H"),
            text("h2", "", t!("address-title")),
            html! { <p role="alert">{fault.text()}</p> },
            text("p", "quiet", t!("address-unchanged")),
            link("button primary", "#/", t!("address-play")),
        ],
    )
}
