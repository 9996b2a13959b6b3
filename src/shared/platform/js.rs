//! Plain JavaScript values, and the calls that web-sys still marks as unstable.

use js_sys::{Array, JsString, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

pub fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a field of a new plain object cannot fail.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

pub fn strings(items: &[&str]) -> JsValue {
    items.iter().map(|&item| JsValue::from(item)).collect::<Array>().into()
}

/// A field that this browser may lack.
pub fn field<T: JsCast>(owner: &JsValue, name: &str) -> Option<T> {
    let value = Reflect::get(owner, &name.into()).ok()?;
    (!value.is_undefined() && !value.is_null()).then(|| value.unchecked_into())
}

/// How many characters a reader sees in a text; its code points where the browser cannot tell.
pub fn characters(text: &str) -> usize {
    Segmenter::new().map_or_else(
        |_| text.chars().count(),
        |it| Array::from(&it.segment(text)).length() as usize,
    )
}

/// Whether two words differ at most in case, width or the way that an accent is encoded.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let options = object(&[("sensitivity", "accent".into())]);
    // Not the browser's language: Thai would ignore punctuation too.
    JsString::from(one).locale_compare(other, &Array::of1(&"en".into()), &options) == 0
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;
    #[wasm_bindgen(constructor, catch, js_namespace = Intl)]
    fn new() -> Result<Segmenter, JsValue>;
    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;

    #[wasm_bindgen(catch, js_namespace = Intl, js_name = getCanonicalLocales)]
    pub fn canonical_locales(tag: &str) -> Result<Array, JsValue>;

    /// An element, as the Web Animations API sees it.
    pub type Animatable;
    #[wasm_bindgen(method)]
    pub fn animate(this: &Animatable, keyframes: &Object, options: &Object) -> Animation;
    #[wasm_bindgen(method, js_name = getAnimations)]
    pub fn animations(this: &Animatable) -> Array;

    pub type Animation;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Animation);
    #[wasm_bindgen(method, setter)]
    pub fn set_onfinish(this: &Animation, finish: &JsValue);

    pub type File;
    #[wasm_bindgen(constructor)]
    pub fn new(parts: &JsValue, name: &str, options: &Object) -> File;
    #[wasm_bindgen(js_namespace = URL, js_name = createObjectURL)]
    pub fn object_url(file: &File) -> String;

    /// The navigator, as the Web Share API sees it.
    pub type Sharer;
    #[wasm_bindgen(method, catch)]
    pub fn share(this: &Sharer, what: &Object) -> Result<Promise, JsValue>;

    pub type Clipboard;
    #[wasm_bindgen(method, js_name = writeText)]
    pub fn write_text(this: &Clipboard, text: &str) -> Promise;

    pub type LockManager;
    #[wasm_bindgen(method)]
    pub fn request(this: &LockManager, name: &str, options: &Object, hold: &JsValue) -> Promise;
}
