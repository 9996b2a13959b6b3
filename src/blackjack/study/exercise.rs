//! A drill's exercise: its cards and its prompt on the felt, and its answers in the dock.

use baize_app::blackjack::count_words::tags_in_brief;
use baize_app::blackjack::study::drills::exercise::{Answer, Exercise, Shown};
use baize_app::blackjack::study::drills::model::{Action, Drills};

use super::parts::tray;
use crate::blackjack::prelude::*;

pub fn subject(shown: &Shown, flipped: usize) -> Html {
    let card = |card| CardView::of(card).view();
    match shown {
        Shown::Hand(hand, up) => html! {
            <>
                <figure class="drill-place">
                    <figcaption>{t!("dealer")}</figcaption>
                    <div class="fan tucked">{card(Some(*up))}{card(None)}</div>
                </figure>
                <figure class="drill-place">
                    <figcaption>{t!("you")}</figcaption>
                    <div class="fan" style={format!("--overlaps: {}", hand.len().max(2) - 1)}>
                        for &held in hand { {card(Some(held))} }
                    </div>
                </figure>
            </>
        },
        Shown::Tray { dealt, decks } => tray(*dealt, *decks),
        Shown::Cards(cards) => {
            let turned = flipped.checked_sub(1).and_then(|place| cards.get(place).copied());
            html! { <div class="flash" key={flipped}>{card(turned)}</div> }
        }
    }
}

pub fn prompt(drills: &Handle<Drills>, exercise: &Exercise, system: &System) -> Html {
    let words = match drills.cards_being_turned() {
        Some(_) if drills.flipped == 0 => t!("train-tags", tags = tags_in_brief(system)),
        Some(cards) => t!("train-card-of", at = drills.flipped, end = cards.len()),
        None => exercise.prompt.text(),
    };
    html! {
        if drills.given.is_none() {
            <p class="prompt">{words}</p>
        } else {
            <p class={if drills.is_right() { "prompt right" } else { "prompt wrong" }}>
                {drills.verdict().text()}
            </p>
            if !drills.moves_on() {
                {main_button(drills, t!("train-next")).view()}
            }
        }
    }
}

pub fn answers(drills: &Handle<Drills>, exercise: &Exercise, is_ready: bool) -> Html {
    if drills.is_turning() {
        let label = if drills.flipped == 0 { t!("train-start") } else { t!("train-next") };
        return html! {
            <div class="answers one">{main_button(drills, label).repeats().view()}</div>
        };
    }
    let answer_button = |place, answer: &Answer| {
        let class = match drills.given {
            Some(_) if place == exercise.answers.right => "button right",
            Some(given) if place == given => "button wrong",
            _ => "button",
        };
        let mut button = button(answer.label.text(), drills.sends(Action::Give(place)));
        if answer.keys.starts_with(|key: char| key.is_ascii_uppercase()) {
            button = button.shortcut(&answer.keys);
        }
        button.class(class).ready(is_ready).view()
    };
    let are_numbers = exercise.answers.all[0].play.is_none();
    html! {
        <div class={if are_numbers { "answers numbers" } else { "answers" }}>
            for (place, answer) in exercise.answers.all.iter().enumerate() {
                {answer_button(place, answer)}
            }
        </div>
    }
}

/// What the main button and Enter do: turn a card, or go on from an answer.
pub fn main_action(drills: &Handle<Drills>) -> Callback<()> {
    if drills.is_turning() {
        drills.send.reform(|()| Action::Flip(device::now()))
    } else if drills.exercise.is_some() && drills.given.is_some() {
        drills.send.reform(|()| Action::Next(device::entropy()))
    } else {
        Callback::noop()
    }
}

fn main_button(drills: &Handle<Drills>, label: String) -> Button {
    button(label, main_action(drills)).primary().shortcut("Enter")
}
