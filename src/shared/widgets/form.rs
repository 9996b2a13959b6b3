//! Labelled controls for dialogs and forms.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::button::button;
use crate::shared::platform::{dom, location, transfer};

/// A choice among `options`, by index.
pub fn select(label: String, options: Vec<String>, chosen: usize, choose: Callback<usize>) -> Html {
    let onchange = choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    // A browser ignores `selected` on an option that the player has touched, so the chosen one
    // gets a new key and with it a new element.
    let key = |index| 2 * index + usize::from(index == chosen);
    let control = html! {
        <select aria-label={label.clone()} {onchange}>
            for (index, name) in options.into_iter().enumerate() {
                <option key={key(index)} selected={index == chosen}>{name}</option>
            }
        </select>
    };
    field(label, control)
}

/// A choice among values, to which the chosen one is added if an address or a save has another.
pub fn choice<T: Copy + PartialEq + 'static>(
    label: String,
    values: &[T],
    name: impl Fn(T) -> String,
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let mut values = values.to_vec();
    let index = values.iter().position(|&value| value == chosen).unwrap_or_else(|| {
        values.push(chosen);
        values.len() - 1
    });
    let names = values.iter().copied().map(name).collect();
    select(label, names, index, choose.reform(move |index: usize| values[index]))
}

pub fn switch(label: String, checked: bool, set: Callback<bool>) -> Html {
    let onchange =
        set.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    field(label, html! { <input type="checkbox" role="switch" {checked} {onchange} /> })
}

pub fn field(label: String, control: Html) -> Html {
    html! { <label class="field"><span>{label}</span>{control}</label> }
}

/// The text now in the field that sent this event.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn select_all(focus: FocusEvent) {
    focus.target_unchecked_into::<HtmlInputElement>().select();
}

/// A text field, in which Enter submits.
pub fn entry(
    label: String,
    value: &str,
    mode: &'static str,
    set: Callback<String>,
    submit: &Callback<()>,
) -> Html {
    let submit = submit.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() {
            key.prevent_default();
            submit.emit(());
        }
    };
    let oninput = set.reform(|event: InputEvent| typed(&event));
    let input = html! {
        <input
            type="text" inputmode={mode} autocomplete="off" value={value.to_owned()}
            {oninput} {onkeydown}
        />
    };
    field(label, input)
}

pub fn error(message: Option<String>) -> Html {
    html! { <p class="error" role={message.is_some().then_some("alert")}>{message.clone()}</p> }
}

/// One of several [`options`], with a line about it.
pub fn option(name: String, summary: String, checked: bool, choose: Callback<()>) -> Html {
    option_with(name, summary, Html::default(), checked, choose)
}

pub fn option_with(
    name: String,
    summary: String,
    more: Html,
    checked: bool,
    choose: Callback<()>,
) -> Html {
    html! {
        <label class="option">
            <input type="radio" name="option" {checked} onchange={choose.reform(drop)} />
            <strong>{name}</strong>
            {" "}
            <span class="quiet">{summary}</span>
            {more}
        </label>
    }
}

pub fn options(label: String, options: Html) -> Html {
    html! { <div class="options" role="radiogroup" aria-label={label}>{options}</div> }
}

/// One of a few choices that are all in view.
pub struct Radio {
    pub name: String,
    pub face: Html,
    pub checked: bool,
    pub choose: Callback<()>,
}

/// `id` ties them together, and no other group in view may have it.
pub fn radios(class: &'static str, id: String, label: String, radios: Vec<Radio>) -> Html {
    html! {
        <div {class} role="radiogroup" aria-label={label}>
            for Radio { name, face, checked, choose } in radios {
                <label class="radio">
                    <input
                        type="radio" name={id.clone()} {checked} onchange={choose.reform(drop)}
                        aria-label={name.clone()} title={name}
                    />
                    {face}
                </label>
            }
        </div>
    }
}

/// A link to one of this site's pages, with a button that copies it.
pub fn share(hash: &str) -> Html {
    let copy = Callback::from(|()| {
        let done = t!("link-copied", copied = transfer::copy_from(".share input"));
        if let Some(note) = dom::find(".share + p") {
            note.set_text_content(Some(&done));
        }
    });
    let url = location::url(hash);
    html! {
        <div>
            <div class="share">
                <input type="text" readonly=true aria-label={t!("link")} value={url} />
                {button(t!("copy-link"), copy).view()}
            </div>
            <p class="quiet" aria-live="polite" />
        </div>
    }
}
