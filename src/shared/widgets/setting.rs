//! Controls that show and change one setting.

use baize_app::shared::settings::{Setting, Settings};
use yew::prelude::*;

use super::fold;
use super::form::{self, Radio};
use crate::shared::handle::Handle;

pub fn switch(label: String, settings: &Handle<Settings>, setting: &'static Setting<bool>) -> Html {
    form::switch(label, settings.get(setting), settings.send.reform(|on| setting.to(on)))
}

/// Its values side by side, in words.
pub fn segments<T: Copy + PartialEq>(
    label: String,
    settings: &Handle<Settings>,
    setting: &'static Setting<T>,
    name: impl Fn(T) -> String,
) -> Html {
    let face = |value| html! { <span>{name(value)}</span> };
    row("segments", label, radios(settings, setting, &name, &face))
}

/// Its values side by side, each as `face` shows it.
pub fn swatches<T: Copy + PartialEq>(
    label: String,
    settings: &Handle<Settings>,
    setting: &'static Setting<T>,
    name: impl Fn(T) -> String,
    face: impl Fn(T) -> Html,
) -> Html {
    row("swatches", label, radios(settings, setting, &name, &face))
}

/// A few settings, folded away under a title.
pub fn section(title: String, rows: Html) -> Html {
    fold(title, false, html! { <div class="card-of-fields">{rows}</div> })
}

fn radios<T: Copy + PartialEq>(
    settings: &Handle<Settings>,
    setting: &'static Setting<T>,
    name: &dyn Fn(T) -> String,
    face: &dyn Fn(T) -> Html,
) -> Vec<Radio> {
    let radio = |&(value, _): &(T, &str)| Radio {
        name: name(value),
        face: face(value),
        checked: value == settings.get(setting),
        choose: settings.sends(setting.to(value)),
    };
    setting.values.iter().map(radio).collect()
}

fn row(class: &'static str, label: String, radios: Vec<Radio>) -> Html {
    html! {
        <div class="field wraps">
            <span>{&label}</span>
            {form::radios(class, label.clone(), label, radios)}
        </div>
    }
}
