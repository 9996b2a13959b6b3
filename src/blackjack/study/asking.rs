//! An exercise on the felt, and its answers in the dock.

use baize::blackjack::counting::System;
use baize_app::blackjack::method::tags_in_brief;
use baize_app::blackjack::study::exercises::{Exercise, Shows};
use baize_app::blackjack::study::trainer::{Action, Trainer};
use yew::prelude::*;

use crate::shared::handle::Handle;
use crate::shared::platform::world;
use crate::shared::text::Translate;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::card::CardView;
use crate::shared::widgets::{Together, chart, group, text};

#[derive(Default)]
pub struct Asking {
    pub subject: Html,
    pub prompt: Html,
    pub answers: Html,
    /// What Enter does.
    pub main: Callback<()>,
}

pub fn view(
    game: &Handle<Trainer>,
    exercise: &Exercise,
    system: &System,
    next: &Callback<()>,
    is_ready: bool,
) -> Asking {
    let subject = subject(&exercise.shows, game.flipped);
    if let Shows::Cards(cards) = &exercise.shows
        && game.cards_left()
    {
        let main = game.send.reform(|()| Action::Flip(world::now()));
        let (prompt, label) = match game.flipped {
            0 => (t!("train-tags", tags = tags_in_brief(system)), t!("train-start")),
            shown => (t!("train-card-of", at = shown, end = cards.len()), t!("train-next")),
        };
        let answers = group("div", "answers one", [main_button(label, &main).repeats().view()]);
        return Asking { subject, prompt: text("p", "prompt", prompt), answers, main };
    }
    let answers = answers(game, exercise, is_ready);
    if game.given.is_none() {
        let prompt = text("p", "prompt", exercise.prompt.clone().text());
        return Asking { subject, prompt, answers, main: Callback::noop() };
    }
    let class = if game.is_right() { "prompt right" } else { "prompt wrong" };
    let go_on = (!game.moves_on()).then(|| main_button(t!("train-next"), next).view());
    let prompt = [text("p", class, game.verdict().text())].into_iter().chain(go_on).together();
    Asking { subject, prompt, answers, main: next.clone() }
}

fn main_button(label: String, press: &Callback<()>) -> Button {
    button(label, press.clone()).primary().shortcut("Enter")
}

fn subject(shows: &Shows, flipped: usize) -> Html {
    let card = |card| CardView::of(card).view();
    let place =
        |name: String, cards| group("figure", "drill-place", [text("figcaption", "", name), cards]);
    match shows {
        Shows::Hand(hand, up) => [
            place(t!("dealer"), group("div", "fan tucked", [card(Some(*up)), card(None)])),
            place(t!("you"), group("div", "fan", hand.iter().map(|&it| card(Some(it))))),
        ]
        .together(),
        Shows::Tray { dealt, decks } => tray(*dealt, *decks),
        Shows::Cards(cards) => {
            let shown = flipped.checked_sub(1).and_then(|it| cards.get(it).copied());
            html! { <div class="flash" key={flipped}>{card(shown)}</div> }
        }
    }
}

fn answers(game: &Handle<Trainer>, exercise: &Exercise, is_ready: bool) -> Html {
    let answers = exercise.answers.iter().enumerate().map(|(place, answer)| {
        let class = match game.given {
            Some(_) if place == exercise.right => "button right",
            Some(given) if place == given => "button wrong",
            _ => "button",
        };
        let view = button(answer.label.clone().text(), game.sends(Action::Give(place)))
            .class(class)
            .ready(is_ready);
        let is_letter = answer.keys.starts_with(|key: char| key.is_ascii_uppercase());
        if is_letter { view.shortcut(&answer.keys) } else { view }.view()
    });
    let is_count = exercise.answers[0].play.is_none();
    group("div", if is_count { "answers numbers" } else { "answers" }, answers)
}

/// A discard tray from the side, as tall as the whole shoe.
pub fn tray(dealt: u32, decks: u8) -> Html {
    let height = 150 * dealt / (52 * u32::from(decks));
    let edges: String = (1..=height / 2)
        .map(|edge| format!("M{} {}h76", 22 + edge * edge % 3, 160 - 2 * edge))
        .collect();
    let parts = [
        chart::path("tray-cards", format!("M23 160h76v-{height}h-76z")),
        chart::path("tray-edges", edges),
        chart::path("tray-glass", "M14 10v154h94V10h-6v150H20V10z".into()),
    ];
    let name = t!("train-tray", count = dealt, decks = decks);
    html! { <svg class="side-tray" role="img" aria-label={name} viewBox="0 0 122 170">{parts.together()}</svg> }
}
