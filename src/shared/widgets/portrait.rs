//! Portraits, and the choice of one.

use crate::shared::text::Translate;
use baize_app::shared::avatar::{Avatar, Portrait, Reaction};
use yew::prelude::*;

use super::form::{self, Radio};
use super::{Together, group, picture, text};

pub fn portrait(portrait: Portrait) -> Html {
    let class = if matches!(portrait.suit(), 'H' | 'D') { "portrait red" } else { "portrait" };
    picture(class, "-50 -50 100 100", &format!("portrait-{}", portrait.number()))
}

/// For a narrow place. What a person has typed may run either way, and be cut short.
pub fn name(persona: &Avatar) -> Html {
    let direction = (!persona.is_computer).then_some("auto");
    let name = persona.short_name().text();
    match name.split_at(persona.shared_start) {
        ("", _) => html! { <span class="name" dir={direction}>{name}</span> },
        // A screen reader would otherwise take the parts for two words.
        (start, rest) => html! {
            <span class="name in-two" dir={direction} role="img" aria-label={name.clone()}>
                <span>{start}</span><span>{rest}</span>
            </span>
        },
    }
}

/// A player at the table. Only a computer speaks, and only of its own win.
pub fn sitter(persona: &Avatar, reaction: Option<Reaction>) -> Html {
    let class = match reaction {
        Some(Reaction::Turn) => "sitter on-turn",
        Some(Reaction::Win) => "sitter winning",
        Some(Reaction::Bust) => "sitter busted",
        None => "sitter",
    };
    let words = match reaction.filter(|_| persona.is_computer) {
        Some(Reaction::Turn) => Some("…".into()),
        Some(Reaction::Win) => Some(t!("figure-cheer", rank = persona.portrait.rank())),
        Some(Reaction::Bust) | None => None,
    };
    html! { <span {class} data-says={words} aria-hidden="true">{portrait(persona.portrait)}</span> }
}

/// A person's name field beside their portrait, which unfolds to the choice of all.
pub fn chooser(id: String, persona: &Avatar, choose: &Callback<Portrait>, name: Html) -> Html {
    let label = t!("portrait-of", name = persona.name);
    let choices = Portrait::all().map(|it| Radio {
        name: it.name().text(),
        face: portrait(it),
        checked: it == persona.portrait,
        choose: choose.reform(move |()| it),
    });
    let summary = [portrait(persona.portrait), text("span", "unseen", label.clone())];
    let choices = form::radios("portraits", id, label, choices.collect());
    let details = group("details", "", [group("summary", "", summary), choices]);
    super::wrap("div", "person", [name, details].together())
}
