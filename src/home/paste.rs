//! The field on the home page that opens a pasted link.

use baize_app::shared::area::Directory;
use baize_app::shared::social::pasted::address_in;

use crate::prelude::*;
use crate::shared::platform::location;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub directory: Directory,
}

#[derive(Clone, Default)]
struct Field {
    text: String,
    is_refused: bool,
}

#[component]
pub fn Paste(&Props { directory }: &Props) -> Html {
    let field = use_local_state(Field::default);
    let set = field.edit(|field, text| *field = Field { text, is_refused: false });
    let open = field.edit(move |field, ()| match address_in(&field.text, directory) {
        Some(address) => location::go(&address),
        None => field.is_refused = true,
    });
    html! {
        <div class="paste">
            {form::entry(t!("paste-link"), &field.text, "url", set, &open)}
            {button(t!("paste-open"), open).view()}
            {form::error(field.is_refused.then(|| t!("paste-no-link")))}
        </div>
    }
}
