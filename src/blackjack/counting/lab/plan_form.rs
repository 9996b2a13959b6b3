//! The lab's form: the game, the money, and the run.

use baize::blackjack::counting::{Plays, System};
use baize::blackjack::{Round, Rule};
use baize_app::blackjack::counting::lab::bench::Bench;
use baize_app::blackjack::counting::lab::plan::{CAUTIONS, CHIPS, Field, Plan};
use baize_app::blackjack::counting::lab::rungs;
use baize_app::blackjack::method::Method;
use baize_app::shared::message::Message;
use yew::prelude::*;

use super::parts;
use crate::blackjack::casino::counting::{switch_system, system_choice};
use crate::blackjack::casino::rule_field;
use crate::blackjack::casino::rule_words::rules_summary;
use crate::shared::format::count;
use crate::shared::hooks::Draft;
use crate::shared::platform::intl::number;
use crate::shared::room::{Panel, Room};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{fold, form, group, panel, text};

/// A callback that changes the plan with the value of a control.
pub fn choose<V: 'static>(bench: &Draft<Bench>, change: fn(&mut Plan, V)) -> Callback<V> {
    bench.edit(move |bench, value| bench.choose(|plan| change(plan, value)))
}

pub fn entry(bench: &Draft<Bench>, field: Field, submit: &Callback<()>) -> Html {
    let shown =
        bench.typed(field).map_or_else(|| number(bench.draft.get(field) as f64, 0), String::from);
    let set = bench.edit(move |bench, text| bench.type_in(field, text));
    form::entry(field.label().text(), &shown, "numeric", set, submit)
}

/// A `shared` plan's system is its own, and not the player's choice for every page.
pub fn view(
    room: &Room,
    bench: &Draft<Bench>,
    is_shared: bool,
    other_table: Html,
    run: &Callback<()>,
) -> Html {
    let plan = &bench.draft;
    let entry = |field| entry(bench, field, run);
    let table = [
        text("span", "", parts::table_name(plan.rules)),
        button(t!("change-rules"), room.open(Panel::Rules)).view(),
    ];
    let (switch, set_system) = (
        switch_system(&room.settings),
        choose(bench, |it, system: System| it.method.system = system),
    );
    let set_system = Callback::from(move |system| {
        set_system.emit(system);
        if !is_shared {
            switch.emit(system);
        }
    });
    let players: Vec<u8> = (1..=Round::MAX_SEATS as u8).collect();
    let caution = |it: u8| t!("lab-caution-name", caution = it);
    let more = [
        plays(room, bench),
        two_hands(bench),
        form::switch(
            t!("lab-sits-out"),
            plan.sits_out,
            choose(bench, |it, on| (it.sits_out, it.bets) = (on, None)),
        ),
        form::choice(
            t!("lab-caution"),
            &CAUTIONS.map(|it| it.1),
            caution,
            plan.caution,
            choose(bench, |it, by| (it.caution, it.bets) = (by, None)),
        ),
        entry(Field::Rounds),
        entry(Field::Seed),
    ];
    let fields = [
        other_table,
        group("div", "field", table),
        text("p", "quiet note", rules_summary(&plan.rules)),
        rule_field::field(Rule::ShuffleAt, plan.rules, bench.edit(Bench::set_rules)),
        system_choice(&room.settings, plan.method.system, set_system),
        form::choice(
            t!("lab-players"),
            &players,
            |it| count(it.into()),
            plan.players,
            choose(bench, |it, players| it.players = players),
        ),
        entry(Field::Bankroll),
        entry(Field::Least),
        entry(Field::Most),
        form::choice(
            t!("lab-chip"),
            &CHIPS.map(|it| it.1),
            count,
            plan.chip,
            choose(bench, |it, chip| (it.chip, it.bets) = (chip, None)),
        ),
        fold(t!("lab-more"), false, group("div", "", more)),
        form::error(bench.error.as_ref().map(Message::text)),
        button(t!("lab-run"), run.clone()).class("button primary wide").view(),
    ];
    panel(t!("lab-plan"), group("div", "", fields))
}

fn plays(room: &Room, bench: &Draft<Bench>) -> Html {
    let (current, ticked) = (bench.draft.method.plays(), Method::of(&room.settings).plays());
    let mut offered: Vec<(Plays, String)> = Vec::new();
    let own = |it: &Plays| t!("lab-plays-own", count = it.all().len(), ticked = *it == ticked);
    for (plays, name) in [
        (Plays::default(), t!("indices-usual")),
        (Plays::NONE, t!("indices-none")),
        (ticked.clone(), own(&ticked)),
        (current.clone(), own(&current)),
    ] {
        if offered.iter().all(|it| it.0 != plays) {
            offered.push((plays, name));
        }
    }
    let place = offered.iter().position(|it| it.0 == current).unwrap_or(0);
    let (all, names): (Vec<_>, _) = offered.into_iter().unzip();
    let set = choose(bench, |it, plays: Plays| it.method = Method::new(it.method.system, &plays));
    form::select(
        t!("indices-plays"),
        names,
        place,
        set.reform(move |place: usize| all[place].clone()),
    )
}

fn two_hands(bench: &Draft<Bench>) -> Html {
    let ladder = bench.draft.ladder();
    let steps: Vec<Option<usize>> =
        [None].into_iter().chain((0..ladder.steps()).map(Some)).collect();
    let name = |step: Option<usize>| {
        step.map_or_else(|| msg!("lab-never"), |it| rungs::counts(&ladder, it..ladder.steps()))
            .text()
    };
    let set = choose(bench, |it, step| (it.two_hands, it.bets) = (step, None));
    form::choice(t!("lab-two-hands"), &steps, name, bench.draft.two_hands, set)
}
