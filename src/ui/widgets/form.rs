//! Labelled controls for dialogs and forms.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{group, text};

/// A choice among `options`, by place.
pub fn select(label: String, options: Vec<String>, chosen: usize, choose: Callback<usize>) -> Html {
    let onchange = move |event: Event| {
        choose.emit(
            event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
        );
    };
    // A browser ignores `selected` on an option that the player has touched, so the chosen one
    // gets a new key and with it a new element.
    let options = options.into_iter().enumerate().map(|(place, name)| {
        let selected = place == chosen;
        html! { <option key={2 * place + usize::from(selected)} {selected}>{name}</option> }
    });
    let control = html! { <select aria-label={label.clone()} {onchange}>{for options}</select> };
    field(label, control)
}

/// A choice among values, each with its name.
pub fn choice<T: Copy + PartialEq + 'static>(
    label: String,
    options: Vec<(T, String)>,
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let chosen = values.iter().position(|&value| value == chosen).unwrap_or(0);
    select(label, names, chosen, choose.reform(move |place: usize| values[place]))
}

pub fn switch(label: String, checked: bool, set: Callback<bool>) -> Html {
    let onchange =
        set.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    field(label, html! { <input type="checkbox" role="switch" {checked} {onchange} /> })
}

pub fn field(label: String, control: Html) -> Html {
    group("label", "field", [text("span", "", label), control])
}

/// The text now in the field that sent this event.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
