//! Finished rounds: they replay, are graded, stay small and export cleanly.

use std::collections::BTreeMap;

use baize::blackjack::*;
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::entry::Entry;
use baize_app::blackjack::casino::friends::Seating;
use baize_app::blackjack::casino::history;
use baize_app::blackjack::casino::review::Review;
use baize_app::blackjack::casino::sitting::Sitting;
use baize_app::blackjack::study::spreadsheet;
use baize_app::blackjack::table::seats::{Party, Who};
use baize_app::shared::save::Opened;

use crate::common::addresses::practice_table as practice;
use crate::common::blackjack::{NAMING, pick};

const HEADINGS: &str = "a,b,c,d,e,f,g,h";

fn play_round(sitting: &mut Sitting, random: &mut Random) -> Entry {
    while sitting.deal().is_err() {
        (0..7).for_each(|place| sitting.reset_bankroll(place, Chips::whole(1000)).unwrap());
    }
    while sitting.table().round().turn().is_some() {
        sitting.play(pick(random, &sitting.table().legal_moves().collect::<Vec<_>>())).unwrap();
    }
    let number = sitting.totals.rounds;
    sitting.reviewed(number, Some(&Review::default())).unwrap()
}

fn full_table(name: &str) -> Sitting {
    let (mut sitting, mut party) =
        (Sitting::new(Rules::default(), Seed::from(1)), Party::default());
    for place in &mut party.places[1..] {
        (place.who, place.name) = (Who::Friend, name.into());
    }
    sitting.seat(Seating { party, ..Seating::default() }, NAMING).unwrap();
    sitting
}

#[test]
fn every_round_replays_from_the_same_shoe_to_the_same_end() {
    let mut sitting =
        practice("#/blackjack?decks=2&seats=computer,empty,you,friend,you&bankroll=107.50&bet=5");
    let mut random = Random::new(Seed::from(2));
    for _ in 0..300 {
        let entry = play_round(&mut sitting, &mut random);
        let (table, _) = entry.replay(|_, _, _| {}).unwrap();
        let hands = |table: &Table| {
            table
                .round()
                .seats()
                .iter()
                .map(|it| (it.hands().to_vec(), it.net()))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (hands(&table), table.unseen()),
            (hands(sitting.table()), sitting.table().unseen())
        );
        let mut linked = practice(&entry.link());
        linked.deal().unwrap();
        entry.round.moves.iter().for_each(|&play| linked.play(play).unwrap());
        let chips = |it: &Sitting| {
            let people = it.places().iter().filter(|&&at| it.party().places[at].who.is_human());
            people.map(|&place| it.bankroll(place)).collect::<Vec<_>>()
        };
        assert_eq!(chips(&linked), chips(&sitting));
    }
}

#[test]
fn a_review_counts_only_your_own_mistakes() {
    let mut sitting = practice("#/blackjack?rules=classic&stack=TS,TH,6D,7C&bet=100");
    sitting.deal().unwrap();
    sitting.play(Move::Stand).unwrap();
    let review = sitting.unreviewed()[0]
        .review(Standard::Chart, &Chart::new(sitting.table().rules()), None)
        .unwrap();
    // The reference figures for hitting and standing are −0.5069 and −0.5430.
    assert_eq!((review.reckoning.cost.hundredths(), review.decisions.len()), (360, 1));
    // Hard 16 is row 12, and saves number its cell against a ten so.
    assert_eq!((review.decisions[0].cell, review.decisions[0].mistake), (Some(129), true));
    assert!(
        sitting.reviewed(1, Some(&review)).is_some()
            && sitting.reviewed(1, Some(&review)).is_none()
    );
    assert_eq!(
        (sitting.totals.rounds, sitting.totals.mistakes, sitting.totals.net.hundredths()),
        (1, 1, -10_000)
    );

    let mut sitting = practice("#/blackjack?seats=friend,you&stack=5S,TS,TH,6D,TD,7C");
    sitting.deal().unwrap();
    [Move::Stand; 2].into_iter().for_each(|play| sitting.play(play).unwrap());
    let review = sitting.unreviewed()[0]
        .review(Standard::Chart, &Chart::new(sitting.table().rules()), None)
        .unwrap();
    assert_eq!((review.reckoning.cost.hundredths(), review.decisions.len()), (0, 1));
}

#[test]
fn ten_thousand_rounds_at_a_full_table_stay_under_500_kb() {
    let (mut sitting, mut random) = (full_table(&"名".repeat(24)), Random::new(Seed::from(2)));
    let mut pages: BTreeMap<u32, String> = BTreeMap::new();
    for _ in 0..10_000 {
        let entry = play_round(&mut sitting, &mut random);
        let page = pages.entry(history::page_of(&entry)).or_insert_with(|| "[]".into());
        *page = history::page_with(history::open_page(page).unwrap().value(), entry);
    }
    let kept: usize =
        pages.values().map(|page| history::open_page(page).unwrap().value().len()).sum();
    assert!((1000..1026).contains(&kept));
    assert!(sitting.save().len() + pages.values().map(String::len).sum::<usize>() < 500_000);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    for (name, cell) in
        [("=1+1", "'=1+1"), ("12/3", "'12/3"), (r#"Zoë "Z", Jr"#, r#""Zoë ""Z"", Jr""#)]
    {
        let entry = play_round(&mut full_table(name), &mut Random::new(Seed::from(2)));
        let csv = spreadsheet::write(&[entry], HEADINGS, false, |party, place| {
            party.places[place].name.clone()
        })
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
    let mut sitting = practice("#/blackjack?rules=classic");
    for before in 0..50 {
        sitting.deal().unwrap();
        while sitting.play(Move::Stand).is_ok() {}
        sitting.file(before, Standard::Shoe, false).unwrap();
    }
    let Ok(Opened::Whole(mut sitting)) = Sitting::open(&sitting.save(), Seed::from(0)) else {
        panic!()
    };
    assert_eq!((sitting.unreviewed().len(), sitting.luck()), (50, Chips::ZERO));
    assert!(sitting.unreviewed().iter().all(|it| it.setup.standard == Some(Standard::Shoe)));
    (1..=50).for_each(|number| drop(sitting.reviewed(number, Some(&Review::default()))));
    assert_eq!((sitting.unreviewed().len(), sitting.luck()), (0, sitting.totals.net));
}

#[test]
fn a_language_with_a_decimal_comma_gets_semicolons() {
    let mut sitting = practice("#/blackjack?stack=AS,9H,KD,7C&bet=5");
    sitting.deal().unwrap();
    let write = |comma| {
        spreadsheet::write(sitting.unreviewed(), HEADINGS, comma, |_, _| "Você".into()).unwrap()
    };
    assert_eq!(write(true), "\u{feff}a;b;c;d;e;f;g;h\r\n1;1;Você;5;AS KD;9H 7C;7,50;1007,50\r\n");
    assert_eq!(write(false), "\u{feff}a,b,c,d,e,f,g,h\r\n1,1,Você,5,AS KD,9H 7C,7.50,1007.50\r\n");
}
