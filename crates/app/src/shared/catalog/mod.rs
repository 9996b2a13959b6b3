//! One language's Fluent messages, filled in.
//!
//! `fluent-bundle` does this too, but brings plural rules for every language and the reading and
//! writing of floats: a tenth of a first visit, for work that the browser's `Intl` does. Only what
//! our files use is understood here, and a test holds each message to that library.

mod syntax;

use self::syntax::{Part, Pattern, Variant};
use super::message::Message;

/// What a catalog leaves to its language.
pub trait Language {
    fn text(&self, argument: &Message) -> String;

    /// Such as "one", "few" or "other".
    fn plural_form(&self, count: f64) -> String;
}

pub struct Catalog<L> {
    /// In the order of their ids.
    patterns: Vec<(String, Pattern)>,
    language: L,
}

type Arguments = [(&'static str, Message)];

impl<L: Language> Catalog<L> {
    /// Of two messages with one id, the later stands.
    pub fn new(source: String, language: L) -> Self {
        let mut catalog = Self { patterns: Vec::new(), language };
        for (id, pattern) in syntax::messages(&source) {
            match catalog.place(id) {
                Ok(place) => catalog.patterns[place].1 = pattern,
                Err(place) => catalog.patterns.insert(place, (id.into(), pattern)),
            }
        }
        catalog
    }

    /// Nothing if the message is unknown, or lacks an argument.
    pub fn write(&self, id: &str, arguments: &Arguments) -> Option<String> {
        self.fill(&self.patterns[self.place(id).ok()?].1, arguments)
    }

    fn place(&self, id: &str) -> Result<usize, usize> {
        self.patterns.binary_search_by(|(other, _)| other.as_str().cmp(id))
    }

    fn fill(&self, pattern: &Pattern, arguments: &Arguments) -> Option<String> {
        let find = |name: &str| arguments.iter().find(|it| it.0 == name).map(|it| &it.1);
        let mut text = String::new();
        for part in pattern {
            match part {
                Part::Text(words) => text += words,
                Part::Argument(name) => text += &self.language.text(find(name)?),
                Part::Select { argument, variants } => {
                    let variant = self.select(find(argument)?, variants)?;
                    text += &self.fill(&variant.pattern, arguments)?;
                }
            }
        }
        Some(text)
    }

    fn select<'a>(&self, argument: &Message, variants: &'a [Variant]) -> Option<&'a Variant> {
        let fits = |key: &str| match (key.parse::<u32>(), argument) {
            (Ok(number), Message::Count(count)) => f64::from(number) == *count,
            (Ok(_), _) => false,
            (Err(_), Message::Count(count)) => key == self.language.plural_form(*count),
            (Err(_), other) => key == self.language.text(other),
        };
        let default = || variants.iter().find(|it| it.is_default);
        variants.iter().find(|it| fits(&it.key)).or_else(default)
    }
}
