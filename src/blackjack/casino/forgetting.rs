//! The button that forgets a kept table or plan, at the second press.

use yew::prelude::*;

use crate::shared::platform::focus;
use crate::shared::widgets::button::button;
use crate::shared::widgets::text;

/// `doomed` names whatever has had its first press, and `doom` changes that.
pub fn view(
    name: &str,
    doomed: &Option<String>,
    doom: Callback<Option<String>>,
    forget: Callback<String>,
) -> Html {
    let (is_sure, own) = (doomed.as_deref() == Some(name), name.to_owned());
    let press = Callback::from(move |()| {
        if is_sure {
            // This button is about to go.
            ["main", ".dialog-body"].into_iter().for_each(focus::give);
            forget.emit(own.clone());
        }
        doom.emit((!is_sure).then(|| own.clone()));
    });
    let face = text("span", "", t!("tables-forget-button", sure = is_sure));
    let label = t!("tables-forget", name = name, sure = is_sure);
    button(label, press).face(face).class("text-button").view()
}
