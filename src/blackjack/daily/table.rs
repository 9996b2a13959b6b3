//! The table for ten rounds: a flat bet, and no coach.

use baize_app::blackjack::daily::model::{Action, TenRounds};
use baize_app::blackjack::daily::picking::ROUNDS;
use baize_app::blackjack::table::seats::FIRST_BET;
use baize_app::shared::settings::PACE;
use baize_app::shared::social::Contest;

use crate::blackjack::casino::help;
use crate::blackjack::table::felt::{Table, page_class};
use crate::blackjack::table::input::{bindings, use_table_input};
use crate::blackjack::table::{TableHandle, moves};
use crate::prelude::*;
use crate::shared::platform::focus;
use crate::shared::social::contest::ContestControls;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<TenRounds>,
    pub contest: ContestControls,
}

#[component]
pub fn DailyTable(Props { game, contest }: &Props) -> Html {
    let shell = use_shell();
    let pace = shell.settings.get(&PACE);
    let view = game.table.view(game.table.active_seat(), &shell.settings);
    let table = TableHandle::new(view, game.send.reform(Action::Table));
    let (label, go_on) = if game.is_finished() {
        (t!("contest-see-result"), contest.show_result.clone())
    } else {
        (t!("deal"), game.sends(Action::Deal))
    };
    let mut keys = vec![(Key::Char('?'), game.sends(Action::AskCoach))];
    // Enter never hits, since it also leads to the next round.
    if game.is_between_rounds() {
        keys.push((Key::Enter, go_on.clone()));
    }
    use_table_input(&table, true, bindings(keys));
    use_effect(focus::rescue);

    let dealt = game.dealt();
    let words = match dealt {
        0 => t!("ten-opening", bet = FIRST_BET),
        _ => t!("ten-left", count = ROUNDS - dealt),
    };
    let go_on = button(label, go_on).primary().shortcut("Enter");
    let controls = if game.is_between_rounds() {
        moves::question("between", words, go_on.view())
    } else {
        moves::view(&table, None, true)
    };
    html! {
        <div class={page_class(pace)}>
            <div class="table-bar round-bar">
                <p>{&contest.title}</p>
                {meter(dealt, ROUNDS)}
                <b>{t!("ten-place", round = dealt.max(1), rounds = ROUNDS)}</b>
            </div>
            <Table {table} {pace} invitation={t!("ten-invitation", rounds = ROUNDS)} />
            {dock(controls)}
            if shell.panel == Some(Panel::Help) {
                {help::taught(&shell, game.table.rules(), t!("help-ten", rounds = ROUNDS), t!("help-enter-key"))}
            }
        </div>
    }
}
