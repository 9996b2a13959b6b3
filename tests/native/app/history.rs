//! Finished rounds: they replay, are graded, stay small and export cleanly.

use std::collections::BTreeMap;

use baize::blackjack::*;
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::entry::Entry;
use baize_app::blackjack::casino::history;
use baize_app::blackjack::casino::review::Review;
use baize_app::blackjack::casino::seating::Seating;
use baize_app::blackjack::settings::STANDARD;
use baize_app::blackjack::study::spreadsheet;
use baize_app::blackjack::table::seats::{Controller, Seats};
use baize_app::shared::save::Opened;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::Model;

use crate::common::addresses::{finish_round, practice_table as practice};
use crate::common::blackjack::{NAMING, pick};

const HEADINGS: &str = "a,b,c,d,e,f,g,h";

fn play_round(casino: &mut Casino, random: &mut Random) -> Entry {
    while casino.table.deal().is_err() {
        for seat in 0..7 {
            casino.table.set_chips(seat, Chips::whole(1000)).unwrap();
        }
    }
    while casino.table.engine().round().turn().is_some() {
        casino
            .table
            .make_move(pick(random, &casino.table.engine().legal_moves().collect::<Vec<_>>()))
            .unwrap();
    }
    let entry = casino.statistics.add_round(&casino.table, &[], &Settings::default()).unwrap();
    casino.statistics.add_review(entry.round.number, Some(&Review::default())).unwrap()
}

fn full_table(name: &str) -> Casino {
    let mut casino = Casino::fresh(Seed::from(1));
    let mut seats = Seats::default();
    for seat in &mut seats.all[1..] {
        seat.controller = Controller::Friend;
        seat.name = name.into();
    }
    casino.seat(Seating { seats, ..Seating::default() }, NAMING).unwrap();
    casino
}

#[test]
fn every_round_replays_from_the_same_shoe_to_the_same_end() {
    let mut casino =
        practice("#/blackjack?decks=2&seats=computer,empty,you,friend,you&bankroll=107.50&bet=5");
    let mut random = Random::new(Seed::from(2));
    for _ in 0..300 {
        let entry = play_round(&mut casino, &mut random);
        let replayed = entry.replay().unwrap();
        let table = replayed.engine();
        let hands = |table: &Table| {
            table
                .round()
                .seats()
                .iter()
                .map(|it| (it.hands().to_vec(), it.net()))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (hands(table), table.unseen()),
            (hands(casino.table.engine()), casino.table.engine().unseen())
        );
        let mut linked = practice(&entry.link());
        linked.table.replay(&entry.round.moves).unwrap();
        let chips = |Casino { table, .. }: &Casino| {
            let seats = table.opening().seats.iter();
            let people = seats.filter(|&&seat| table.seats[seat].controller.is_local());
            people.map(|&seat| table.chips(seat)).collect::<Vec<_>>()
        };
        assert_eq!(chips(&linked), chips(&casino));
    }
}

#[test]
fn a_review_counts_only_your_own_mistakes() {
    let mut casino = practice("#/blackjack?rules=classic&stack=TS,TH,6D,7C&bet=100");
    let review = finish_round(&mut casino, "S", &Settings::default())
        .review(Standard::Chart, &Chart::new(casino.table.engine().rules()), None)
        .unwrap();
    // The reference figures for hitting and standing are −0.5069 and −0.5430.
    assert_eq!((review.valuation.cost.hundredths(), review.decisions.len()), (360, 1));
    // Hard 16 is row 12, and saves number its cell against a ten so.
    assert_eq!((review.decisions[0].cell, review.decisions[0].mistake), (Some(129), true));
    assert!(
        casino.statistics.add_review(1, Some(&review)).is_some()
            && casino.statistics.add_review(1, Some(&review)).is_none()
    );
    assert_eq!(
        (
            casino.statistics.totals.rounds,
            casino.statistics.totals.mistakes,
            casino.statistics.totals.net.hundredths()
        ),
        (1, 1, -10_000)
    );

    let mut casino = practice("#/blackjack?seats=friend,you&stack=5S,TS,TH,6D,TD,7C");
    let review = finish_round(&mut casino, "SS", &Settings::default())
        .review(Standard::Chart, &Chart::new(casino.table.engine().rules()), None)
        .unwrap();
    assert_eq!((review.valuation.cost.hundredths(), review.decisions.len()), (0, 1));
}

#[test]
fn ten_thousand_rounds_at_a_full_table_stay_under_500_kb() {
    let (mut casino, mut random) = (full_table(&"名".repeat(24)), Random::new(Seed::from(2)));
    let mut pages: BTreeMap<u32, String> = BTreeMap::new();
    for _ in 0..10_000 {
        let entry = play_round(&mut casino, &mut random);
        let page = pages.entry(history::page_of(&entry)).or_insert_with(|| "[]".into());
        *page = history::page_with(history::open_page(page).unwrap().value(), entry);
    }
    let kept: usize =
        pages.values().map(|page| history::open_page(page).unwrap().value().len()).sum();
    assert!((1000..1026).contains(&kept));
    assert!(casino.save().len() + pages.values().map(String::len).sum::<usize>() < 500_000);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    for (name, cell) in
        [("=1+1", "'=1+1"), ("12/3", "'12/3"), (r#"Zoë "Z", Jr"#, r#""Zoë ""Z"", Jr""#)]
    {
        let entry = play_round(&mut full_table(name), &mut Random::new(Seed::from(2)));
        let csv =
            spreadsheet::write(&[entry], HEADINGS, false, |seats, seat| seats[seat].name.clone())
                .unwrap();
        assert!(
            csv.starts_with("\u{feff}a,b,c,d,e,f,g,h\r\n")
                && csv.contains(&format!("\r\n1,2,{cell},10,")),
            "{csv}"
        );
    }
}

#[test]
fn rounds_wait_for_their_grades_however_many_there_are() {
    let mut casino = practice("#/blackjack?rules=classic");
    let settings = Settings::default().with(STANDARD.to(Standard::Shoe));
    for _ in 0..50 {
        casino.table.deal().unwrap();
        while casino.table.make_move(Move::Stand).is_ok() {}
        casino.statistics.add_round(&casino.table, &[], &settings).unwrap();
    }
    let Ok(Opened::Whole(mut casino)) = Casino::open(&casino.save(), Seed::from(0)) else {
        panic!()
    };
    assert_eq!((casino.statistics.unreviewed().len(), casino.statistics.luck()), (50, Chips::ZERO));
    assert!(
        casino.statistics.unreviewed().iter().all(|it| it.setup.standard == Some(Standard::Shoe))
    );
    (1..=50)
        .for_each(|number| drop(casino.statistics.add_review(number, Some(&Review::default()))));
    assert_eq!(
        (casino.statistics.unreviewed().len(), casino.statistics.luck()),
        (0, casino.statistics.totals.net)
    );
}

#[test]
fn a_language_with_a_decimal_comma_gets_semicolons() {
    let mut casino = practice("#/blackjack?stack=AS,9H,KD,7C&bet=5");
    finish_round(&mut casino, "", &Settings::default());
    let write = |comma| {
        spreadsheet::write(casino.statistics.unreviewed(), HEADINGS, comma, |_, _| "Você".into())
            .unwrap()
    };
    assert_eq!(write(true), "\u{feff}a;b;c;d;e;f;g;h\r\n1;1;Você;5;AS KD;9H 7C;7,50;1007,50\r\n");
    assert_eq!(write(false), "\u{feff}a,b,c,d,e,f,g,h\r\n1,1,Você,5,AS KD,9H 7C,7.50,1007.50\r\n");
}
