//! Modal dialogs, which give the focus back.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::button::button;
use crate::shared::platform::{back, boot, dom, focus};

/// The window's event for a dialog that has gone.
pub const CLOSED: &str = "baize:dialog-closed";

/// Where a toast shows while a dialog is open, since all else is then dimmed and is not read out.
pub fn toast_host() -> Option<Element> {
    dom::find_all("dialog[open] > .dialog-toasts").pop()
}

/// A modal dialog, open for as long as it is rendered. `actions` stay in view below the content.
pub fn dialog(title: String, close: Callback<()>, content: Html, actions: Vec<Html>) -> Html {
    html! { <Dialog {title} {close} {content} {actions} /> }
}

/// One that lies over the dock, so that the table stays in view.
pub fn low_dialog(title: String, close: Callback<()>, content: Html) -> Html {
    html! { <Dialog {title} {close} {content} actions={Vec::new()} class="low" /> }
}

/// Asks before something that cannot be undone.
pub fn confirm(title: String, question: String, yes: String, answer: Callback<bool>) -> Html {
    let no = answer.reform(|()| false);
    let actions = vec![
        button(t!("cancel"), no.clone()).view(),
        button(yes, answer.reform(|()| true)).primary().view(),
    ];
    dialog(title, no, html! { <p>{question}</p> }, actions)
}

#[derive(PartialEq, Properties)]
struct Props {
    title: AttrValue,
    close: Callback<()>,
    content: Html,
    actions: Vec<Html>,
    #[prop_or_default]
    class: Option<&'static str>,
}

#[component]
fn Dialog(Props { title, close, content, actions, class }: &Props) -> Html {
    // `use_node_ref` would bring `use_state` into the programs, and nothing else there needs it.
    let node = NodeRef::clone(&use_ref(NodeRef::default));
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        back::add_spare_entry();
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
            if let Some(opener) = opener {
                let _ = opener.unchecked_into::<HtmlElement>().focus();
            }
            focus::rescue();
            boot::signal(CLOSED);
        }
    });
    // The backdrop counts as the dialog itself, whose own area its children cover.
    let onclick = {
        let (node, close) = (node.clone(), close.clone());
        move |click: MouseEvent| {
            if click.target() == node.get().map(Into::into) {
                close.emit(());
            }
        }
    };
    let onclose = close.reform(drop);
    html! {
        <dialog ref={node} class={*class} aria-label={title} {onclose} {onclick}>
            <div class="dialog-head">
                <h2>{title}</h2>
                {button(t!("close"), close.clone()).icon_only("close").view()}
            </div>
            <div class="dialog-body" tabindex="0">{content.clone()}</div>
            <div class="dialog-toasts" aria-live="polite" />
            if !actions.is_empty() {
                <div class="dialog-actions">{for actions.iter().cloned()}</div>
            }
        </dialog>
    }
}
