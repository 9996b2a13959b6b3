//! One language's Fluent messages, filled in.
//!
//! `fluent-bundle` does this too, but brings plural rules for every language and the reading and
//! writing of floats: a tenth of a first visit, for work that the browser's `Intl` does. Only what
//! our files use is understood here, and a test holds each message to that library.

use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser::parse_runtime;

use super::message::Message;

/// What a catalog leaves to its language.
pub trait Language {
    fn text(&self, argument: &Message) -> String;

    /// Such as "one", "few" or "other".
    fn plural_form(&self, count: f64) -> String;
}

pub struct Catalog<L> {
    patterns: HashMap<String, Pattern<String>>,
    language: L,
}

type Arguments = [(&'static str, Message)];

impl<L: Language> Catalog<L> {
    /// Of two messages with one id, the later stands.
    pub fn new(source: String, language: L) -> Self {
        let resource = parse_runtime(source).unwrap_or_else(|(partial, _)| partial);
        let patterns = resource.body.into_iter().filter_map(|entry| {
            let Entry::Message(message) = entry else { return None };
            Some((message.id.name, message.value?))
        });
        Self { patterns: patterns.collect(), language }
    }

    /// Nothing if the message is unknown, or lacks an argument.
    pub fn write(&self, id: &str, arguments: &Arguments) -> Option<String> {
        self.fill(self.patterns.get(id)?, arguments)
    }

    fn fill(&self, pattern: &Pattern<String>, arguments: &Arguments) -> Option<String> {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => {
                    text += &self.resolve(expression, arguments)?;
                }
            }
        }
        Some(text)
    }

    fn resolve(&self, expression: &Expression<String>, arguments: &Arguments) -> Option<String> {
        let argument = |inline: &InlineExpression<String>| {
            let InlineExpression::VariableReference { id } = inline else { return None };
            arguments.iter().find(|it| it.0 == id.name).map(|it| &it.1)
        };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => Some(value.clone()),
            Expression::Inline(inline) => Some(self.language.text(argument(inline)?)),
            Expression::Select { selector, variants } => {
                self.fill(&self.select(argument(selector)?, variants)?.value, arguments)
            }
        }
    }

    fn select<'a>(
        &self,
        argument: &Message,
        variants: &'a [Variant<String>],
    ) -> Option<&'a Variant<String>> {
        let fits = |key: &VariantKey<String>| match (key, argument) {
            (VariantKey::NumberLiteral { value }, Message::Count(count)) => {
                value.parse().is_ok_and(|number: u32| f64::from(number) == *count)
            }
            (VariantKey::NumberLiteral { .. }, _) => false,
            (VariantKey::Identifier { name }, Message::Count(count)) => {
                *name == self.language.plural_form(*count)
            }
            (VariantKey::Identifier { name }, other) => *name == self.language.text(other),
        };
        variants.iter().find(|it| fits(&it.key)).or_else(|| variants.iter().find(|it| it.default))
    }
}
