//! Who has how many chips: after each round, and at the end.

use baize_app::blackjack::amount;
use baize_app::blackjack::tournament::model::Tournament;
use baize_app::blackjack::tournament::standings::{Standing, is_broke};
use baize_app::shared::avatar::Reaction;

use crate::prelude::*;
use crate::shared::widgets::overlay::celebration;
use crate::shared::widgets::portrait::{avatar_badge, name, portrait};

pub fn list(game: &Tournament, class: &'static str) -> Html {
    let avatars = game.avatars();
    let line_class = |rank, chips| match rank {
        1 => Some("leads"),
        _ => is_broke(chips).then_some("out"),
    };
    html! {
        <ol {class} aria-label={t!("party-standings")}>
            for Standing { seat, rank, chips } in game.standings() {
                <li class={line_class(rank, chips)}>
                    <span class="rank">{rank}</span>{" "}
                    {portrait(avatars[seat].portrait)}
                    {name(&avatars[seat])}{" "}
                    <b>{amount::chips(chips).text()}</b>
                </li>
            }
        </ol>
    }
}

pub fn finale(game: &Tournament, buttons: [Button; 2]) -> Html {
    let avatars = game.avatars();
    html! {
        <>
            <div class="sheet outcome">
                <section class="felt-panel green-card finale">
                    <div class="champions">
                        for seat in game.leaders() { {avatar_badge(&avatars[seat], Some(Reaction::Win))} }
                    </div>
                    <h2>{game.verdict().text()}</h2>
                    if game.is_decided() { <p>{t!("party-decided")}</p> }
                    <div class="actions">{for buttons.map(Button::view)}</div>
                    {list(game, "standings")}
                </section>
            </div>
            <div class="confetti">{celebration()}</div>
        </>
    }
}
