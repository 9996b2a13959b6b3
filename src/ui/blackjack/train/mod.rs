//! `#/blackjack/train`: four drills, each a question and a row of answers.

mod model;
mod questions;

use baize::jobs::Request;
use yew::prelude::*;

use self::model::{Action, Drill, SPEEDS_MS, Trainer};
use self::questions::Shows;
use super::model::Blackjack;
use super::strategy::placeholder;
use crate::ui::format::{count, number, share};
use crate::ui::keys::{Key, use_keys};
use crate::ui::platform::page;
use crate::ui::platform::worker::{Work, use_job};
use crate::ui::room::use_room;
use crate::ui::store::{Handle, use_model, use_timer};
use crate::ui::widgets::button::button;
use crate::ui::widgets::card::CardView;
use crate::ui::widgets::chart;
use crate::ui::widgets::{figures, form, group, text};

/// A right answer moves on by itself after this long.
const PRAISE_MS: u32 = 700;

#[component]
pub fn TrainPage() -> Html {
    let room = use_room();
    let rules = *use_model::<Blackjack, _>(&room.tell, || None).table().rules();
    let game = use_model::<Trainer, _>(&room.tell, || None);
    let work = use_job(match game.drill() {
        Drill::Strategy => Some(Request::Chart(rules)),
        Drill::Deviations => Some(Request::Indices(rules)),
        _ => None,
    });
    let knowledge = if let Work::Done(answer) = &work { Some(answer.clone()) } else { None };
    let ready =
        knowledge.is_some() || matches!(game.drill(), Drill::RunningCount | Drill::TrueCount);
    let next = game.send.reform(move |()| Action::Next(rules, knowledge.clone(), page::entropy()));
    let pause = if game.question.is_none() {
        ready.then_some(0)
    } else {
        game.moves_on().then_some(PRAISE_MS)
    };
    use_timer(game.beat, pause, next.clone());
    use_timer(game.beat, game.flash_pause(), game.send.reform(|()| Action::Flip(page::now())));
    use_effect(page::rescue_focus);

    let (prompt, felt, answers, main) = match &game.question {
        Some(_) => asking(&game, &next),
        None => (String::new(), placeholder(&work), Html::default(), Callback::noop()),
    };
    use_keys({
        let game = game.clone();
        Callback::from(move |key| {
            match key {
                Key::Enter => main.emit(()),
                Key::Char(letter) => game.send.emit(Action::Type(letter)),
                Key::Left | Key::Right => {
                    page::step_focus(".answers button", if key == Key::Left { -1 } else { 1 })
                }
                _ => return false,
            }
            true
        })
    });
    let score = game.training.scores[game.drill() as usize];
    let mut scores = vec![
        (t!("train-right"), format!("{} / {}", count(score.right), count(score.asked))),
        (t!("stats-streak"), count(score.streak)),
    ];
    match (game.drill(), game.training.best_deck) {
        (Drill::Strategy, _) => {
            scores.push((t!("train-to-review"), count(game.training.misses() as u32)))
        }
        (Drill::RunningCount, Some(best)) => scores
            .push((t!("train-best"), t!("seconds", number = number(f64::from(best) / 10.0, 1)))),
        _ => scores.push((t!("stats-accuracy"), share(score.right, score.asked))),
    }
    html! {
        <div class="game train">
            <div class="table"><div class="felt">{choices(&game)}{group("div", "subject", [felt])}{text("p", "prompt", prompt)}</div></div>
            <div class="dock" onmousedown={page::keep_focus_off_buttons}>{figures("status", scores)}{answers}</div>
        </div>
    }
}

fn choices(game: &Handle<Trainer>) -> Html {
    let menu = |menu: usize, label, names| {
        form::select(
            label,
            names,
            game.training.choices[menu].into(),
            game.send.reform(move |it| {
                // Keys would otherwise go on to the menu, and change the drill.
                page::focus("main");
                Action::Choose(menu, it)
            }),
        )
    };
    let speeds =
        SPEEDS_MS.iter().map(|&ms| t!("train-speed", seconds = number(f64::from(ms) / 1000.0, 1)));
    let option = match game.drill() {
        Drill::Strategy => Some(menu(
            1,
            t!("train-hands"),
            vec![
                t!("train-all-hands"),
                t!("strategy-hard"),
                t!("strategy-soft"),
                t!("strategy-pairs"),
            ],
        )),
        Drill::RunningCount => {
            Some(menu(2, t!("pace"), speeds.chain([t!("train-timed-deck")]).collect()))
        }
        _ => None,
    };
    let drills = menu(
        0,
        t!("train-drill"),
        (0..4_u8).map(|drill| t!("train-drill-name", drill = drill)).collect(),
    );
    group("div", "choices", [drills].into_iter().chain(option))
}

/// The prompt, what lies on the felt, the buttons, and what Enter does.
fn asking(game: &Handle<Trainer>, next: &Callback<()>) -> (String, Html, Html, Callback<()>) {
    let Some(question) = &game.question else { return Default::default() };
    let card = |card| CardView::of(card).view();
    let one_button = |label, press: &Callback<()>| {
        group("div", "answers", [button(label, press.clone()).primary().view()])
    };
    let felt = match &question.shows {
        Shows::Hand(hand, up) => [
            group("div", "fan", [card(Some(*up)), card(None)]),
            group("div", "fan", hand.map(|it| card(Some(it)))),
        ]
        .into_iter()
        .collect(),
        Shows::Tray { dealt, decks } => tray(*dealt, *decks),
        Shows::Cards(cards) => {
            let flash = html! { <div class="flash" key={game.flipped}>{card(game.flipped.checked_sub(1).and_then(|it| cards.get(it).copied()))}</div> };
            if game.flipped <= cards.len() {
                let flip = game.send.reform(|()| Action::Flip(page::now()));
                let (prompt, label) = match game.flipped {
                    0 => (t!("train-hi-lo"), t!("train-start")),
                    shown => (t!("train-card-of", at = shown, end = cards.len()), t!("train-next")),
                };
                return (prompt, flash, one_button(label, &flip), flip);
            }
            flash
        }
    };
    let answers = question.answers.iter().enumerate().map(|(place, answer)| {
        let class = match game.given {
            Some(_) if place == question.right => "button primary",
            Some(given) if place == given => "button wrong",
            _ => "button",
        };
        let shortcut = ["H", "S", "D", "P", "R", "Y", "N", "A", "B", "C", "E"]
            .into_iter()
            .find(|key| *key == answer.keys);
        let view =
            button(answer.label.clone(), game.sends(Action::Give(place))).class(class).once();
        if let Some(key) = shortcut { view.shortcut(key) } else { view }.view()
    });
    let answers = group(
        "div",
        if question.answers[0].play.is_none() { "answers numbers" } else { "answers" },
        answers,
    );
    match game.given {
        None => (question.prompt.clone(), felt, answers, Callback::noop()),
        Some(_) if game.moves_on() => (game.verdict(), felt, answers, next.clone()),
        Some(_) => (game.verdict(), felt, one_button(t!("train-next"), next), next.clone()),
    }
}

/// A discard tray from the side, as tall as the whole shoe.
fn tray(dealt: u32, decks: u8) -> Html {
    let height = 150 * dealt / (52 * u32::from(decks));
    let edges: String = (1..=height / 2)
        .map(|edge| format!("M{} {}h76", 22 + edge * edge % 3, 160 - 2 * edge))
        .collect();
    let parts = [
        chart::path("tray-cards", format!("M23 160h76v-{height}h-76z")),
        chart::path("tray-edges", edges),
        chart::path("tray-glass", "M14 10v154h94V10h-6v150H20V10z".into()),
    ];
    chart::image(
        "side-tray",
        t!("train-tray", count = dealt, decks = decks),
        (122, 170),
        parts.into_iter().collect(),
    )
}
