//! Every message of every language reads as `fluent-bundle` would write it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use baize_app::shared::catalog::{Catalog, Language};
use baize_app::shared::message::Message;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::common::english::english;
use crate::common::files;

const PLURAL_FORMS: &str =
    "form = { $count ->\n[one] one\n[few] few\n[many] many\n*[other] other\n}";
/// Between them, every plural form of every language.
const COUNTS: [&str; 6] = ["0", "1", "2", "5", "11", "21"];

struct Reference(FluentBundle<FluentResource>);

impl Reference {
    fn new(language: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
        Self(bundle)
    }

    fn write(&self, id: &str, arguments: &[(&'static str, Message)]) -> String {
        let value = |it: &Message| match it {
            Message::Count(count) => FluentValue::from(*count),
            other => self.text(other).into(),
        };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, value(it))).collect();
        let pattern = self.0.get_message(id).unwrap().value().unwrap();
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

impl Language for Reference {
    fn text(&self, argument: &Message) -> String {
        english(argument)
    }

    fn plural_form(&self, count: f64) -> String {
        self.write("form", &[("count", Message::Count(count))])
    }
}

/// For each argument, values that reach every variant.
type Values = BTreeMap<&'static str, BTreeSet<&'static str>>;

fn gather(pattern: &Pattern<&'static str>, values: &mut Values) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        let InlineExpression::VariableReference { id } = inline else { continue };
        values.entry(id.name).or_default().insert("{ typed }");
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            values.entry(id.name).or_default().extend(COUNTS.into_iter().chain([key]));
            gather(&variant.value, values);
        }
    }
}

fn every_choice(values: &Values) -> Vec<Vec<(&'static str, Message)>> {
    values.iter().fold(vec![vec![]], |choices, (&name, values)| {
        let read = |it: &&str| it.parse().map_or(Message::Plain((*it).into()), Message::Count);
        let longer = |value: Message| {
            choices.iter().map(move |choice| [&choice[..], &[(name, value.clone())]].concat())
        };
        values.iter().map(read).flat_map(longer).collect()
    })
}

#[test]
fn every_variant_of_every_message_agrees_with_the_reference() {
    let mut compared = 0;
    for path in files(Path::new("static")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let Some(language) = name.strip_suffix(".ftl") else { continue };
        let source: &'static str = fs::read_to_string(&path).unwrap().leak();
        let ours = Catalog::new(source.into(), Reference::new(language, PLURAL_FORMS));
        let reference = Reference::new(language, source);
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut values) = (message.id.name, Values::new());
            gather(&message.value.unwrap(), &mut values);
            for arguments in every_choice(&values) {
                let expected = reference.write(id, &arguments);
                assert_eq!(ours.write(id, &arguments), Some(expected), "{id} in {path:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 2000, "only {compared}");
}

#[test]
fn what_cannot_be_written_is_left_for_another_language() {
    let source = "greeting = Hello, { $name }\nbroken = { ! }\nlast = Bye\n";
    let catalog = Catalog::new(source.into(), Reference::new("en", PLURAL_FORMS));
    for id in ["greeting", "broken", "unknown"] {
        assert_eq!(catalog.write(id, &[]), None, "{id}");
    }
    assert_eq!(catalog.write("last", &[]).unwrap(), "Bye");
}
