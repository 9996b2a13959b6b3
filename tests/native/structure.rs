//! Imports point only down, no modules of the page go in a circle, and shared code names no game.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use baize::areas::{DIRECTORY, RUNNERS};

use crate::common::files;

type Module = Vec<String>;

/// Each module's code, without comments or unit tests.
fn modules() -> BTreeMap<Module, String> {
    let read = |path: PathBuf| {
        let parts = path.with_extension("");
        let names = parts.iter().skip(1).map(|it| it.to_str().unwrap().to_owned());
        let source = fs::read_to_string(&path).unwrap();
        let lines = source.lines().take_while(|it| *it != "#[cfg(test)]");
        let code: Vec<&str> = lines.filter(|it| !it.trim_start().starts_with("//")).collect();
        (names.filter(|it| it != "mod").collect(), code.join("\n"))
    };
    let is_code = |path: &PathBuf| path.extension().is_some_and(|it| it == "rs");
    files(Path::new("src")).into_iter().filter(is_code).map(read).collect()
}

/// Every path from `crate` or `super` in some code, with one level of braces opened.
fn paths(code: &str) -> Vec<Vec<String>> {
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut paths = Vec::new();
    for (start, _) in starts.filter(|it| !code[..it.0].ends_with("::")) {
        let rest = &code[start..];
        let end = rest.find(|it: char| !it.is_alphanumeric() && it != '_' && it != ':').unwrap();
        let ends = match rest[end..].strip_prefix('{').filter(|_| rest[..end].ends_with("::")) {
            Some(list) => list.split('}').next().unwrap().split(',').map(str::trim).collect(),
            None => vec![""],
        };
        for last in ends {
            paths.push(format!("{}{last}", &rest[..end]).split("::").map(String::from).collect());
        }
    }
    paths
}

/// For each module, the others that it names.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let resolve = |from: &Module, path: Vec<String>| {
        let ups = path.iter().take_while(|it| *it == "super").count();
        let base = if ups == 0 { &[] } else { &from[..from.len() - ups] };
        let full = [base, &path[ups.max(1)..]].concat();
        (1..=full.len()).rev().map(|end| full[..end].to_vec()).find(|it| modules.contains_key(it))
    };
    let named = |(module, code): (&Module, &String)| {
        let others = paths(code).into_iter().filter_map(|path| resolve(module, path));
        (module.clone(), others.filter(|it| it != module).collect())
    };
    modules.iter().map(named).collect()
}

fn floor(module: &Module) -> usize {
    ["app", "ui", "areas"].iter().position(|it| *it == module[0]).map_or(0, |place| place + 1)
}

fn area_of(module: &Module) -> Option<&'static str> {
    let folder = module.get(floor(module).min(1))?.replace('_', "-");
    DIRECTORY.0.iter().map(|area| area.name).find(|&name| name == folder)
}

#[test]
fn imports_point_down_and_no_game_imports_another() {
    let imports = imports();
    assert!(imports.values().flatten().count() > 500);
    for (from, others) in imports.iter().filter(|it| floor(it.0) < 3) {
        for to in others {
            assert!(floor(to) <= floor(from), "{from:?} imports {to:?}");
            let (own, other) = (area_of(from), area_of(to));
            let studies = matches!(
                (own, other),
                (Some("study" | "learn" | "parlour" | "workshop" | "rehearsal"), Some("blackjack"))
                    | (Some("learn" | "workshop" | "rehearsal"), Some("study"))
                    | (Some("rehearsal"), Some("workshop"))
            );
            assert!(other.is_none() || other == own || studies, "{from:?} imports {to:?}");
        }
    }
}

#[test]
fn no_modules_of_the_page_import_one_another() {
    let mut left = imports();
    left.retain(|module, _| floor(module) > 0);
    // Whatever cannot be peeled off from the bottom is in a circle, or stands on one.
    while let Some(bottom) = left.iter().find(|it| !it.1.iter().any(|to| left.contains_key(to))) {
        left.remove(&bottom.0.clone());
    }
    let fewest = left.iter().min_by_key(|it| it.1.len());
    assert!(left.is_empty(), "{} modules are left, such as {fewest:?}", left.len());
}

#[test]
fn shared_code_names_no_game() {
    for (module, code) in modules() {
        let is_shared = (1..3).contains(&floor(&module)) && area_of(&module).is_none();
        let code: String = code.lines().filter(|it| !it.starts_with("pub mod ")).collect();
        for game in DIRECTORY.pages().filter(|page| page.is_game() && is_shared) {
            let words = code.to_lowercase().replace(['_', '-'], "");
            assert!(!words.contains(&game.path.replace('-', "")), "{module:?} names {}", game.path);
        }
    }
}

#[test]
fn the_page_builds_and_finds_every_area() {
    let page = fs::read_to_string("index.html").unwrap();
    for area in DIRECTORY.0 {
        let paths: Vec<&str> = area.pages.iter().map(|page| page.path).collect();
        let template = format!(r#"data-area="{}" data-paths="{}""#, area.name, paths.join(" "));
        assert!(page.contains(&template), "index.html lacks {template}");
        assert!(page.contains(&format!(r#"data-bin="{}""#, area.name)), "{}", area.name);
    }
}

#[test]
fn no_two_jobs_or_saves_share_a_name() {
    let jobs: Vec<&str> = RUNNERS.iter().copied().flatten().map(|it| it.name).collect();
    for names in [jobs, DIRECTORY.keys().iter().map(|it| it.name).collect()] {
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len(), "{names:?}");
    }
}
