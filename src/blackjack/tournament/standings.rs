//! Who has how many chips: after each round, and at the end.

use baize::blackjack::Bankroll;
use baize_app::blackjack::amount;
use baize_app::blackjack::tournament::model::{Evening, Standing};
use baize_app::shared::avatar::Reaction;
use yew::prelude::*;

use crate::shared::text::Translate;
use crate::shared::widgets::button::Button;
use crate::shared::widgets::overlay::celebration;
use crate::shared::widgets::portrait::{name, portrait, sitter};
use crate::shared::widgets::{Together, group, maybe, text};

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
            text("b", "", amount::chips(chips).text()),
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
        text("h2", "", evening.verdict().text()),
        maybe(evening.is_decided().then(|| text("p", "", t!("party-decided")))),
        group("div", "actions", ways.map(Button::view)),
        list(evening, "standings"),
    ];
    let card =
        group("div", "sheet outcome", [group("section", "felt-panel green-card finale", parts)]);
    [card, group("div", "shower", [celebration()])].together()
}
