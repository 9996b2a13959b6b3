//! What stands in for a page of another area, until that has loaded and taken over.

use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::prelude::*;
use crate::shared::platform::loader;

#[derive(Clone, Copy, PartialEq)]
enum Load {
    Pending,
    Done,
    Failed,
    /// It needs a reload, which would lose something.
    Blocked,
}

async fn load(area: &str) -> Load {
    let answer = JsFuture::from(loader::load(area)).await.unwrap_or_default();
    match answer.as_string().as_deref() {
        Some("loaded") => Load::Done,
        Some("unsaved") => Load::Blocked,
        _ => Load::Failed,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub area: &'static str,
}

#[component]
pub fn Elsewhere(&Props { area }: &Props) -> Html {
    let state = use_local_state(|| Load::Pending);
    let set_state = state.setter();
    let start = move |()| {
        let set_state = set_state.clone();
        spawn_local(async move { set_state.emit(load(area).await) });
    };
    use_when(*state == Load::Pending, start.into());
    // From here, so that it does not happen if the player has gone on to another address.
    use_when(*state == Load::Done, Callback::from(move |()| loader::enter(area)));

    let problem = match *state {
        Load::Pending | Load::Done => None,
        Load::Failed => Some(t!("area-failed")),
        Load::Blocked => Some(t!("update-waits")),
    };
    let retry = state.setter().reform(|()| Load::Pending);
    html! {
        <div class="dead-end">
            if let Some(problem) = problem {
                <p role="alert">{problem}</p>
                {button(t!("area-retry"), retry).primary().view()}
            } else {
                <p class="arriving">{t!("boot-loading")}</p>
            }
        </div>
    }
}
