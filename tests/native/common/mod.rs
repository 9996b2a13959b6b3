//! Helpers that several test files share.

pub mod addresses;
pub mod blackjack;
pub mod brute_force;
pub mod course;
pub mod dobon;
pub mod english;
pub mod rouge_et_noir;
pub mod storage;

use baize::cards::{Card, parse_cards};
use proptest::test_runner::{Config, RngSeed};

/// They have texts and styles as an area does, but no pages.
pub const KITS: [&str; 2] = ["social", "live"];

/// Between them they hold every save format.
pub const BACKUPS: [&str; 16] = [
    "first-release/backup.json",
    "second-release/backup.json",
    "saves/v1-backup.json",
    "saves/v2-backup.json",
    "saves/v2-backup-tables-and-counting.json",
    "saves/v2-backup-three-games.json",
    "saves/v2-backup-attempts.json",
    "saves/v2-backup-course.json",
    "saves/v2-backup-lab-run.json",
    "saves/v2-backup-results.json",
    "saves/v2-backup-last-shoe.json",
    "saves/v2-backup-tournaments.json",
    "saves/v3-backup-dobon.json",
    "saves/v3-backup-live.json",
    "saves/v3-backup-rehearsal.json",
    "saves/v3-backup-rouge-et-noir.json",
];

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).unwrap()
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Every file in a folder, however deep.
pub fn files(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}
