//! Every language has exactly the messages and arguments that the code uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use baize_app::areas::DIRECTORY;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::common::{KITS, files};

type Messages = BTreeMap<String, BTreeSet<String>>;

fn arguments(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variants.iter().for_each(|variant| arguments(&variant.value, found));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.into());
        }
    }
}

fn messages(path: &Path) -> Messages {
    let (source, mut messages) = (fs::read_to_string(path).unwrap(), Messages::new());
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|it| panic!("{path:?}: {:?}", it.1));
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            assert!(!messages.contains_key(message.id.name), "{} is there twice", message.id.name);
            arguments(&message.value.unwrap(), messages.entry(message.id.name.into()).or_default());
        }
    }
    messages
}

/// The names before each `=` among a macro's arguments, given the text after its first.
fn named_arguments(call: &str) -> BTreeSet<String> {
    let (mut depth, mut names) = (0, BTreeSet::new());
    for (place, letter) in call.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let mut words = call[place + 1..].split_whitespace();
                names.extend(words.next().filter(|_| words.next() == Some("=")).map(String::from));
            }
            _ => {}
        }
    }
    names
}

/// Every `t!` and `msg!` in some files.
fn uses(paths: Vec<PathBuf>) -> Vec<(String, BTreeSet<String>)> {
    let mut uses = Vec::new();
    for path in paths {
        let source = fs::read_to_string(path).unwrap();
        let code: Vec<&str> =
            source.lines().filter(|it| !it.trim_start().starts_with("//")).collect();
        let code = code.join("\n").replace("msg!(", "t!(");
        for (place, _) in
            code.match_indices("t!(").filter(|it| !code[..it.0].ends_with(char::is_alphanumeric))
        {
            let (id, rest) = code[place + 3..].trim_start()[1..].split_once('"').unwrap();
            uses.push((id.to_owned(), named_arguments(rest)));
        }
    }
    uses
}

fn folders() -> impl Iterator<Item = &'static str> {
    DIRECTORY.0.iter().map(|it| it.name).chain(KITS)
}

/// The code of an area, or else the shared code.
fn code(area: Option<&str>) -> Vec<PathBuf> {
    let area_of = |path: &Path| {
        // Only the home page shows an area's tile, and reads what is pasted.
        if path.ends_with("tile.rs") || path.ends_with("pasted.rs") {
            return Some("home");
        }
        // The calendar shows every game's scores.
        if path.ends_with("score.rs") {
            return Some("social");
        }
        let is_in = |name: &str| path.with_extension("").iter().any(|it| it == name);
        if is_in("live") {
            let games = [("blackjack", "blackjack-live"), ("dobon", "dobon-live")];
            return Some(games.into_iter().find(|it| is_in(it.0)).map_or("live", |it| it.1));
        }
        let areas = [
            ("course", "course"),
            ("study", "study"),
            ("fair", "fair"),
            ("count_mode", "count-mode"),
            ("counting", "lab"),
            ("trip", "trip"),
            ("daily", "daily"),
            ("tournament", "tournament"),
            ("blackjack", "blackjack"),
            ("rouge_et_noir", "rouge-et-noir"),
            ("dobon", "dobon"),
            ("home", "home"),
            ("social", "social"),
        ];
        areas.into_iter().find(|area| path.iter().any(|it| it == area.0)).map(|area| area.1)
    };
    let all = ["crates/app/src", "src"].into_iter().flat_map(|it| files(Path::new(it)));
    all.filter(|path| area_of(path) == area).collect()
}

/// The areas whose texts the loader fetches with this one's.
fn borrowed(area: &str) -> Vec<String> {
    let page = fs::read_to_string("index.html").unwrap();
    let tag =
        page.split(&format!("data-area=\"{area}\"")).nth(1).unwrap().split('>').next().unwrap();
    let names = tag.split("data-uses=\"").nth(1).and_then(|it| it.split('"').next());
    names.unwrap_or_default().split_whitespace().map(String::from).collect()
}

fn texts(area: Option<&str>, language: &str) -> Messages {
    let folder = area.map_or("static".into(), |area| format!("static/areas/{area}"));
    if !Path::new(&folder).exists() {
        return Messages::new();
    }
    messages(Path::new(&format!("{folder}/locales/{language}.ftl")))
}

#[test]
fn every_language_has_just_what_each_area_uses() {
    let page = fs::read_to_string("index.html").unwrap();
    let splash =
        page.split("data-text=\"").skip(1).map(|it| it.split('"').next().unwrap().to_owned());
    let mut used: BTreeSet<String> = splash.collect();
    let areas = folders().map(Some).filter(|&it| !code(it).is_empty());
    let areas: Vec<_> = areas.chain([None]).collect();
    used.extend(areas.iter().flat_map(|&area| uses(code(area))).map(|it| it.0));

    let languages = files(Path::new("static/locales"));
    assert_eq!(languages.len(), 4);
    for language in languages.iter().map(|it| it.file_stem().unwrap().to_str().unwrap()) {
        for &area in &areas {
            let mut known = texts(area, language);
            let unused: Vec<_> = known.keys().filter(|id| !used.contains(*id)).collect();
            assert!(unused.is_empty(), "unused in {area:?}, {language}: {unused:?}");
            known.extend(texts(None, language));
            known.extend(
                area.into_iter().flat_map(borrowed).flat_map(|it| texts(Some(&it), language)),
            );
            for (id, arguments) in uses(code(area)) {
                assert_eq!(known.get(&id), Some(&arguments), "{id} in {area:?}, {language}");
            }
        }
    }
}

#[test]
fn the_splash_says_what_the_english_file_says() {
    let english = fs::read_to_string("static/locales/en.ftl").unwrap();
    for piece in fs::read_to_string("index.html").unwrap().split("data-text=\"").skip(1) {
        let (id, rest) = piece.split_once("\">").unwrap();
        assert!(
            english.contains(&format!("\n{id} = {}\n", rest.split('<').next().unwrap())),
            "{id}"
        );
    }
}

/// Its plural rule counts 0 as "one", but nobody says "0 carta".
#[test]
fn portuguese_has_a_form_for_zero_wherever_it_has_one_for_one() {
    let paths = files(Path::new("static")).into_iter().filter(|it| it.ends_with("pt-BR.ftl"));
    let source: String = paths.map(|it| fs::read_to_string(it).unwrap()).collect();
    for select in source.split("->").filter(|it| it.contains("[one]")) {
        assert!(select.trim_start().starts_with("[0]"), "{select}");
    }
}
