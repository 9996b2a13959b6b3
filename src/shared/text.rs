//! Every text that a player reads, from the Fluent files that the loader fetches.

use std::cell::RefCell;

use baize_app::shared::catalog::{Catalog, Language};
use baize_app::shared::message::{Argument, Message};

use super::platform::intl::{self, Plurals};

/// The text of `msg!` with the same arguments.
macro_rules! t {
    ($id:literal) => {
        $crate::shared::text::plain($id)
    };
    ($id:literal $(, $name:ident = $value:expr)+ $(,)?) => {
        $crate::shared::text::with($id, &[$((stringify!($name), &$value as &dyn baize_app::shared::message::Argument)),+])
    };
}

thread_local! {
    static ENGLISH: RefCell<Option<Catalog<Plurals>>> = RefCell::default();
    static TRANSLATION: RefCell<Option<Catalog<Plurals>>> = RefCell::default();
}

impl Language for Plurals {
    fn text(&self, argument: &Message) -> String {
        argument.text()
    }

    fn plural_form(&self, count: f64) -> String {
        self.form(count)
    }
}

pub fn learn_english(source: String) {
    ENGLISH.set(Some(Catalog::new(source, Plurals::of("en"))));
}

/// Switches to a language, given with its Fluent source, or back to English.
pub fn translate(language: Option<(&'static str, String)>) {
    TRANSLATION.set(language.map(|(tag, source)| Catalog::new(source, Plurals::of(tag))));
}

pub fn plain(id: &str) -> String {
    look_up(id, &[])
}

pub fn with(id: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> String {
    Message::named(id, arguments).text()
}

fn look_up(id: &str, arguments: &[(&'static str, Message)]) -> String {
    let write = |catalog: &Option<Catalog<Plurals>>| catalog.as_ref()?.write(id, arguments);
    TRANSLATION
        .with_borrow(write)
        .or_else(|| ENGLISH.with_borrow(write))
        .unwrap_or_else(|| id.to_owned())
}

pub trait Translate {
    /// In the player's language.
    fn text(&self) -> String;
}

impl Translate for Message {
    fn text(&self) -> String {
        match self {
            Self::Named(id, arguments) => look_up(id, arguments),
            Self::Plain(text) => text.clone(),
            Self::Count(count) => intl::number(*count, 0),
            Self::Large(number) => intl::large(*number),
            Self::Number { value, decimals, signed: false } => intl::number(*value, *decimals),
            Self::Number { value, decimals, signed: true } => intl::signed(*value, *decimals),
            Self::Joined(parts, between) => {
                parts.iter().map(Self::text).collect::<Vec<_>>().join(between)
            }
        }
    }
}
