use baize::address::Address;
use yew::prelude::*;

use super::settings::change;
use crate::ui::room::{Panel, Room};
use crate::ui::widgets::{button::button, group, picture, text};

pub fn view(room: &Room, address: Option<&Address>) -> Html {
    let muted = room.settings.muted;
    let mute = change(&room.settings, |settings, ()| settings.muted ^= true);
    let tools = [
        address.map(|_| button(t!("rules"), room.open(Panel::Rules)).icon_only("rules")),
        address.map(|_| button(t!("help"), room.open(Panel::Help)).icon_only("help")),
        Some(
            button(t!("mute"), mute)
                .icon_only(if muted { "muted" } else { "sound" })
                .pressed(muted),
        ),
        Some(button(t!("settings"), room.open(Panel::Settings)).icon_only("settings")),
    ];
    let practice = matches!(address, Some(Address::Blackjack(Some(_))))
        .then(|| text("p", "practice", t!("practice")));
    let brand = [picture("brand-mark", "-60 -60 120 120", "suit-S"), text("span", "", t!("brand"))];
    group(
        "header",
        "header",
        [
            html! { <a class="brand" href="#/" aria-label={t!("brand")}>{for brand}</a> },
            group("div", "title", [text("h1", "", t!("blackjack"))].into_iter().chain(practice)),
            group("div", "tools", tools.into_iter().flatten().map(|tool| tool.view())),
        ],
    )
}
