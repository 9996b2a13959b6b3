//! What stands in for a page of another area, until that has loaded and taken over.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::shared::hooks::{use_draft, use_when};
use crate::shared::platform::loader;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{text, wrap};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub area: &'static str,
}

#[component]
pub fn Elsewhere(&Props { area }: &Props) -> Html {
    let loaded = use_draft(|| None::<String>);
    let set = loaded.setter();
    use_when(
        loaded.is_none(),
        Callback::from({
            let set = set.clone();
            move |()| {
                let set = set.clone();
                spawn_local(async move {
                    set.emit(Some(
                        JsFuture::from(loader::load(area))
                            .await
                            .ok()
                            .and_then(|it| it.as_string())
                            .unwrap_or_default(),
                    ))
                });
            }
        }),
    );
    // From here, so that it does not happen if the player has gone on to another address.
    use_when(loaded.as_deref() == Some("loaded"), Callback::from(move |()| loader::enter(area)));
    let retry = |reason: String| {
        let retry = button(t!("area-retry"), set.reform(|()| None)).primary();
        html! { <><p role="alert">{reason}</p>{retry.view()}</> }
    };
    let content = match loaded.as_deref() {
        None | Some("loaded") => text("p", "arriving", t!("boot-loading")),
        Some("unsaved") => retry(t!("update-waits")),
        Some(_) => retry(t!("area-failed")),
    };
    wrap("div", "dead-end", content)
}
