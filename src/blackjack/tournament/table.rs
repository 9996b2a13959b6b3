//! The party game's table: bets in turn, the round, and the standings.

use baize_app::blackjack::table::Stage;
use baize_app::blackjack::tournament::model::{Action, Tournament};
use baize_app::shared::settings::PACE;

use super::standings;
use crate::blackjack::table::TableHandle;
use crate::blackjack::table::betting_panel::BettingPanel;
use crate::blackjack::table::felt::{Table, page_class};
use crate::blackjack::table::input::{bindings, use_table_input};
use crate::prelude::*;
use crate::shared::platform::guard::use_ready;
use crate::shared::platform::{device, focus};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Tournament>,
    /// Returns to the choice of players.
    pub change: Callback<()>,
}

#[component]
pub fn TournamentTable(Props { game, change }: &Props) -> Html {
    let shell = use_shell();
    let pace = shell.settings.get(&PACE);
    let view = game.view(&shell.settings);
    let table = TableHandle::new(view, game.send.reform(Action::Table))
        .with_betting(game.send.reform(Action::Bet), game.send.reform(Action::OpenSeat));
    let stage = table.stage;
    let shows_result = stage == Stage::ResultKept;
    let is_ready = use_ready(Some((table.player_at_controls(), shows_result, game.shows_winner)));
    // The chips lie apart from Next, so they need not wait. Nor need a bet that has been typed.
    let has_typed = table.betting.as_ref().is_some_and(|form| form.draft.is_some());
    let may_go_on = use_ready(Some(table.viewer)) && is_ready || has_typed;
    let step = next_step(game);
    let enter = if may_go_on { step.as_ref().map(|(_, press)| press.clone()) } else { None };
    // Enter never hits, since it also leads to the next round.
    let keys = enter.iter().map(|press| (Key::Enter, press.clone())).collect();
    use_table_input(&table, is_ready, bindings(keys));
    use_effect(focus::rescue);

    let (label, press) = step.unwrap_or_default();
    let go_on = button(label, press).primary().shortcut("Enter").ready(may_go_on);
    let change = button(t!("party-change"), change.clone());
    if game.shows_winner {
        return standings::finale(game, [go_on, change.ready(is_ready)]);
    }
    let controls = shows_result.then(|| {
        html! {
            <div class="controls playing" key="standings">
                {standings::list(game, "standings brief")}
                <div class="button-row">{go_on.view()}</div>
            </div>
        }
    });
    let name = game.name(table.viewer);
    html! {
        <div class={classes!(page_class(pace), "party")}>
            <div class="table-bar round-bar">
                <b>{t!("round-of", round = game.round, rounds = game.terms.rounds)}</b>
                {button(t!("party-standings"), shell.open(Panel::Game)).icon_only("seats").view()}
            </div>
            <Table table={table.clone()} {pace} invitation={t!("party-bet", name = name)}>
                if stage == Stage::Deciding {
                    <p class="to-play">{t!("seat-due", you = false, name = name)}</p>
                }
                if let (Some(words), false) = (game.sitting_out(), shows_result) {
                    <p class="sitting-out">{words.text()}</p>
                }
            </Table>
            <BettingPanel
                {table} {is_ready} {controls}
                bet_buttons={bet_buttons(game, may_go_on)} on_submit={enter.unwrap_or_default()}
            />
            if shell.panel == Some(Panel::Game) { {menu(game, change, shell.close_panel())} }
        </div>
    }
}

/// The primary button, which Enter presses. There is none during a round.
fn next_step(game: &Handle<Tournament>) -> Option<(String, Callback<()>)> {
    let (label, action) = match game.table.stage() {
        _ if game.shows_winner => {
            let again = game.send.reform(|()| Action::PlayAgain(device::entropy()));
            return Some((t!("play-again"), again));
        }
        Stage::ResultKept if game.is_over() => (t!("party-see-winner"), Action::ShowWinner),
        Stage::ResultKept => (t!("next-round"), Action::NextRound),
        Stage::BetweenRounds if game.next_bettor().is_some() => {
            (t!("party-next"), Action::NextBettor)
        }
        Stage::BetweenRounds => (t!("deal"), Action::Deal),
        Stage::Showing | Stage::Deciding => return None,
    };
    Some((label, game.sends(action)))
}

/// Bets carry over from round to round, so Deal never has to wait for the others.
fn bet_buttons(game: &Handle<Tournament>, is_ready: bool) -> Html {
    let next = button(t!("party-next"), game.sends(Action::NextBettor));
    let deal = button(t!("deal"), game.sends(Action::Deal));
    let buttons = match game.next_bettor() {
        Some(_) => [next.primary().shortcut("Enter"), deal],
        None => [next, deal.primary().shortcut("Enter")],
    };
    html! { for button in buttons { {button.ready(is_ready).view()} } }
}

fn menu(game: &Tournament, change: Button, close: Callback<()>) -> Html {
    let leave = change.then(&close).view();
    dialog(t!("party-standings"), close, standings::list(game, "standings"), vec![leave])
}
