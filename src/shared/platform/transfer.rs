//! Text and pictures on their way in or out: downloads, the clipboard and the printer.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{document, window};
use js_sys::{Array, Object, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement};

use super::boot;
use super::dom::find;
use super::js::{self, Clipboard, Sharer};

/// A file's text, in the encoding that its byte-order mark names.
pub async fn read(file: &web_sys::File) -> Option<String> {
    let reader = web_sys::FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// The window's event for a change in [`failed_share`].
pub const FAILED_SHARE_CHANGED: &str = "baize:delivery";

thread_local! {
    static FAILED_SHARE: RefCell<Option<TextFile>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub struct TextFile {
    name: String,
    media_type: String,
    pub text: Rc<str>,
}

impl TextFile {
    fn to_js(&self) -> js::File {
        let options = js::object(&[("type", self.media_type.as_str().into())]);
        js::File::new(&js::strings(&[&self.text]), &self.name, &options)
    }

    pub fn share(&self) {
        let what = to_share(&self.to_js());
        let file = self.clone();
        spawn_local(async move { set_failed_share((!share(&what).await).then_some(file)) });
    }

    pub fn download(&self) {
        follow_link_to(&self.to_js(), &self.name);
    }
}

fn to_share(file: &js::File) -> Object {
    js::object(&[("files", Array::of1(file).into())])
}

fn follow_link_to(file: &js::File, name: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let _ = link.set_attribute("href", &js::object_url(file));
    let _ = link.set_attribute("download", name);
    link.unchecked_into::<HtmlElement>().click();
}

/// On an iPhone's Home Screen a link is reported to download nothing.
fn must_share_files() -> bool {
    js::field::<JsValue>(&window().navigator(), "standalone").is_some_and(|it| it.is_truthy())
}

/// Offers a PNG to the player as a file.
pub async fn download_picture(name: &str, png: &web_sys::Blob) {
    let file = js::File::new(&Array::of1(png), name, &js::object(&[("type", "image/png".into())]));
    if !must_share_files() || !share(&to_share(&file)).await {
        follow_link_to(&file, name);
    }
}

/// Offers text to the player as a file.
pub fn download(name: &str, media_type: &str, text: &str) {
    let file = TextFile { name: name.into(), media_type: media_type.into(), text: text.into() };
    if must_share_files() {
        file.share();
    } else {
        file.download();
    }
}

/// The file that the share sheet would not take, until it is shared or given up.
pub fn failed_share() -> Option<TextFile> {
    FAILED_SHARE.with_borrow(Clone::clone)
}

pub fn set_failed_share(file: Option<TextFile>) {
    FAILED_SHARE.set(file);
    boot::signal(FAILED_SHARE_CHANGED);
}

/// Whether the share sheet opened, whatever the player then did with it.
async fn share(what: &Object) -> bool {
    let Ok(sheet) = window().navigator().unchecked_ref::<Sharer>().share(what) else {
        return false;
    };
    let Err(error) = JsFuture::from(sheet).await else { return true };
    js::field::<JsValue>(&error, "name").is_some_and(|name| name == "AbortError")
}

/// Whether the clipboard took it.
pub async fn copy(text: &str) -> bool {
    match js::field::<Clipboard>(&window().navigator(), "clipboard") {
        Some(clipboard) => JsFuture::from(clipboard.write_text(text)).await.is_ok(),
        None => false,
    }
}

/// Copies the text of a field. The older command works on plain HTTP too, and answers at once.
pub fn copy_from(field: &str) -> bool {
    if let Some(field) = find(field) {
        field.unchecked_ref::<HtmlInputElement>().select();
    }
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passed {
    /// The share sheet has opened, whatever the player then did with it.
    Offered,
    Copied,
    /// Plain HTTP has neither.
    Not,
}

/// Hands text to the system's share sheet, or else to the clipboard.
pub async fn pass_on(text: &str) -> Passed {
    if share(&js::object(&[("text", text.into())])).await {
        Passed::Offered
    } else if copy(text).await {
        Passed::Copied
    } else {
        Passed::Not
    }
}

pub fn print() {
    let _ = window().print();
}
