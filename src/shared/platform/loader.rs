//! The page's side of static/loader.js.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Worker};

#[wasm_bindgen(js_namespace = baize)]
extern "C" {
    /// Tells the loader how to start one of this program's areas, and where it will appear.
    pub fn register(area: &str, root: &Element, start: &JsValue);
    /// Fetches an area. It resolves to `loaded`, to `failed`, or to `unsaved` if it needs a reload
    /// that would lose something.
    pub fn load(area: &str) -> Promise;
    /// Stops the running area, and starts one that has loaded.
    pub fn enter(area: &str);
    /// Resolves to the running area's messages in a language, unless they could not be fetched.
    pub fn texts(language: &str) -> Promise;
    /// Starts a worker, which fails unless its program is the one that was built with this page.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker() -> Result<Worker, JsValue>;
}
