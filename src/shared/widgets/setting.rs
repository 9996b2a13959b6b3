//! Controls that show and change one setting.

use baize_app::shared::settings::{Setting, Settings};
use yew::prelude::*;

use super::form::{self, Radio};
use super::{Together, group, text};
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
    let face = |value| text("span", "", name(value));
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

/// A few settings under a heading.
pub fn section(title: String, rows: impl IntoIterator<Item = Html>) -> Html {
    [text("h3", "", title), group("div", "card-of-fields", rows)].together()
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
    let name = text("span", "", label.clone());
    group("div", "field wraps", [name, form::radios(class, label.clone(), label, radios)])
}
