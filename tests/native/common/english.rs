use std::fs;

use baize_app::areas::DIRECTORY;
use baize_app::shared::message::Message;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        let names = DIRECTORY.0.iter().map(|area| area.name).chain(super::KITS);
        let folders = names.map(|name| format!("static/areas/{name}"));
        for folder in folders.chain(["static".into()]) {
            let source = fs::read_to_string(format!("{folder}/locales/en.ftl")).unwrap_or_default();
            bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
        }
        bundle
    };
}

/// A message as the page would put it, but with plain digits.
pub fn english(message: &Message) -> String {
    match message {
        Message::Named(id, arguments) => {
            let value = |it: &Message| match it {
                Message::Count(count) => FluentValue::from(*count),
                other => english(other).into(),
            };
            let arguments: FluentArgs =
                arguments.iter().map(|(name, it)| (*name, value(it))).collect();
            BUNDLE.with(|bundle| {
                let (pattern, mut errors) =
                    (bundle.get_message(id).expect(id).value().unwrap(), vec![]);
                let text =
                    bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
                assert!(errors.is_empty(), "{id}: {errors:?}");
                text
            })
        }
        Message::Plain(text) => text.clone(),
        Message::Count(count) => count.to_string(),
        Message::Large(number) => number.to_string(),
        Message::Number { value, decimals, signed: true } => format!("{value:+.decimals$}"),
        Message::Number { value, decimals, signed: false } => format!("{value:.decimals$}"),
        Message::Joined(parts, between) => {
            parts.iter().map(english).collect::<Vec<_>>().join(between)
        }
    }
}
