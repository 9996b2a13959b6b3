//! Portraits, and the choice of one.

use baize_app::shared::avatar::{Avatar, Portrait, Reaction};
use yew::prelude::*;

use super::form::{self, Radio};
use super::picture;
use crate::shared::text::Translate;

pub fn portrait(portrait: Portrait) -> Html {
    let class = if matches!(portrait.suit(), 'H' | 'D') { "portrait red" } else { "portrait" };
    picture(class, "-50 -50 100 100", &format!("portrait-{}", portrait.number()))
}

/// For a narrow place. What a person has typed may run either way, and be cut short.
pub fn name(avatar: &Avatar) -> Html {
    let direction = (!avatar.is_computer).then_some("auto");
    let name = avatar.name.text();
    // Friends without names differ only in the number at the end.
    let before_number = name.trim_end_matches(|it: char| it.is_ascii_digit()).len();
    match name.split_at(if avatar.shared_start > 0 { avatar.shared_start } else { before_number }) {
        // A start this short is never cut.
        (start, rest) if rest.is_empty() || start.chars().count() < 4 => {
            html! { <span class="name" dir={direction}>{name}</span> }
        }
        // A screen reader would otherwise take the parts for two words.
        (start, rest) => html! {
            <span class="name in-two" dir={direction} role="img" aria-label={name.clone()}>
                <span>{start}</span><span>{rest}</span>
            </span>
        },
    }
}

/// A player at the table. Only a computer speaks, and only of its own win.
pub fn avatar_badge(avatar: &Avatar, reaction: Option<Reaction>) -> Html {
    let class = match reaction {
        Some(Reaction::Turn) => "avatar-badge on-turn",
        Some(Reaction::Win) => "avatar-badge winning",
        Some(Reaction::Bust) => "avatar-badge busted",
        None => "avatar-badge",
    };
    let words = match reaction {
        _ if !avatar.is_computer => None,
        Some(Reaction::Turn) => Some("…".into()),
        Some(Reaction::Win) => Some(avatar.portrait.cheer().text()),
        Some(Reaction::Bust) | None => None,
    };
    html! { <span {class} data-says={words} aria-hidden="true">{portrait(avatar.portrait)}</span> }
}

/// A person's name field beside their portrait, which unfolds to the choice of all.
pub fn chooser(id: String, avatar: &Avatar, choose: &Callback<Portrait>, name: Html) -> Html {
    let label = t!("portrait-of", name = avatar.name);
    let choices = Portrait::all().map(|choice| Radio {
        name: choice.name().text(),
        face: portrait(choice),
        checked: choice == avatar.portrait,
        choose: choose.reform(move |()| choice),
    });
    html! {
        <div class="person">
            {name}
            <details>
                <summary>{portrait(avatar.portrait)}<span class="visually-hidden">{&label}</span></summary>
                {form::radios("portraits", id, label, choices.collect())}
            </details>
        </div>
    }
}
