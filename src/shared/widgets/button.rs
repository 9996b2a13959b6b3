//! Buttons and links.

use yew::prelude::*;

use super::icon;

/// A button, built up by its methods and finished by [`Button::view`].
#[must_use]
pub struct Button(Box<Parts>);

/// Boxed, or every call of a method would carry the code to copy them all.
#[derive(Default)]
struct Parts {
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
    Button(Box::new(Parts { label, class: "button", press, ..Parts::default() }))
}

impl Button {
    pub fn label(mut self, label: String) -> Self {
        self.0.label = label;
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    /// Shows this instead of the label, which stays the button's name unless it is empty.
    pub fn face(mut self, face: Html) -> Self {
        self.0.face = Some(face);
        self
    }

    pub fn icon_only(self, name: &str) -> Self {
        self.class("icon-button").face(icon(name))
    }

    /// An icon above its label.
    pub fn tile(self, name: &str) -> Self {
        let face = html! { <>{icon(name)}<span>{&self.0.label}</span></> };
        self.class("button tile").face(face)
    }

    pub fn described_by(mut self, id: &'static str) -> Self {
        self.0.description = Some(id);
        self
    }

    /// Also calls `after`, such as to close its dialog, unless it is disabled.
    pub fn then(mut self, after: &Callback<()>) -> Self {
        self.0.after.push(after.clone());
        self
    }

    pub fn shortcut(mut self, key: &str) -> Self {
        self.0.shortcut = Some(key.to_owned().into());
        self
    }

    /// A disabled button keeps the focus and still calls back, so that it can say why not.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.disabled = !enabled;
        self
    }

    /// Until it is ready it is disabled, and a press does nothing.
    pub fn ready(mut self, is_ready: bool) -> Self {
        if !is_ready {
            self.0.disabled = true;
            self.0.press = Callback::noop();
        }
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    /// Marks it as the move that a coach or a hint recommends.
    pub fn advised(mut self, advised: bool) -> Self {
        self.0.advised = advised;
        self
    }

    /// Every tap counts, however quick.
    pub fn repeats(mut self) -> Self {
        self.0.repeats = true;
        self
    }

    pub fn view(self) -> Html {
        let parts = *self.0;
        let onclick = move |_| {
            parts.press.emit(());
            if !parts.disabled {
                for callback in &parts.after {
                    callback.emit(());
                }
            }
        };
        let name = (parts.face.is_some() && !parts.label.is_empty()).then(|| parts.label.clone());
        html! {
            <button
                type="button" class={classes!(parts.class, parts.advised.then_some("advised"))}
                aria-label={name.clone()} title={name}
                aria-disabled={parts.disabled.then_some("true")}
                aria-pressed={parts.pressed.map(|is_on| if is_on { "true" } else { "false" })}
                aria-keyshortcuts={parts.shortcut.clone()} aria-describedby={parts.description}
                data-repeats={parts.repeats.then_some("")} {onclick}
            >
                if let Some(face) = parts.face { {face} } else { <span>{parts.label}</span> }
                if let Some(key) = parts.shortcut {
                    <kbd aria-hidden="true">{key.replace("Enter", "↵")}</kbd>
                }
            </button>
        }
    }
}

pub fn link(class: &'static str, href: impl Into<AttrValue>, label: String) -> Html {
    html! { <a {class} href={href.into()}>{label}</a> }
}
