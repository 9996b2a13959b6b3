//! Numbers and dates as the player's language writes them.

use std::cell::{Cell, OnceCell, RefCell};

use gloo::utils::window;
use js_sys::{Array, Function, Intl, Object};
use wasm_bindgen::JsValue;

use super::js;

thread_local! {
    /// By number of decimals. Making one costs far more than using it.
    static FORMATS: RefCell<[Option<Function>; 5]> = RefCell::default();
    static LOCALE: Cell<&'static str> = const { Cell::new("en") };
}

pub fn set_locale(tag: &'static str) {
    LOCALE.set(tag);
    FORMATS.take();
}

/// A number with exactly this many decimals, at most four.
pub fn number(value: f64, decimals: usize) -> String {
    write(&value.into(), decimals)
}

/// A whole number too large for a float to hold exactly.
pub fn large(value: u128) -> String {
    write(&value.into(), 0)
}

fn write(value: &JsValue, decimals: usize) -> String {
    let make = || {
        let digits = JsValue::from(decimals as u32);
        let options = js::object(&[
            ("minimumFractionDigits", digits.clone()),
            ("maximumFractionDigits", digits),
        ]);
        Intl::NumberFormat::new(&Array::of1(&LOCALE.get().into()), &options).format()
    };
    let format =
        FORMATS.with_borrow_mut(|formats| formats[decimals].get_or_insert_with(make).clone());
    let text = format.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string());
    text.unwrap_or_default().replace('-', "−")
}

/// A number with its sign, unless it rounds to zero.
pub fn signed(value: f64, decimals: usize) -> String {
    let size = number(value.abs(), decimals);
    match size.contains(|digit| matches!(digit, '1'..='9')) {
        true if value > 0.0 => format!("+{size}"),
        true => format!("−{size}"),
        false => size,
    }
}

/// The browser's languages, the most wanted first. It may pass on a system's name for one, such as
/// `en-US@posix` or `ja_JP.UTF-8`, at which `Intl` would throw.
pub fn preferred_tags() -> impl Iterator<Item = String> {
    window().navigator().languages().into_iter().filter_map(|tag| {
        let tag = tag.as_string()?.split(['@', '.']).next()?.replace('_', "-");
        js::canonical_locales(&tag).ok()?.get(0).as_string()
    })
}

/// The browser's own form of the language, since the day comes first in some countries only.
fn regional_tag() -> String {
    let language = LOCALE.get();
    preferred_tags()
        .find(|tag| tag.split('-').next() == Some(language))
        .unwrap_or_else(|| language.into())
}

/// Writes days since 1970 with these parts, such as `("month", "long")`.
pub fn dates(parts: &[(&str, &str)]) -> impl Fn(i32) -> String + use<> {
    let options = parts
        .iter()
        .chain(&[("timeZone", "UTC"), ("calendar", "gregory")])
        .map(|it| (it.0, it.1.into()));
    let options = js::object(&options.collect::<Vec<_>>());
    let format = Intl::DateTimeFormat::new(&Array::of1(&regional_tag().into()), &options).format();
    move |days| {
        let text = format.call1(&JsValue::NULL, &(f64::from(days) * 86_400_000.0).into());
        text.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

/// A language's plural rules, which are made when first needed.
pub struct Plurals {
    tag: &'static str,
    rules: OnceCell<Intl::PluralRules>,
}

impl Plurals {
    pub fn of(tag: &'static str) -> Self {
        Self { tag, rules: OnceCell::new() }
    }

    pub fn form(&self, count: f64) -> String {
        let make = || Intl::PluralRules::new(&Array::of1(&self.tag.into()), &Object::new());
        self.rules.get_or_init(make).select(count).into()
    }
}
