//! Spanish 21 and Free Bet as the page plays them: addresses, results, the coach and the drill.

use baize::blackjack::{Chart, HandKind, Move, Preset, Standard};
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::coach::reason;
use baize_app::blackjack::casino::coach_rule::rule;
use baize_app::blackjack::counting::lab::area::LabArea;
use baize_app::blackjack::mastery::{Evidence, RIGHT};
use baize_app::blackjack::study::drills::exercise::{About, Shown};
use baize_app::blackjack::study::drills::progress::DrillProgress;
use baize_app::blackjack::study::drills::strategy::exercise;
use baize_app::blackjack::tournament::stars::{Progress, Stars};
use baize_app::blackjack::tournament::stops::{STOPS, Stop};

use super::headlines::played;
use crate::common::addresses::read;
use crate::common::english::english;

#[test]
fn what_a_game_cannot_hold_gets_the_reason() {
    for (query, reason) in [
        ("rules=spanish-21&stack=KS,TH", "no 10s, so it can’t deal TH"),
        ("rules=spanish-21&seen=0,0,0,0,0,0,0,0,0,73", "holds only 72"),
        ("rules=free-bet&charlie=5", "“charlie” can’t be changed"),
    ] {
        let fault = english(&read::<BlackjackArea>(&format!("#/blackjack?{query}")).unwrap_err());
        assert!(fault.contains(reason), "{fault}");
    }
    for page in ["lab", "indices"] {
        let fault =
            english(&read::<LabArea>(&format!("#/blackjack/{page}?rules=spanish-21")).unwrap_err());
        assert!(fault.contains("ordinary blackjack"), "{fault}");
    }
}

#[test]
fn a_result_names_its_bonus_or_the_dealers_22() {
    for (query, moves, title) in [
        ("rules=spanish-21&stack=7H,9H,7H,KD,7H", "H", "Suited 7-7-7"),
        ("rules=spanish-21&stack=2S,KH,3D,QC,4H,5H,7C", "HHH", "5-card 21"),
        ("rules=spanish-21&stack=5S,KH,6D,9C,2H", "DX", "Rescued"),
        ("rules=spanish-21&stack=AS,AH,QD,KC", "", "Blackjack"),
        ("rules=free-bet&stack=KS,6H,QD,KC,6D", "S", "Dealer 22: push"),
    ] {
        let tab = played(query, moves);
        assert_eq!(english(&tab.view().headline.unwrap().title), title);
        assert!(!tab.transcript.contains("insurance"), "{}", tab.transcript);
    }
}

#[test]
fn the_coach_says_what_changes_the_move_and_the_record_keeps_it() {
    for (query, moves, kind, said) in [
        ("rules=spanish-21&stack=6S,2H,7H,KD", "", None, "Hit hard 13"),
        ("rules=spanish-21&stack=7S,2H,8H,KD", "", Some(100), "but a 6 would earn a bonus"),
        ("rules=spanish-21&stack=2S,6H,3D,KD,4H,4S", "HH", Some(4), "five or more earns a bonus"),
        ("rules=spanish-21&stack=5S,KH,6D,9C,2H", "D", Some(104), "After a double, rescue hard"),
        ("rules=free-bet&stack=5S,KH,4D,9C", "", None, "The house pays for it"),
        ("rules=free-bet&stack=8S,8H,8D,KC,TH,9D", "PS", Some(103), "a token loses nothing"),
    ] {
        let tab = played(query, moves);
        let table = tab.model().table.engine();
        let (decision, chart) = (table.decision().unwrap(), Chart::new(table.rules()));
        let advice = decision.advice(&chart);
        let words = [rule, reason].map(|say| english(&say(&decision, &advice, Standard::Chart)));
        assert!(words.join(" ").contains(said), "{words:?}");
        let evidence = Evidence::at(&chart, table, advice.by_chart).unwrap();
        assert_eq!((evidence.kind.map(u8::from), evidence.mark), (kind, Some(RIGHT)), "{query}");
    }
}

/// The published chart hits a token's 17 against a 7, 8, 9 or ace.
#[test]
fn a_rule_claims_no_cell_that_a_token_plays_otherwise() {
    let tab = played("rules=free-bet&stack=8S,6H,8D,KC,TH,9D", "PS");
    let table = tab.model().table.engine();
    let advice = table.decision().unwrap().advice(&Chart::new(table.rules()));
    let rule = advice.rule.unwrap();
    assert_eq!((rule.play, rule.ups), (Move::Stand, [2, 6]));
}

#[test]
fn the_drill_asks_about_every_kind_of_hand_with_cards_that_the_deck_has() {
    for rules in [Preset::Spanish21, Preset::FreeBet].map(Preset::rules) {
        let chart = Chart::new(&rules).into();
        let mut random = Random::new(Seed::from(1));
        let mut unasked = HandKind::all(&rules);
        for _ in 0..1000 {
            let asked = exercise(&DrillProgress::default(), &rules, &chart, &mut random).unwrap();
            let (Shown::Hand(cards, up), About::Move { hand, .. }) = (&asked.shown, &asked.about)
            else {
                panic!("it is no hand");
            };
            assert!(cards.iter().chain([up]).all(|card| rules.variant.deck().contains(card)));
            let right: Option<Move> = asked.answers.all[asked.answers.right].play;
            assert_eq!(right, Some(chart.choose_in(hand)), "{hand:?}");
            unasked.retain(|&kind| kind != hand.kind);
        }
        assert_eq!(unasked, []);
    }
}

#[test]
fn their_stops_on_the_circuit_hold_nobody_up() {
    for name in ["madrid", "reno"] {
        let stop = Stop::named(name).unwrap();
        let mut progress = Progress::default();
        assert!(!progress.is_open(stop));
        progress.add(&STOPS[stop.number() - 2], Stars { win: true, ..Stars::default() });
        let after = stop.next().unwrap();
        assert!(progress.is_open(stop) && progress.is_open(after));
        assert!(!progress.is_open(after.next().unwrap()));
    }
}
