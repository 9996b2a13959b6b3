//! Other ways out for a file that the share sheet would not take.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::shared::hooks::{use_draft_of, use_redraw_on};
use crate::shared::platform::transfer::{self, TextFile};
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::{group, status, text};

#[hook]
pub fn use_undelivered() -> Html {
    use_redraw_on(transfer::DELIVERY_NEWS);
    let file = transfer::undelivered();
    let copied = use_draft_of(file.is_some(), |_| None);
    let Some(file) = file else { return Html::default() };

    let with_file = |act: fn(&TextFile)| {
        let file = file.clone();
        Callback::from(move |()| act(&file))
    };
    let (content, set_copied) = (file.text.clone(), copied.setter());
    let copy = Callback::from(move |()| {
        let (content, set_copied) = (content.clone(), set_copied.clone());
        spawn_local(async move { set_copied.emit(Some(transfer::copy(&content).await)) });
    });
    let other_ways =
        [button(t!("download"), with_file(TextFile::download)), button(t!("file-copy"), copy)];
    let other_ways = group("div", "actions fill", other_ways.map(Button::view));
    let news = copied.map(|copied| t!("file-copied", copied = copied)).unwrap_or_default();
    dialog(
        t!("file-not-saved"),
        Callback::from(|()| transfer::set_undelivered(None)),
        group(
            "div",
            "stack tight",
            [text("p", "", t!("file-not-shared")), other_ways, status(news)],
        ),
        vec![button(t!("area-retry"), with_file(TextFile::share)).primary().view()],
    )
}
