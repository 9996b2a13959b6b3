//! The field on the home page that opens a pasted link, or a live table's code.

use baize_app::shared::area::Directory;
use baize_app::shared::social::pasted::destination;

use crate::prelude::*;
use crate::shared::platform::location;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub directory: Directory,
}

#[derive(Clone, Default)]
struct Field {
    text: String,
    fault: Option<Message>,
}

#[component]
pub fn Paste(&Props { directory }: &Props) -> Html {
    let field = use_local_state(Field::default);
    let set = field.edit(|field, text| *field = Field { text, fault: None });
    let open = field.edit(move |field, ()| match destination(&field.text, directory) {
        Ok(address) => location::go(&address),
        Err(fault) => field.fault = Some(fault),
    });
    html! {
        <div class="paste">
            {form::entry(t!("paste-link"), &field.text, "url", set, &open)}
            {button(t!("paste-open"), open).view()}
            {form::error(field.fault.as_ref().map(Translate::text))}
        </div>
    }
}
