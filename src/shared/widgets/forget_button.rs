//! The button that forgets a kept table or plan, at the second press.

use crate::prelude::*;
use crate::shared::platform::focus;

/// `pressed` names whatever has had its first press, and `set_pressed` changes that.
pub fn view(
    name: &str,
    pressed: &Option<String>,
    set_pressed: Callback<Option<String>>,
    forget: Callback<String>,
) -> Html {
    let is_sure = pressed.as_deref() == Some(name);
    let own = name.to_owned();
    let press = Callback::from(move |()| {
        if is_sure {
            // This button is about to go.
            ["main", ".dialog-body"].into_iter().for_each(focus::give);
            forget.emit(own.clone());
        }
        set_pressed.emit((!is_sure).then(|| own.clone()));
    });
    let face = html! { <span>{t!("tables-forget-button", sure = is_sure)}</span> };
    let label = t!("tables-forget", name = name, sure = is_sure);
    button(label, press).face(face).class("text-button").view()
}
