//! `#/blackjack/rehearsal`: twenty rounds as a casino deals them, between an opening and a verdict.

use baize_app::blackjack::table::Table as Dealt;
use baize_app::blackjack::trip::rehearsal::{
    Action, JOB, ROUNDS, Record, Rehearsal, at_the_casino,
};
use baize_app::shared::settings::PACE;

use super::planner::{self, use_plan};
use super::verdict;
use crate::blackjack::casino::help;
use crate::blackjack::casino::named_tables::table_name;
use crate::blackjack::course::signals;
use crate::blackjack::prelude::*;
use crate::blackjack::table::TableHandle;
use crate::blackjack::table::felt::{Table, page_class};
use crate::blackjack::table::input::{bindings, use_table_input};

#[component]
pub fn RehearsalPage(planner::Props { asked }: &planner::Props) -> Html {
    let game = use_saved::<Rehearsal>();
    let plan = use_plan(*asked);
    use_effect(focus::rescue);
    let start = game.send.reform(move |()| Action::Start(plan, device::entropy()));
    match &game.dealt {
        Some((record, _)) if record.is_over => verdict::view(record, &plan, start),
        Some(_) => html! { <RehearsalTable game={game.clone()} /> },
        None => verdict::opening(&plan, start),
    }
}

/// For a rehearsal that is under way.
#[component]
fn RehearsalTable(GameProps { game }: &GameProps<Rehearsal>) -> Html {
    let shell = use_shell();
    let (record, dealt): &(Record, Dealt) = game.dealt.as_ref().expect("a rehearsal is under way");
    let settings = at_the_casino(&shell.settings);
    let pace = settings.get(&PACE);
    let view = dealt.view(dealt.active_seat(), &settings);
    let table = TableHandle::new(view, game.send.reform(Action::Table));
    let shows_buttons = use_local_state(|| false);
    use_table_input(&table, game.has_chart(), bindings(Vec::new()));

    let round = record.round_number();
    let is_held_up = game.job_status(JOB).held_up();
    let invitation = if is_held_up { t!("engine-unavailable") } else { t!("rehearsal-seated") };
    let controls = signals::view(&table, None, &shows_buttons);
    html! {
        <div class={classes!(page_class(pace), "rehearsal")}>
            <div class="lesson-strip">
                {button(t!("rehearsal-leave"), game.sends(Action::Leave)).icon_only("close").view()}
                <h2>{table_name(record.rules)}</h2>
                <p>{t!("lesson-step", at = round, end = ROUNDS)}</p>
                {meter(round, ROUNDS)}
            </div>
            <Table {table} {pace} {invitation} />
            {dock(controls)}
            if shell.panel == Some(Panel::Help) {
                {help::taught(&shell, &record.rules, t!("rehearsal-help", rounds = ROUNDS), String::new())}
            }
        </div>
    }
}
