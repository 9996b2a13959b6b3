//! The form that names a table, to keep it or to pass it on, and the rows of those that are kept.

use baize_app::shared::keeping::{Action, Keeping};
use baize_app::shared::own_tables::{House, OwnTables};

use super::forget_button;
use crate::prelude::*;
use crate::shared::platform::{focus, storage};

/// Scrolls to the answer, which stands below a field that may be the last thing in view.
#[hook]
pub fn use_keeping(keeping: &Keeping) {
    use_redraw_on(storage::CHANGED);
    let is_answered = keeping.is_kept || keeping.refusal.is_some();
    use_when(is_answered, Callback::from(|()| focus::reveal(".keeping")));
    use_when(keeping.is_shared, Callback::from(|()| focus::reveal(".share input")));
}

/// `house` is none while the dialog's rules make no table.
pub fn view<H: House>(keeping: &Keeping, house: Option<H>, send: &Callback<Action>) -> Html {
    let keep = send.reform(|()| Action::Keep);
    let own = storage::with(OwnTables::<H>::load).tables;
    let namesake = own.iter().find(|table| table.name == keeping.name);
    // The button goes once it is pressed.
    let refocus = Callback::from(|()| focus::give(".dialog-body"));
    let replace = button(t!("tables-replace"), send.reform(|()| Action::Replace)).then(&refocus);
    html! {
        <div class="stack tight keeping">
            {form::entry(t!("tables-name"), &keeping.name, "text", send.reform(Action::Rename), &keep)}
            <div class="actions fill">
                {button(t!("tables-keep"), keep).view()}
                {button(t!("tables-share"), send.reform(|()| Action::Share)).view()}
            </div>
            <p class="quiet" role="status">
                if namesake.is_some_and(|table| Some(table.house) == house) {
                    {t!("tables-kept")}
                }
            </p>
            {form::error(keeping.refusal.as_ref().map(Message::text))}
            if keeping.refusal.is_some() && house.is_some() && namesake.is_some() {
                {replace.view()}
            }
            if let Some(link) = keeping.link(house) {
                {form::share(&link)}
            }
        </div>
    }
}

/// The `option` that chooses a kept table, beside the button that forgets it.
pub fn own_row<H: House + 'static>(
    name: &str,
    option: Html,
    keeping: &Keeping,
    send: &Callback<Action>,
) -> Html {
    let forget = |name: String| storage::with(|storage| OwnTables::<H>::forget(storage, &name));
    let ask = send.reform(Action::AskToForget);
    html! {
        <div class="own-table">
            {option}
            {forget_button::view(name, &keeping.forgetting, ask, forget.into())}
        </div>
    }
}
