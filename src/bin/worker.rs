//! The web worker: it answers the requests of every area, one at a time.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let on_message = Closure::<dyn FnMut(_)>::new(move |message: MessageEvent| {
        baize_app::areas::serve(&Uint8Array::new(&message.data()).to_vec(), &|reply| {
            page.post_message(&Uint8Array::from(reply)).unwrap_throw();
        });
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope.post_message(&"ready".into()).unwrap_throw();
}
