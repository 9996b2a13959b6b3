//! Buttons and links.

use yew::prelude::*;

use super::icon;

/// A button, built up by its methods and finished by [`Button::view`].
#[derive(Default)]
#[must_use]
pub struct Button {
    label: String,
    class: &'static str,
    face: Option<Html>,
    shortcut: Option<AttrValue>,
    description: Option<&'static str>,
    disabled: bool,
    pressed: Option<bool>,
    advised: bool,
    repeats: bool,
    press: Callback<()>,
    after: Vec<Callback<()>>,
}

pub fn button(label: String, press: Callback<()>) -> Button {
    Button { label, class: "button", press, ..Button::default() }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    /// Shows this instead of the label, which stays the button's name unless it is empty.
    pub fn face(self, face: Html) -> Self {
        Self { face: Some(face), ..self }
    }

    pub fn icon_only(self, name: &str) -> Self {
        self.class("icon-button").face(icon(name))
    }

    /// An icon above its label.
    pub fn tile(self, name: &str) -> Self {
        let face = html! { <>{icon(name)}<span>{&self.label}</span></> };
        self.class("button tile").face(face)
    }

    pub fn described_by(self, id: &'static str) -> Self {
        Self { description: Some(id), ..self }
    }

    /// Also calls `after`, such as to close its dialog, unless it is disabled.
    pub fn then(mut self, after: &Callback<()>) -> Self {
        self.after.push(after.clone());
        self
    }

    pub fn shortcut(self, key: &str) -> Self {
        Self { shortcut: Some(key.to_owned().into()), ..self }
    }

    /// A disabled button keeps the focus and still calls back, so that it can say why not.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// Until it is ready it is disabled, and a press does nothing.
    pub fn ready(self, is_ready: bool) -> Self {
        if is_ready { self } else { Self { disabled: true, press: Callback::noop(), ..self } }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Marks it as the move that a coach or a hint recommends.
    pub fn advised(self, advised: bool) -> Self {
        Self { advised, ..self }
    }

    /// Every tap counts, however quick.
    pub fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn view(self) -> Html {
        let onclick = move |_| {
            self.press.emit(());
            if !self.disabled {
                for callback in &self.after {
                    callback.emit(());
                }
            }
        };
        let name = (self.face.is_some() && !self.label.is_empty()).then(|| self.label.clone());
        html! {
            <button
                type="button" class={classes!(self.class, self.advised.then_some("advised"))}
                aria-label={name.clone()} title={name}
                aria-disabled={self.disabled.then_some("true")}
                aria-pressed={self.pressed.map(|is_on| if is_on { "true" } else { "false" })}
                aria-keyshortcuts={self.shortcut.clone()} aria-describedby={self.description}
                data-repeats={self.repeats.then_some("")} {onclick}
            >
                if let Some(face) = self.face { {face} } else { <span>{self.label}</span> }
                if let Some(key) = self.shortcut {
                    <kbd aria-hidden="true">{key.replace("Enter", "↵")}</kbd>
                }
            </button>
        }
    }
}

pub fn link(class: &'static str, href: impl Into<AttrValue>, label: String) -> Html {
    html! { <a {class} href={href.into()}>{label}</a> }
}
