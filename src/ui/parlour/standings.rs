//! Who has how many chips: after each round, and at the end.

use yew::prelude::*;

use crate::app::blackjack::amount;
use crate::app::company::Reaction;
use crate::app::parlour::evening::{Evening, Standing};
use crate::blackjack::Bankroll;
use crate::ui::widgets::button::Button;
use crate::ui::widgets::overlay::celebration;
use crate::ui::widgets::portrait::{name, portrait, sitter};
use crate::ui::widgets::{Together, group, maybe, text};

pub fn list(evening: &Evening, class: &'static str) -> Html {
    let cast = evening.cast();
    let lines = evening.standings().into_iter().map(|Standing { guest, rank, chips }| {
        let persona = &cast[guest];
        let parts = [
            text("span", "rank", rank.to_string()),
            " ".into(),
            portrait(persona.portrait),
            name(persona),
            " ".into(),
            text("b", "", amount::chips(chips)),
        ];
        let class = match rank {
            1 => "leads",
            _ if Bankroll::new(chips).is_broke() => "out",
            _ => "",
        };
        group("li", class, parts)
    });
    html! { <ol {class} aria-label={t!("party-standings")}>{lines.together()}</ol> }
}

pub fn finale(evening: &Evening, ways: [Button; 2]) -> Html {
    let leaders = evening.standings().into_iter().filter(|it| it.rank == 1);
    let faces = leaders
        .map(|it| sitter(&evening.terms.guests[it.guest].persona(it.guest), Some(Reaction::Win)));
    let parts = [
        group("div", "champions", faces),
        text("h2", "", evening.verdict()),
        maybe(evening.is_decided().then(|| text("p", "", t!("party-decided")))),
        group("div", "actions", ways.map(Button::view)),
        list(evening, "standings"),
    ];
    let card =
        group("div", "sheet outcome", [group("section", "felt-panel green-card finale", parts)]);
    [card, group("div", "shower", [celebration()])].together()
}
