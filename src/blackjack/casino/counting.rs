//! The card counter's aids at the table, each off until it is asked for.

use baize::blackjack::counting::System;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::count_words::{distinct_name, points_of};
use baize_app::blackjack::method;
use baize_app::blackjack::odds::ValueRound;
use baize_app::blackjack::settings::{SHOW_COUNT, SHOW_EDGE};
use baize_app::blackjack::table::side_bets::CardCounts;

use crate::prelude::*;
use crate::shared::platform::intl::{number, signed};
use crate::shared::widgets::dialog::low_dialog;

#[component]
pub fn Counting(GameProps { game }: &GameProps<Casino>) -> Html {
    let settings = use_shell().settings.clone();
    let engine = game.table.engine();
    let wants_edge = settings.get(&SHOW_EDGE) && engine.round().turn().is_none();
    let edge = use_job(
        wants_edge.then(|| ValueRound(*engine.rules(), CardCounts::of(&engine.next_cards()))),
    );
    let system = method::system(&settings);
    let (running, unseen) = game.count(&system);
    let is_asking = game.asks_spot_check(&settings);
    let shuffles = game.is_betting() && engine.shoe().shuffle_due();

    let mut shown = Vec::new();
    if settings.get(&SHOW_COUNT) && !engine.rules().is_ordinary() {
        shown.push((t!("count-only-ordinary"), String::new()));
    } else if settings.get(&SHOW_COUNT) && !is_asking {
        let running = if shuffles { system.start(engine.rules().decks) } else { running };
        shown.push((t!("count-running"), points_of(running).text()));
        if system.is_balanced() {
            // Rounded down, as the indices and the bets take it.
            shown.push((t!("count-true"), signed(system.count(running, unseen).floor(), 0)));
        }
        let left = if shuffles { engine.shoe().size() } else { unseen };
        shown.push((t!("count-decks"), number(left as f64 / 52.0, 1)));
    }
    if settings.get(&SHOW_EDGE) {
        let figure = match edge.answer.flatten() {
            Some(value) if game.is_betting() => t!("percent", number = signed(100.0 * value, 2)),
            _ => "–".into(),
        };
        shown.push((t!("count-edge"), figure));
    }
    html! {
        <>
            if !shown.is_empty() {
                {figures("counts", shown)}
            }
            if is_asking {
                {spot_check(game, &system, shuffles)}
            }
        </>
    }
}

/// Ten counts in a row, among which the right one moves about.
fn spot_check(game: &Handle<Casino>, system: &System, shuffles: bool) -> Html {
    let (running, unseen) = game.count(system);
    let below = (game.table.deal_number().wrapping_mul(7).wrapping_add(unseen as u32) % 10) as i32;
    let answer = |guess| game.sends(Action::AnswerSpotCheck(guess));
    let answers = html! {
        <div class="answers numbers">
            for guess in (-below..10 - below).map(|steps| running + steps * system.step()) {
                {button(points_of(guess).text(), answer(Some(guess))).view()}
            }
        </div>
    };
    let question = if shuffles { t!("count-ask-before-shuffle") } else { t!("train-ask-running") };
    low_dialog(question, answer(None), answers)
}

/// The named systems, and then the player's own.
pub fn system_choice(settings: &Settings, chosen: System, choose: Callback<System>) -> Html {
    let mut all = System::NAMED.map(|it| it.2).to_vec();
    all.extend(method::own_systems(settings));
    // A link or a saved plan may have tags of its own.
    if !all.contains(&chosen) {
        all.push(chosen);
    }
    form::choice(t!("system"), &all, |it| distinct_name(&it, &all).text(), chosen, choose)
}

/// Makes a system the player's choice for every page.
pub fn switch_system(settings: &Handle<Settings>) -> Callback<System> {
    let settings = settings.clone();
    Callback::from(move |system| {
        for change in method::switch_system(&settings, system) {
            settings.send.emit(change);
        }
    })
}
