//! Side bets: their spots beside the betting circle, and their pay tables.

use baize::blackjack::{Chips, SideBet};
use baize_app::blackjack::amount::{chips, signed_chips};
use baize_app::blackjack::casino::jobs::ValueSide;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::scene::SeatScene;
use baize_app::blackjack::table::side_bets::{CardCounts, line_name, side_name};
use yew::prelude::*;

use super::circle::stake_and_winnings;
use super::hands::by_sign;
use crate::blackjack::casino::rule_words::edge;
use crate::shared::format::percent;
use crate::shared::handle::Handle;
use crate::shared::platform::focus;
use crate::shared::platform::worker::use_job;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{Together, data, group, maybe, text};

/// The computer never takes one, but keeps their room so that the seats stay level.
pub fn spots(game: &Handle<Blackjack>, place: usize, seat: Option<&SeatScene>) -> Option<Html> {
    let party = game.sitting.party();
    party.side_bets().next()?;
    let is_betting = game.stage() == Stage::Betting;
    let spot = |side: SideBet| {
        let result = seat.and_then(|seat| seat.sides[side as usize]);
        let played = seat.map_or(Chips::ZERO, |seat| seat.bet.side(side));
        let paying = result.filter(|it| game.is_fresh(it.settled_after));
        let stake = match result {
            _ if paying.is_some() => played,
            _ if is_betting => party.bet(place).side(side),
            Some(_) => Chips::ZERO,
            None => played,
        };
        // A result stays until the player chooses another stake.
        let figure = match result.filter(|_| !is_betting || stake == played) {
            Some(it) => Some(text(
                "span",
                by_sign(it.net, ["tag lost", "tag", "tag won"]),
                signed_chips(it.net).text(),
            )),
            None => (stake > Chips::ZERO).then(|| text("span", "tag", chips(stake).text())),
        };
        let face = [
            text("span", "side-mark", t!("side-mark", side = side.name())),
            maybe(
                (stake > Chips::ZERO).then(|| stake_and_winnings(stake, paying.map(|it| it.net))),
            ),
            maybe(figure),
        ];
        let name = t!("side-spot", side = side_name(side), stake = stake);
        let face = html! { <><span aria-hidden="true">{face.together()}</span>{text("span", "unseen", name)}</> };
        let open = button(String::new(), game.sends(Action::OpenSeat(place)))
            .then(&game.sends(Action::OpenSide(Some(side))));
        open.class("side-spot").face(face).view()
    };
    let spots =
        party.side_bets().filter(|_| party.places[place].who.is_human()).map(spot).together();
    Some(html! { <div class="side-spots" onmousedown={focus::keep_off_buttons}>{spots}</div> })
}

/// The open side bet's pay table, and between rounds its edge and the choice of a stake.
#[hook]
pub fn use_side_dialog(game: &Handle<Blackjack>) -> Html {
    let open = game.wager.open_side;
    let unseen = open.filter(|_| game.stage() == Stage::Betting).map(|_| game.table().next_cards());
    let work = use_job(
        open.zip(unseen.as_ref()).map(|(side, cards)| ValueSide(side, CardCounts::of(cards))),
    );
    let (Some(side), odds) = (open, work.answer.flatten()) else { return Html::default() };

    let row = |(place, &line)| {
        let chance = odds.as_ref().map(|it: &(Vec<f64>, f64)| it.0[place as usize]);
        let chance = chance.map(|it| percent(it, if it > 0.0 && it < 0.001 { 4 } else { 2 }));
        vec![
            line_name(line).text(),
            t!("side-pays", pays = u32::from(line.pays())),
            chance.unwrap_or_else(|| "–".into()),
        ]
    };
    let rows = (0_u8..).zip(side.lines()).map(row).collect();
    let verdict = match (&unseen, &odds) {
        (Some(cards), Some((_, value))) => [
            text("p", "edge", edge(Some(*value))),
            text("p", "quiet", t!("side-unseen", count = cards.len())),
        ]
        .together(),
        (Some(_), None) if work.status.held_up() => text("p", "quiet", t!("edge-unavailable")),
        (Some(_), None) => text("p", "edge", edge(None)),
        (None, _) => text("p", "quiet", t!("side-between-rounds")),
    };
    let content = [
        text("p", "", t!("side-about", side = side.name())),
        group("div", "side-verdict", [verdict]),
        data::table(vec![t!("side-pays-head"), t!("side-chance-head")], rows),
    ];
    let current = game.sitting.party().bet(game.wager.place).side(side);
    let stakes = game.side_stakes(side).into_iter().map(|stake| {
        let label = if stake == Chips::ZERO { t!("side-none") } else { chips(stake).text() };
        button(label, game.sends(Action::SetSide(side, stake))).pressed(stake == current).view()
    });
    let actions = unseen.map(|_| {
        let label = t!("side-stake", bet = game.next_bet());
        let choice =
            [text("p", "quiet", label.clone()), group("div", "actions fill", stakes)].together();
        html! { <div class="side-stakes" role="group" aria-label={label}>{choice}</div> }
    });
    let close = game.sends(Action::OpenSide(None));
    dialog(
        side_name(side).text(),
        close,
        group("div", "stack tight pay-table", content),
        actions.into_iter().collect(),
    )
}
