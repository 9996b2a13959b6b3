//! During a shoe: the table at the dealer's pace, and between rounds the tray and the player's count and bet.

use baize::blackjack::Rules;
use baize_app::blackjack::counting::count_mode::model::{Action, Rehearsal};
use baize_app::blackjack::counting::count_mode::shoe::Shoe;
use baize_app::blackjack::counting::lab::systems::{nature, plays_name};
use baize_app::blackjack::method::points_of;
use baize_app::shared::settings::Pace;
use yew::prelude::*;

use super::setup::speed_choice;
use crate::blackjack::casino::table::felt::Table;
use crate::blackjack::casino::table::keys::shortcut;
use crate::blackjack::casino::table::plays;
use crate::blackjack::casino::table::showing::use_showing;
use crate::blackjack::casino::ways;
use crate::blackjack::counting::lab::{parts, system};
use crate::blackjack::study::table_rules::use_table_rules;
use crate::blackjack::study::tray::tray;
use crate::shared::handle::{GameProps, Handle};
use crate::shared::hooks::use_visible;
use crate::shared::keys::{Key, use_keys};
use crate::shared::room::{Panel, Room, use_room};
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{Together, dock, group, maybe, prose, text};

#[component]
pub fn Dealing(GameProps { game }: &GameProps<Rehearsal>) -> Html {
    let (room, own_rules) = (use_room(), use_table_rules());
    let (state, shoe) =
        game.table.clone().zip(game.saved.shoe.as_ref()).expect("the page has checked");
    let table = Handle { state, send: game.send.reform(|it| Action::AtTable(Box::new(it))) };
    // The dealer waits for someone who has looked away.
    let watched = use_visible() && room.panel.is_none();
    use_showing(&table, game.pause().filter(|_| watched));
    let (step, is_over) = (shoe.plan.method.system.step(), game.cut_card_is_out());
    use_keys({
        let (game, table) = (game.clone(), table.clone());
        Callback::from(move |key| {
            let action = match (game.is_between(), key) {
                (true, Key::Left) => Some(Action::Count(-step)),
                (true, Key::Right) => Some(Action::Count(step)),
                (true, Key::Down) => Some(Action::Bet(-1)),
                (true, Key::Up) => Some(Action::Bet(1)),
                (true, Key::Enter) => Some(if is_over { Action::End } else { Action::Deal }),
                // Enter never hits, since it also deals the next round.
                (true, _) | (false, Key::Enter) => None,
                (false, _) => shortcut(&table, key).map(|it| Action::AtTable(Box::new(it))),
            };
            action.map(|it| game.send.emit(it)).is_some()
        })
    });

    let controls = if game.is_between() { between(game, shoe) } else { plays::view(&table, None) };
    let invitation = match shoe.rounds.len() {
        0 => t!("count-new-shoe", count = points_of(shoe.said)),
        _ => t!("count-ask", over = is_over),
    };
    let discards = table.table().shoe().discards().len() as u32;
    let tray = game.is_between().then(|| {
        let decks = shoe.plan.rules.decks;
        group(
            "div",
            "judged-tray",
            [tray(discards, decks), text("p", "", t!("count-tray", decks = decks))],
        )
    });
    let menu = button(t!("count-menu"), room.open(Panel::Game)).icon_only("pause").view();
    html! {
        <div class="game blackjack rehearsal brisk">
            {ways::view(&room, true, menu)}
            <Table game={table} pace={Pace::Quick} teacher={maybe(tray)} {invitation} />
            {dock([controls])}
            {maybe((room.panel == Some(Panel::Game)).then(|| pause(&room, game, shoe, &own_rules)))}
        </div>
    }
}

fn stepper(
    name: String,
    value: String,
    keys: [&'static str; 2],
    steps: [(String, Callback<()>, bool); 2],
) -> Html {
    let mut signs = ["−", "+"].into_iter().zip(keys);
    let [less, more] = steps.map(|(label, press, is_open)| {
        let (sign, key) = signs.next().unwrap_or_default();
        let face = [text("span", "", sign), text("kbd", "", key)].together();
        button(label, press).face(face).enabled(is_open).repeats().view()
    });
    let shown = html! { <output aria-label={name.clone()}>{value}</output> };
    group("div", "stepper", [less, group("div", "", [text("span", "", name), shown]), more])
}

fn between(game: &Handle<Rehearsal>, shoe: &Shoe) -> Html {
    let (step, has_begun, choices) =
        (shoe.plan.method.system.step(), !shoe.rounds.is_empty(), shoe.choices());
    let count = [-step, step]
        .map(|by| (t!("count-change", up = by > 0), game.sends(Action::Count(by)), has_begun));
    let ends = [choices.first(), choices.last()].map(|it| it != Some(&shoe.stake));
    let bet = [(-1, ends[0]), (1, ends[1])].map(|(by, is_open)| {
        (t!("count-bet-change", up = by > 0), game.sends(Action::Bet(by)), is_open)
    });
    let (label, action) = match game.cut_card_is_out() {
        true => (t!("count-grade"), Action::End),
        false => (t!("deal"), Action::Deal),
    };
    let bet = (!game.cut_card_is_out())
        .then(|| stepper(t!("lab-bet"), shoe.stake.in_words().text(), ["↓", "↑"], bet));
    html! {
        <div class="controls playing" key="between">
            {group("div", "steppers", [stepper(t!("count-own"), points_of(shoe.said).text(), ["←", "→"], count), maybe(bet)])}
            {group("div", "button-row", [button(label, game.sends(action)).primary().shortcut("Enter").view()])}
        </div>
    }
}

fn pause(room: &Room, game: &Handle<Rehearsal>, shoe: &Shoe, own_rules: &Rules) -> Html {
    let (plan, close) = (&shoe.plan, room.close_panel());
    let content = [
        speed_choice(game),
        text("p", "quiet", parts::plan_game(plan)),
        parts::other_table(plan, own_rules, None),
        system::tags(&plan.method.system),
        text("p", "", nature(&plan.method.system, plan.rules.decks).text()),
        parts::ramp(plan),
        text("p", "", t!("count-plays", plays = plays_name(&plan.method.plays()))),
        prose::section(t!("count-help"), Html::default()),
        prose::keys(t!("count-keys")),
        text("p", "quiet", t!("count-caution")),
    ];
    let end =
        button(t!("count-end"), game.sends(Action::End)).then(&close).enabled(game.is_between());
    let actions = vec![end.view(), button(t!("count-go-on"), close.clone()).primary().view()];
    dialog(t!("count-menu"), close, group("div", "stack tight", content), actions)
}
