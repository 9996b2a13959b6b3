//! Who has how many chips, as a table.

use baize_app::blackjack::amount;
use baize_app::blackjack::tournament::model::Tournament;

use crate::prelude::*;
use crate::shared::widgets::portrait::{name, portrait};

pub fn table(game: &Tournament, settings: &Settings) -> Html {
    let standings = game.standings();
    let avatars = game.avatars(settings);
    // At the end it only explains why someone ranks under a smaller stack.
    let is_passed = |player, other| {
        standings.rank(other) < standings.rank(player)
            && standings.chips(other) < standings.chips(player)
    };
    let is_out = |player| {
        standings.is_out(player)
            && (!standings.is_over() || standings.players().any(|other| is_passed(player, other)))
    };
    let class = |player| {
        classes!(
            (standings.rank(player) == 1).then_some("leads"),
            game.is_you(player).then_some("own"),
            is_out(player).then_some("out"),
        )
    };
    html! {
        <table class="standings" aria-label={t!("standings")}>
            <thead>
                <tr>
                    for head in [t!("seat-rank"), t!("standings-player"), t!("standings-chips")] {
                        <th scope="col"><span class="visually-hidden">{head}</span></th>
                    }
                </tr>
            </thead>
            <tbody>
                for player in game.ranking() {
                    <tr class={class(player)}>
                        <td>{standings.rank(player)}</td>
                        <th scope="row">
                            <div>
                                {portrait(avatars[player].portrait)}{name(&avatars[player])}
                                if is_out(player) { {" "}<em>{t!("standings-out")}</em> }
                            </div>
                        </th>
                        <td>{amount::chips(standings.chips(player)).text()}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
