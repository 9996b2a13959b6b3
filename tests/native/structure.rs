//! What the crates' boundaries cannot hold: no folder names another's game, and the lists agree.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use baize_app::areas::{DIRECTORY, RUNNERS};
use baize_app::shared::area::{Area, AreaInfo};

use crate::common::files;

#[test]
fn shared_code_names_no_game_and_no_game_names_another() {
    let games = ["blackjack", "rouge_et_noir", "dobon"];
    for floor in ["src", "crates/app/src"] {
        for folder in games.into_iter().chain(["shared"]) {
            for path in files(&Path::new(floor).join(folder)) {
                let code = fs::read_to_string(&path).unwrap();
                for game in games.into_iter().filter(|&it| it != folder) {
                    assert!(!code.contains(&format!("{game}::")), "{path:?} uses {game}");
                }
            }
        }
    }
}

macro_rules! programs {
    ($($name:ident: [$($area:ty),+ $(,)?],)+) => {
        /// Each area's name, and that of the program that holds it.
        const PROGRAMS: &[(&str, &str)] = &[$($((<$area>::NAME, stringify!($name)),)+)+];
    };
}

baize_app::with_programs!(programs);

#[test]
fn the_page_builds_and_finds_every_area() {
    let page = fs::read_to_string("index.html").unwrap();
    assert_eq!(PROGRAMS.len(), DIRECTORY.0.len(), "each area belongs in one program");
    for &AreaInfo { name, pages, .. } in DIRECTORY.0 {
        let (_, program) = PROGRAMS.iter().find(|(area, _)| *area == name).expect(name);
        let program = program.replace('_', "-");
        let paths = pages.iter().map(|page| page.path).collect::<Vec<_>>().join(" ");
        for wanted in [
            format!(r#"data-area="{name}" data-program="{program}" data-paths="{paths}""#),
            format!(r#"data-bin="{program}""#),
        ] {
            assert!(page.contains(&wanted), "index.html lacks {wanted}");
        }
    }
}

#[test]
fn no_two_jobs_or_saves_share_a_name() {
    let jobs: Vec<&str> = RUNNERS.iter().copied().flatten().map(|it| it.name).collect();
    for names in [jobs, DIRECTORY.keys().iter().map(|it| it.name).collect()] {
        assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len(), "{names:?}");
    }
}
