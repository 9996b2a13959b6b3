//! The owner's own name and portrait, which every table shows.

use baize_app::shared::avatar::{self, Avatar, LONGEST_NAME};
use yew::prelude::*;

use super::{form, portrait};
use crate::shared::context::use_shell;
use crate::shared::hooks::use_local_state;
use crate::shared::platform::js;

#[component]
pub fn Owner() -> Html {
    let settings = use_shell().settings.clone();
    // A name that is too long is refused as it is typed, so what the field holds is what is kept.
    let typed = use_local_state(|| (avatar::owner_name(&settings).to_owned(), false));
    let send = settings.send.clone();
    let rename = typed.edit(move |(kept, refused), name: String| {
        *refused = js::characters(name.trim()) > LONGEST_NAME;
        if !*refused {
            send.emit(avatar::rename_owner(&name));
            *kept = name;
        }
    });
    let (name, refused) = &*typed;
    let name = form::entry(t!("your-name"), name, "text", rename, &Callback::noop());
    let choose = settings.send.reform(avatar::portray_owner);
    html! {
        <>
            {portrait::chooser("owner".into(), &Avatar::owner(&settings), &choose, name)}
            {form::error(refused.then(|| t!("name-too-long", most = LONGEST_NAME)))}
        </>
    }
}
