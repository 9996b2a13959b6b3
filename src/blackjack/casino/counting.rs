//! The card counter's aids at the table, each off until it is asked for.

use baize::blackjack::counting::System;
use baize_app::blackjack::casino::jobs::ValueRound;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::method::{self, points_of};
use baize_app::blackjack::settings::{SHOW_COUNT, SHOW_EDGE, SPOT_CHECKS};
use baize_app::shared::settings::Settings;
use yew::prelude::*;

use crate::shared::handle::{GameProps, Handle};
use crate::shared::platform::intl::{number, signed};
use crate::shared::platform::worker::use_job;
use crate::shared::room::use_room;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::data::figures;
use crate::shared::widgets::dialog::low_dialog;
use crate::shared::widgets::{form, group};

/// One round in so many ends with a spot check.
const SPOT_CHECK_ROUNDS: u32 = 4;

#[component]
pub fn Counting(GameProps { game }: &GameProps<Blackjack>) -> Html {
    let settings = use_room().settings.clone();
    let (table, betting) = (game.table(), game.stage() == Stage::Betting);
    let wants_edge = settings.get(&SHOW_EDGE) && table.round().turn().is_none();
    let edge = use_job(wants_edge.then(|| ValueRound(*table.rules(), table.next_shoe())));
    let system = method::system(&settings);
    let (running, unseen) = game.count(&system);
    let checks = settings.get(&SPOT_CHECKS)
        && betting
        && game.scene().over
        && game.show.deal >= game.checked_at + SPOT_CHECK_ROUNDS;

    let mut shown = Vec::new();
    let shuffles = betting && table.shoe().shuffle_due();
    if settings.get(&SHOW_COUNT) && !checks {
        let running = if shuffles { system.start(table.rules().decks) } else { running };
        shown.push((t!("count-running"), points_of(running).text()));
        if system.is_balanced() {
            // Rounded down, as the indices and the bets take it.
            shown.push((t!("count-true"), signed(system.count(running, unseen).floor(), 0)));
        }
        let left = if shuffles { table.shoe().size() } else { unseen };
        shown.push((t!("count-decks"), number(left as f64 / 52.0, 1)));
    }
    if settings.get(&SHOW_EDGE) {
        let value = edge.answer.flatten().filter(|_| betting);
        shown.push((
            t!("count-edge"),
            value.map_or_else(|| "–".into(), |it| t!("percent", number = signed(100.0 * it, 2))),
        ));
    }
    let check = checks.then(|| {
        let place = (game.show.deal.wrapping_mul(7).wrapping_add(unseen as u32) % 10) as i32;
        let answers = (-place..10 - place).map(|steps| {
            let guess = running + steps * system.step();
            button(points_of(guess).text(), game.sends(Action::SpotCheck(Some(guess)))).view()
        });
        let question =
            if shuffles { t!("count-ask-before-shuffle") } else { t!("train-ask-running") };
        let answers = group("div", "answers numbers", answers);
        low_dialog(question, game.sends(Action::SpotCheck(None)), answers)
    });
    html! { <>{(!shown.is_empty()).then(|| figures("counts", shown))}{check}</> }
}

/// The named systems, and then the player's own.
pub fn system_choice(settings: &Settings, chosen: System, choose: Callback<System>) -> Html {
    let mut all = System::NAMED.map(|it| it.2).to_vec();
    all.extend(method::own_systems(settings));
    // A link or a saved plan may have tags of its own.
    all.extend(Some(chosen).filter(|it| !all.contains(it)));
    form::choice(t!("system"), &all, |it| method::distinct_name(&it, &all).text(), chosen, choose)
}

/// Makes a system the player's choice for every page.
pub fn switch_system(settings: &Handle<Settings>) -> Callback<System> {
    let settings = settings.clone();
    Callback::from(move |system| {
        method::switch_system(&settings, system).for_each(|change| settings.send.emit(change));
    })
}
