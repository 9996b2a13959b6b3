//! What the home page reads from each save.

use std::collections::{BTreeMap, BTreeSet};

use baize::cards::Seed;
use baize::dobon::{Level, Match, Rules};
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::course::area::CourseArea;
use baize_app::blackjack::study::area::StudyArea;
use baize_app::blackjack::tournament::area::TournamentArea;
use baize_app::dobon::Session;
use baize_app::dobon::area::DobonArea;
use baize_app::rouge_et_noir::area::RougeEtNoirArea;
use baize_app::shared::achievement::Achievement;
use baize_app::shared::area::{Area, Page};

use crate::common;
use baize::game::Game;
use baize_app::shared::save::SaveKey;

use crate::common::english::english;
use crate::common::storage::data_of;

fn tile_text<A: Area>(page: &Page, save: impl Fn(SaveKey) -> Option<String>) -> Option<String> {
    let tile = A::tile_text(page, &mut |key| save(key))?;
    Some(format!("{} | {}", english(&tile.lead), english(&tile.detail)))
}

fn glances(save: &impl Fn(SaveKey) -> Option<String>) -> Vec<String> {
    let chart = StudyArea::PAGES.iter().find(|it| it.name() == "strategy").unwrap();
    let glances = [
        tile_text::<BlackjackArea>(&BlackjackArea::PAGES[0], save),
        tile_text::<RougeEtNoirArea>(&RougeEtNoirArea::PAGES[0], save),
        tile_text::<DobonArea>(&DobonArea::PAGES[0], save),
        tile_text::<StudyArea>(chart, save),
        tile_text::<StudyArea>(StudyArea::SAVED_AT, save),
        tile_text::<StudyArea>(&Page::STATISTICS, save),
    ];
    glances.into_iter().flatten().collect()
}

/// The figures are those that release 9bfcf27 showed for these saves.
#[test]
fn it_tells_where_the_first_release_left_each_thing() {
    let stored: BTreeMap<String, String> =
        serde_json::from_str(&common::data("first-release/storage.json")).unwrap();
    let expected = [
        "Bankroll 985 | Round in play, 15 at stake",
        "Deal 174 | 7 moves made",
        "Round 3 of 8 | Your score: -86",
        "Custom rules | The chart for your table",
        "1 of 6 right | To review: 3",
        "Result +0 | 28 rounds played",
    ];
    let read = |key: SaveKey| Some(key.migrate(1, &data_of(stored.get(key.name)?)).unwrap().into());
    assert_eq!(glances(&read), expected);
}

#[test]
fn it_says_nothing_of_a_missing_or_damaged_save() {
    for data in [None, Some("{}"), Some("[1, 2"), Some(r#"{"game":7,"bankroll":"x"}"#)] {
        assert_eq!(glances(&|_| data.map(String::from)), [""; 0]);
    }
}

#[test]
fn a_finished_match_counts_its_last_round() {
    let rules = Rules::default();
    let mut session = Session::new(Match::new(rules, Seed::from(3)), Level::Easy, Vec::new());
    while !session.game().is_over() {
        match session.quick_move().or(session.game().legal_moves().pop()) {
            Some(play) => session.play(play).unwrap(),
            None => assert!(session.next_round()),
        }
    }
    let told = tile_text::<DobonArea>(&DobonArea::PAGES[0], |_| Some(session.save()));
    assert_eq!(told.unwrap(), format!("Match over | Your score: {:+}", session.game().totals()[0]));
}

#[test]
fn a_newcomer_has_no_record_and_each_has_words_of_its_own() {
    let none = &mut |_| None;
    let all = [
        BlackjackArea::achievements(none),
        CourseArea::achievements(none),
        StudyArea::achievements(none),
        RougeEtNoirArea::achievements(none),
        TournamentArea::achievements(none),
        DobonArea::achievements(none),
    ]
    .concat();
    let titles: BTreeSet<String> = all.iter().map(|it| english(&it.title())).collect();
    assert_eq!((titles.len(), all.iter().any(|it| it.is_earned())), (24, false));
}

#[test]
fn records_follow_from_the_statistics_of_the_first_release() {
    let save = |name: &str, good, better| {
        let data = data_of(&common::data(&format!("saves/v1-{name}.json")));
        assert!(data.contains(good), "{data}");
        Some(data.replacen(good, better, 1))
    };
    let earned = |all: Vec<Achievement>| {
        all.iter().filter(|it| it.is_earned()).map(|it| it.name).collect::<Vec<_>>()
    };
    let deck = |time| earned(StudyArea::achievements(&mut |_| save("training", "null", time)));
    assert_eq!([deck("30000"), deck("30001")], [vec!["deck"], vec![]]);
    let countered = save("dobon", r#""counters":0"#, r#""counters":1"#);
    assert!(earned(DobonArea::achievements(&mut |_| countered.clone())).contains(&"counter"));
}
