//! Starts and stops a program's areas. One area runs at a time, and hands the next what outlasts a page:
//! what is not yet stored, the sound, the worker and the last tap.

use std::cell::RefCell;

use baize_app::shared::area::Directory;
use gloo::utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::app::App;
use super::screen::RunningArea;
use crate::prelude::*;
use crate::shared::platform::{audio, back, boot, frame, guard, js, loader, queue, storage};
use crate::shared::text;

#[derive(PartialEq, Properties)]
struct Props {
    running: Option<RunningArea>,
}

/// It stays mounted while none of its areas runs, since Yew never removes a root's listeners.
#[component]
fn Root(&Props { running }: &Props) -> Html {
    match running {
        // The key makes each area of a program start afresh.
        Some(area) => html! { <App key={area.name} {area} /> },
        None => Html::default(),
    }
}

thread_local! {
    /// The loader puts it in the page while one of this program's areas runs.
    static ELEMENT: Element = document().create_element("div").unwrap_throw();
    static ROOT: RefCell<Option<AppHandle<Root>>> = const { RefCell::new(None) };
}

fn show(running: Option<RunningArea>) {
    let props = Props { running };
    ROOT.with_borrow_mut(|root| match root {
        Some(root) => root.update(props),
        None => {
            *root = Some(
                yew::Renderer::with_root_and_props(ELEMENT.with(Element::clone), props).render(),
            )
        }
    });
}

/// Tells the loader how to start an area.
pub fn register<A: Screen>(directory: Directory) {
    boot::report_panics();
    let area = RunningArea::of::<A>(directory);
    let start = move |english, handover| start(area, english, &handover);
    loader::register(
        A::NAME,
        &ELEMENT.with(Element::clone),
        &Closure::<dyn Fn(String, JsValue) -> JsValue>::new(start).into_js_value(),
    );
}

/// Returns the function that stops it, which returns the next area's `handover`.
fn start(area: RunningArea, english: String, handover: &JsValue) -> JsValue {
    let bytes =
        |name| js::field::<Uint8Array>(handover, name).map(|it| it.to_vec()).unwrap_or_default();
    text::learn_english(english);
    let watchers = (
        storage::open(area.directory.keys(), &bytes("storage")),
        guard::start(&bytes("taps")),
        back::watch(),
    );
    audio::take_over(handover);
    queue::take_over(js::field(handover, "worker"));
    show(Some(area));
    Closure::once_into_js(move || {
        show(None);
        drop(watchers);
        frame::stop();
        let [context, ambience, gesture] = audio::hand_over();
        JsValue::from(js::object(&[
            ("storage", Uint8Array::from(&storage::with(|storage| storage.hand_over())[..]).into()),
            ("taps", Uint8Array::from(&guard::hand_over()[..]).into()),
            ("worker", queue::hand_over().into()),
            ("context", context),
            ("ambience", ambience),
            ("gesture", gesture),
        ]))
    })
}
