//! Small services of the browser's window and document.

use baize::cards::Seed;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, HtmlDocument, HtmlElement, HtmlInputElement, MouseEvent, Response};

/// Hands a panic to static/boot.js, which still runs when this program no longer can.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        signal("baize:crash");
    }));
}

/// Sends an event to static/boot.js or static/offline.js.
pub fn signal(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

pub fn entropy() -> Seed {
    let mut bytes = [0; 32];
    assert!(getrandom::fill(&mut bytes).is_ok(), "the browser gave no random numbers");
    Seed::new(bytes)
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

/// Changes the address without adding to the history or telling anyone.
pub fn replace_hash(hash: &str) {
    let _ =
        gloo::utils::history().replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(hash));
}

/// Goes to another address in place of this one.
pub fn redirect(hash: &str) {
    let _ = window().location().replace(hash);
}

/// The whole address of one of this site's pages.
pub fn url(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{hash}", here.split('#').next().unwrap_or_default())
}

/// The date where the player is, as in 20261231.
pub fn today() -> u64 {
    let now = js_sys::Date::new_0();
    (now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()).into()
}

/// Copies the text of a field. The older command works on plain HTTP too, and answers at once.
pub fn copy_from(field: &str) -> bool {
    find(field).inspect(|field| field.unchecked_ref::<HtmlInputElement>().select());
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

/// Milliseconds, for timing the player.
pub fn now() -> f64 {
    js_sys::Date::now()
}

/// Brings an element into view, with the focus.
pub fn reveal(selector: &str) {
    find(selector).inspect(|element| element.scroll_into_view());
    focus(selector);
}

/// The address of a file that is loaded late. It names this page's release, so that the service
/// worker never answers from another.
pub fn late_file(name: &str) -> String {
    let release = find("meta[name=release]").and_then(|meta| meta.get_attribute("content"));
    format!("{name}?{}", release.as_deref().unwrap_or(baize::jobs::CORE_ID))
}

pub async fn fetch(name: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(&late_file(name))).await.ok()?.unchecked_into();
    JsFuture::from(response.ok().then(|| response.text())?.ok()?).await.ok()?.as_string()
}

pub fn print() {
    let _ = window().print();
}

pub fn reload() {
    let _ = window().location().reload();
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn find_all(selector: &str) -> Vec<Element> {
    let Ok(list) = document().query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|place| list.item(place)).map(JsCast::unchecked_into).collect()
}

pub fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Leaves the focus on the page when a button is clicked, so that Enter still does the obvious thing.
pub fn keep_focus_off_buttons(press: MouseEvent) {
    if press.target().is_some_and(|target| is_within(target.unchecked_ref(), "button")) {
        press.prevent_default();
        focus("main");
    }
}

/// Moves the focus so many places among the elements that a selector finds.
pub fn step_focus(selector: &str, step: isize) {
    let (all, active) = (find_all(selector), document().active_element());
    let place = all.iter().position(|element| Some(element) == active.as_ref());
    if let Some(next) = all.get(place.map_or(0, |place| place.wrapping_add_signed(step))) {
        let _ = next.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Gives the focus to the page's content if the element that had it is gone or disabled.
pub fn rescue_focus() {
    if document()
        .active_element()
        .is_none_or(|element| element.matches("body, :disabled").unwrap_or(false))
    {
        focus("main");
    }
}

/// Offers text to the player as a file.
pub fn download(name: &str, media_type: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let text = percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC);
    let _ = link.set_attribute("href", &format!("data:{media_type};charset=utf-8,{text}"));
    let _ = link.set_attribute("download", name);
    link.unchecked_into::<HtmlElement>().click();
}
