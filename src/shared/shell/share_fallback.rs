//! The dialog that offers other ways to save a file, when the share sheet would not open.

use wasm_bindgen_futures::spawn_local;

use crate::prelude::*;
use crate::shared::platform::transfer::{self, TextFile};

#[hook]
pub fn use_share_fallback() -> Html {
    use_redraw_on(transfer::FAILED_SHARE_CHANGED);
    let file = transfer::failed_share();
    let copied = use_local_state_of(file.is_some(), |_| None);
    let Some(file) = file else { return Html::default() };

    let with_file = |act: fn(&TextFile)| {
        let file = file.clone();
        Callback::from(move |()| act(&file))
    };
    let copy = Callback::from({
        let text = file.text.clone();
        let set_copied = copied.setter();
        move |()| {
            let text = text.clone();
            let set_copied = set_copied.clone();
            spawn_local(async move { set_copied.emit(Some(transfer::copy(&text).await)) });
        }
    });
    let content = html! {
        <div class="stack tight">
            <p>{t!("file-not-shared")}</p>
            <div class="actions fill">
                {button(t!("download"), with_file(TextFile::download)).view()}
                {button(t!("file-copy"), copy).view()}
            </div>
            <p role="status">{copied.map(|copied| t!("file-copied", copied = copied))}</p>
        </div>
    };
    let retry = button(t!("area-retry"), with_file(TextFile::share)).primary();
    let close = Callback::from(|()| transfer::set_failed_share(None));
    dialog(t!("file-not-saved"), close, content, vec![retry.view()])
}
