//! What a live table asks of Baize's own site: its list of relays, and the time.

use baize_app::shared::live::invitation::read_relay_file;
use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

const RELAY_FILE: &str = "relays.txt";

async fn fetch(method: &str) -> Option<Response> {
    let options = RequestInit::new();
    options.set_method(method);
    options.set_cache(RequestCache::NoStore);
    let response = JsFuture::from(window().fetch_with_str_and_init(RELAY_FILE, &options)).await;
    Some(response.ok()?.unchecked_into())
}

pub async fn relays() -> Option<Vec<String>> {
    let response = fetch("GET").await.filter(Response::ok)?;
    read_relay_file(&JsFuture::from(response.text().ok()?).await.ok()?.as_string()?).ok()
}

/// How many milliseconds the site's clock is ahead of this device's. The service worker lets a
/// `HEAD` request through, so the date is not that of a stored copy.
pub async fn clock_offset() -> Option<f64> {
    let date = fetch("HEAD").await?.headers().get("date").ok()??;
    Some(Date::parse(&date) - Date::now()).filter(|offset| offset.is_finite())
}

pub fn is_secure() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "https:")
}
