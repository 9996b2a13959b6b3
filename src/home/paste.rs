//! Opens a pasted link.

use baize_app::shared::area::Directory;
use baize_app::shared::social::pasted::address_in;
use yew::prelude::*;

use crate::shared::hooks::use_draft;
use crate::shared::platform::location;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{form, group};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub directory: Directory,
}

#[component]
pub fn Paste(&Props { directory }: &Props) -> Html {
    let draft = use_draft(|| (String::new(), false));
    let open = draft.edit(move |(message, is_refused), ()| match address_in(message, directory) {
        Some(address) => location::go(&address),
        None => *is_refused = true,
    });
    let (message, is_refused) = &*draft;
    let set = draft.edit(|draft, message| *draft = (message, false));
    let parts = [
        form::entry(t!("paste-link"), message, "url", set, &open),
        button(t!("paste-open"), open).view(),
        form::error(is_refused.then(|| t!("paste-no-link"))),
    ];
    group("div", "paste", parts)
}
