//! The dialog of a side bet: its pay table, and between rounds its edge and the choice of a stake.

use baize::blackjack::{Chips, SideBet};
use baize_app::blackjack::amount::chips;
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::odds::ValueSide;
use baize_app::blackjack::table::betting::{self, Action};
use baize_app::blackjack::table::side_bets::{CardCounts, line_name, side_name};

use super::rule_words::edge;
use crate::blackjack::table::TableHandle;
use crate::prelude::*;
use crate::shared::format::percent;

/// Nothing while no side bet is open.
#[hook]
pub fn use_pay_table(game: &Casino, table: &TableHandle) -> Html {
    let open = game.form.open_side_bet;
    let unseen = (open.is_some() && game.is_betting()).then(|| game.table.engine().next_cards());
    let job = open.zip(unseen.as_ref()).map(|(side, cards)| ValueSide(side, CardCounts::of(cards)));
    let work = use_job(job);
    let Some(side) = open else { return Html::default() };
    let (chances, value) = work.answer.flatten().unzip();

    let rows = side.lines().iter().enumerate().map(|(index, &line)| {
        let chance = match chances.as_ref().map(|chances| chances[index]) {
            Some(chance) => percent(chance, if chance > 0.0 && chance < 0.001 { 4 } else { 2 }),
            None => "–".into(),
        };
        vec![line_name(line).text(), t!("side-pays", pays = u32::from(line.pays())), chance]
    });
    let tabs = SideBet::ALL.iter().map(|&tab| form::Radio {
        name: side_name(tab).text(),
        face: html! { <span>{side_name(tab).text()}</span> },
        checked: tab == side,
        choose: table.bets(Action::OpenSideBet(Some(tab))),
    });
    let content = html! {
        <div class="stack tight pay-table">
            if game.is_betting() {
                {form::radios("segments", "side-bet".into(), t!("side-bets"), tabs.collect())}
            }
            <p>{t!("side-about", side = side.name())}</p>
            <div class="side-verdict">
                if let Some(cards) = &unseen {
                    if value.is_none() && work.status.held_up() {
                        <p class="quiet">{t!("edge-unavailable")}</p>
                    } else {
                        <p class="edge">{edge(value)}</p>
                    }
                    if value.is_some() {
                        <p class="quiet">{t!("side-unseen", count = cards.len())}</p>
                    }
                } else {
                    <p class="quiet">{t!("side-between-rounds")}</p>
                }
            </div>
            {data::table(vec![t!("side-pays-head"), t!("side-chance-head")], rows.collect())}
        </div>
    };
    let actions = if game.is_betting() { vec![stakes(game, table, side)] } else { Vec::new() };
    dialog(side_name(side).text(), table.bets(Action::OpenSideBet(None)), content, actions)
}

fn stakes(game: &Casino, table: &TableHandle, side: SideBet) -> Html {
    let bet = betting::next_bet(&game.table);
    let label = t!("side-stake", bet = bet.amount);
    let choice = |stake| {
        let name = if stake == Chips::ZERO { t!("side-none") } else { chips(stake).text() };
        button(name, table.bets(Action::SetSideBet(side, stake))).pressed(stake == bet.side(side))
    };
    html! {
        <div class="side-stakes" role="group" aria-label={label.clone()}>
            <p class="quiet">{label}</p>
            <div class="actions fill">
                for stake in betting::side_bet_choices(&game.table, side) {
                    {choice(stake).view()}
                }
            </div>
        </div>
    }
}
