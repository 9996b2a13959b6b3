//! The page's side of static/loader.js.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = baize)]
extern "C" {
    /// Tells the loader how to start this program.
    pub fn register(area: &str, start: &JsValue);
    /// Fetches an area. It resolves to `loaded`, to `failed`, or to `unsaved` if it needs a reload
    /// that would lose something.
    pub fn load(area: &str) -> Promise;
    /// Stops this program, and starts that of an area that has loaded.
    pub fn enter(area: &str);
    /// Resolves to this area's messages in a language, unless they could not be fetched.
    pub fn texts(language: &str) -> Promise;
}
