//! The party game's table: bets in turn, the round, and the standings.

use baize_app::blackjack::casino::model::Action as TableAction;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::tournament::model::{Action, Evening};
use yew::prelude::*;

use super::standings;
use crate::blackjack::casino::table::betting_panel::{bet_field, rack};
use crate::blackjack::casino::table::felt::Table;
use crate::blackjack::casino::table::showing::page_class;
use crate::blackjack::casino::table::{bankroll, plays};
use crate::blackjack::daily::hosting::use_hosting;
use crate::shared::handle::Handle;
use crate::shared::hooks::use_draft_of;
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::world;
use crate::shared::room::{Panel, use_room};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{Together, dock, group, maybe, text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Evening>,
    /// Returns to the choice of players.
    pub change: Callback<()>,
}

#[component]
pub fn EveningTable(Props { game, change }: &Props) -> Html {
    let room = use_room();
    let send = game.send.reform(|action| Action::AtTable(Box::new(action)));
    let table = Handle { state: game.table.clone(), send };
    // The last round's cards are seen first, unless the page has opened on them.
    let opened_over = use_mut_ref(|| game.is_over());
    *opened_over.borrow_mut() &= game.is_over();
    let is_crowned = use_draft_of(game.is_over(), |_| *opened_over.borrow());
    let again = game.send.reform(|()| Action::PlayAgain(world::entropy()));
    let onward = match table.stage() {
        _ if *is_crowned => Some((t!("play-again"), again)),
        _ if table.shows_result() && game.is_over() => {
            Some((t!("party-see-winner"), is_crowned.setter().reform(|()| true)))
        }
        _ if table.shows_result() => Some((t!("next-round"), game.sends(Action::NextRound))),
        Stage::Betting if game.next_bettor().is_some() => {
            Some((t!("party-next"), game.sends(Action::NextBettor)))
        }
        Stage::Betting => Some((t!("deal"), table.sends(TableAction::Deal))),
        Stage::Watching | Stage::Deciding => None,
    };
    let is_ready = use_ready(Some((plays::turn(&table), table.shows_result(), *is_crowned)));
    // The chips lie apart from Next, so they need not wait. Nor need a bet that has been typed.
    let may_go_on = use_ready(Some(table.wager.place)) && is_ready || table.wager.draft.is_some();
    let enter = onward.as_ref().filter(|_| may_go_on).map(|it| it.1.clone());
    let pace = use_hosting(&table, enter.clone(), is_ready);

    let onward = onward
        .map(|(label, press)| button(label, press).primary().shortcut("Enter").ready(may_go_on));
    let change_button = || button(t!("party-change"), change.clone());
    let controls = match onward {
        Some(again) if *is_crowned => {
            return standings::finale(game, [again, change_button().ready(is_ready)]);
        }
        Some(_) if table.stage() == Stage::Betting => betting(game, &table, enter, is_ready),
        Some(onward) => html! {
            <div class="controls playing" key="standings">
                {standings::list(game, "standings brief")}
                {group("div", "button-row", [onward.view()])}
            </div>
        },
        None if table.looks_away() => plays::way_back(&table),
        None => plays::in_turn(&table, None, is_ready),
    };
    let menu = (room.panel == Some(Panel::Game)).then(|| {
        let list = standings::list(game, "standings");
        let leave = change_button().then(&room.close_panel()).view();
        dialog(t!("party-standings"), room.close_panel(), list, vec![leave])
    });
    let bar = [
        text("b", "", t!("round-of", round = game.round, rounds = game.terms.rounds)),
        button(t!("party-standings"), room.open(Panel::Game)).icon_only("seats").view(),
    ];
    let invitation = t!("party-bet", name = table.bettor());
    let due = (table.stage() == Stage::Deciding)
        .then(|| text("p", "to-play", t!("seat-due", you = false, name = table.bettor())));
    let out = game.sitting_out().filter(|_| !table.shows_result());
    let news = [due, out.map(|it| text("p", "sitting-out", it.text()))].map(maybe).together();
    html! {
        <div class={classes!(page_class(pace), "parlour", "party")}>
            {group("div", "table-bar occasion", bar)}
            <Table game={table.clone()} {pace} teacher={news} {invitation} />
            {dock([bankroll::view(&table), controls])}
            {maybe(menu)}
        </div>
    }
}

/// Bets stand from round to round, so Deal never has to wait for the others. There is no
/// `onward` while the turn is passing.
fn betting(
    game: &Handle<Evening>,
    table: &Handle<Blackjack>,
    onward: Option<Callback<()>>,
    is_ready: bool,
) -> Html {
    let clear = button(t!("bet-clear"), table.sends(TableAction::ChangeBet(BetChange::Clear)));
    let next = button(t!("party-next"), game.sends(Action::NextBettor));
    let deal = button(t!("deal"), table.sends(TableAction::Deal));
    let turn = match game.next_bettor() {
        Some(_) => [next.primary().shortcut("Enter"), deal],
        None => [next, deal.primary().shortcut("Enter")],
    };
    let turn = turn.map(|it| it.ready(onward.is_some()));
    let clear = clear.icon_only("clear").ready(is_ready);
    let buttons = [clear].into_iter().chain(turn).map(|it| it.view());
    let field = bet_field(table, onward.unwrap_or_default());
    html! {
        <div class="controls betting" key="betting">
            {rack(table, is_ready)}
            {group("div", "button-row", [field].into_iter().chain(buttons))}
        </div>
    }
}
