//! Before a shoe: the plan, the speed and the other players, and how earlier shoes went.

use baize::blackjack::Round;
use baize_app::blackjack::counting::count_mode::format::{FinishedShoe, Speed};
use baize_app::blackjack::counting::count_mode::model::{Action, CountMode};
use baize_app::blackjack::counting::plan::Plan;
use baize_app::blackjack::counting::plans::Plans;
use baize_app::blackjack::counting::systems::plays_name;

use crate::blackjack::casino::counting::{switch_system, system_choice};
use crate::blackjack::counting::parts;
use crate::blackjack::prelude::*;
use crate::blackjack::study::hooks::{use_enter, use_usual_rules};

#[component]
pub fn Setup(GameProps { game }: &GameProps<CountMode>) -> Html {
    let shell = use_shell();
    let own_rules = use_usual_rules();
    let declined = parts::use_declined();
    let method = Method::of(&shell.settings);
    let plans = use_idle::<Plans>().to_bet_by(own_rules, &method);
    let chosen = use_local_state_of((method.system, plans.len()), |_| 0_usize);
    let plan = &plans[*chosen];
    let start = {
        let plan = Box::new(plan.clone());
        game.send.reform(move |()| Action::Start(plan.clone(), device::entropy()))
    };
    use_enter(start.clone());

    // The last plan is the common ramp, which suits any table.
    let usual = plans.len() - 1;
    let names = plans[..usual].iter().map(parts::plan_name).chain([t!("count-usual-ramp")]);
    let suited = plans.iter().position(|plan| plan.suits(&own_rules)).unwrap_or(usual);
    let use_suited = chosen.setter().reform(move |()| suited);
    let choices = html! {
        <div>
            {system_choice(&shell.settings, method.system, switch_system(&shell.settings))}
            {form::select(t!("lab-bets"), names.collect(), *chosen, chosen.setter())}
            {speed_choice(game)}
            {others_choice(game, plan)}
            <p class="quiet note">{t!("count-plans-about")}</p>
        </div>
    };
    let reminder = html! {
        <div class="stack tight">
            <p>{parts::plan_game(plan)}</p>
            {plan_reminder(plan)}
            {parts::rules_list(&plan.rules)}
        </div>
    };
    html! {
        <div class="sheet halves counting-page">
            <section class="felt-panel welcome whole">
                {card::flourish("5C KH 3D AS")}
                <h2>{t!("count-title")}</h2>
                <p>{t!("count-about")}</p>
                {declined}
                {parts::other_table(plan, &own_rules, Some(use_suited))}
                {button(t!("count-start"), start).primary().shortcut("Enter").view()}
                {link("button", "#/blackjack", t!("to-table"))}
            </section>
            {panel(t!("count-setup"), choices)}
            {panel(t!("lab-plan"), reminder)}
            if !game.saved.history.is_empty() {
                {panel(t!("count-shoes"), history(&game.saved.history))}
            }
            {parts::footer("count")}
        </div>
    }
}

/// Its tags, its bets and its plays.
pub fn plan_reminder(plan: &Plan) -> Html {
    html! {
        <>
            {parts::system(&plan.method.system, plan.rules.decks)}
            {parts::ramp(plan)}
            <p>{t!("count-plays", plays = plays_name(&plan.method.plays()))}</p>
        </>
    }
}

pub fn speed_name(speed: Speed) -> String {
    t!("count-speed", speed = speed as u8)
}

pub fn speed_choice(game: &Handle<CountMode>) -> Html {
    let name = |speed: Speed| {
        let seconds = number(f64::from(speed.card_ms()) / 1000.0, 2);
        format!("{}: {}", speed_name(speed), t!("train-speed", seconds = seconds))
    };
    let choose = game.send.reform(Action::SetSpeed);
    form::choice(t!("pace"), &Speed::ALL, name, game.saved.speed, choose)
}

fn others_choice(game: &Handle<CountMode>, plan: &Plan) -> Html {
    let most = Round::MAX_SEATS as u8 - 1 - u8::from(plan.two_hands.is_some());
    let choices: Vec<u8> = (1..=most).collect();
    let chosen = game.saved.others.min(most);
    let choose = game.send.reform(Action::SetOthers);
    form::choice(t!("count-others"), &choices, |others| count(others.into()), chosen, choose)
}

fn history(shoes: &[FinishedShoe]) -> Html {
    let row = |shoe: &FinishedShoe| {
        let figures = [shoe.rounds].into_iter().chain(shoe.errors).map(|it| count(it.into()));
        [speed_name(shoe.speed)].into_iter().chain(figures).collect()
    };
    let skills = (0..3_u8).map(|skill| t!("count-skill", skill = skill));
    let heads = [t!("rounds")].into_iter().chain(skills).collect();
    html! {
        <div class="stack tight">
            <p class="quiet">{t!("count-shoes-about")}</p>
            {data::table(heads, shoes.iter().rev().map(row).collect())}
        </div>
    }
}
