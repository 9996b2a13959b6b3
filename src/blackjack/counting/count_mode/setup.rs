//! Before a shoe: the plan, the pace and the company, and how earlier shoes went.

use baize::blackjack::Round;
use baize_app::blackjack::counting::count_mode::model::{Action, Rehearsal};
use baize_app::blackjack::counting::count_mode::record::{Mark, Speed};
use baize_app::blackjack::counting::lab::plans::Plans;
use baize_app::blackjack::counting::lab::systems::{nature, plays_name};
use baize_app::blackjack::method::Method;
use yew::prelude::*;

use crate::blackjack::casino::counting::{switch_system, system_choice};
use crate::blackjack::casino::rule_words::rules_summary;
use crate::blackjack::counting::lab::{parts, system};
use crate::blackjack::study::table_rules::use_table_rules;
use crate::shared::format::count;
use crate::shared::handle::{GameProps, Handle};
use crate::shared::hooks::use_draft_of;
use crate::shared::keys::{Key, use_keys};
use crate::shared::platform::intl::number;
use crate::shared::platform::world;
use crate::shared::room::use_room;
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{card, data, form, group, maybe, panel, text};

pub fn speed_name(speed: Speed) -> String {
    t!("count-speed", speed = speed as u8)
}

pub fn speed_choice(game: &Handle<Rehearsal>) -> Html {
    let name = |it: Speed| {
        let seconds = number(f64::from(it.card_ms()) / 1000.0, 2);
        format!("{}: {}", speed_name(it), t!("train-speed", seconds = seconds))
    };
    form::choice(
        t!("pace"),
        &Speed::ALL,
        name,
        game.saved.speed,
        game.send.reform(Action::SetSpeed),
    )
}

#[component]
pub fn Setup(GameProps { game }: &GameProps<Rehearsal>) -> Html {
    let (room, own_rules, plans) = (use_room(), use_table_rules(), use_saved::<Plans>());
    let method = Method::of(&room.settings);
    let plans = plans.to_bet_by(own_rules, &method);
    let chosen = use_draft_of((method.system, plans.len()), |_| 0_usize);
    let plan = plans[*chosen].clone();
    let name = |(place, plan)| match place + 1 == plans.len() {
        true => t!("count-usual-ramp"),
        false => parts::plan_name(plan),
    };
    let start = {
        let plan = plan.clone();
        game.send.reform(move |()| Action::Start(plan.clone().into(), world::entropy()))
    };
    use_keys({
        let start = start.clone();
        Callback::from(move |key| (key == Key::Enter).then(|| start.emit(())).is_some())
    });

    let room_for = Round::MAX_SEATS as u8 - 1 - u8::from(plan.two_hands.is_some());
    let choices = [
        system_choice(&room.settings, method.system, switch_system(&room.settings)),
        form::select(
            t!("lab-bets"),
            plans.iter().enumerate().map(name).collect(),
            *chosen,
            chosen.setter(),
        ),
        speed_choice(game),
        form::choice(
            t!("count-others"),
            &(1..=room_for).collect::<Vec<_>>(),
            |it| count(it.into()),
            game.saved.others.min(room_for),
            game.send.reform(Action::SetOthers),
        ),
        text("p", "quiet note", t!("count-plans-about")),
    ];
    let suited = plans.iter().position(|it| it.suits(&own_rules)).unwrap_or(plans.len() - 1);
    let welcome = [
        card::flourish("5C KH 3D AS"),
        text("h2", "", t!("count-title")),
        text("p", "", t!("count-about")),
        parts::other_table(&plan, &own_rules, Some(chosen.edit(move |it, ()| *it = suited))),
        button(t!("count-start"), start).primary().shortcut("Enter").view(),
    ];
    let reminder = [
        text("p", "", parts::plan_game(&plan)),
        text("p", "quiet", rules_summary(&plan.rules)),
        system::tags(&method.system),
        text("p", "", nature(&method.system, plan.rules.decks).text()),
        parts::ramp(&plan),
        text("p", "", t!("count-plays", plays = plays_name(&plan.method.plays()))),
    ];
    let marks = &game.saved.marks;
    let sections = [
        group("section", "felt-panel welcome whole", welcome),
        panel(t!("count-setup"), group("div", "", choices)),
        panel(t!("lab-plan"), group("div", "stack tight", reminder)),
        maybe((!marks.is_empty()).then(|| panel(t!("count-shoes"), history(marks)))),
        parts::foot("count"),
    ];
    group("div", "sheet halves workshop", sections)
}

fn history(marks: &[Mark]) -> Html {
    let row = |mark: &Mark| {
        let figures = [mark.rounds].into_iter().chain(mark.errors).map(|it| count(it.into()));
        [speed_name(mark.speed)].into_iter().chain(figures).collect()
    };
    let heads = [t!("rounds")].into_iter().chain((0..3_u8).map(|it| t!("count-skill", skill = it)));
    let table = data::table(heads.collect(), marks.iter().rev().map(row).collect());
    group("div", "stack tight", [text("p", "quiet", t!("count-shoes-about")), table])
}
