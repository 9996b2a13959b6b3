//! The further rules and the side bets, in rounds whose right result follows from the rules. The
//! bet is 10.

use baize::blackjack::*;
use baize::cards::{Seed, parse_cards};

use crate::common::blackjack::*;

fn net(table: &Table) -> f64 {
    assert_eq!(table.round().phase(), Phase::Over);
    assert_eq!(table.bankrolls()[0].chips() - Chips::whole(1000), table.round().seats()[0].net());
    table.round().seats()[0].net().to_f64()
}

#[test]
fn rounds_pay_what_the_rules_say() {
    // Rules, cards in dealing order, moves, net result, the dealer's cards at the end.
    let cases = [
        ("hole=obo", "8 T 8 3 2 9 T A", "PDD", -10.0, 2),
        ("hole=none", "8 T 8 3 2 9 T A", "PDD", -40.0, 2),
        ("hole=obo", "T T 6 T A", "D", -10.0, 2),
        ("hole=obo", "T T 6 T 5", "D", -20.0, 2),
        ("hole=obo", "T T 6 T A", "H", -10.0, 1),
        ("hole=obo", "T 9 6 T", "D", -20.0, 1),
        ("hole=obo", "8 A 8 7 T 7 T K", "NPHH", -10.0, 2),
        ("hole=obo", "6 A 5 T K", "YD", 0.0, 2),
        ("early=ten", "T T 6 A", "R", -5.0, 2),
        ("early=ten", "T T 6 A", "O", -10.0, 2),
        ("early=ten", "T T 6 9", "OR", -5.0, 2),
        ("early=ten", "T A 6 9", "NR", -5.0, 2),
        ("early=ten", "A T K 9", "", 15.0, 2),
        ("early=all", "T A 6 K", "R", -5.0, 2),
        ("early=all", "T A 6 K", "OY", 0.0, 2),
        ("early=all&surrender=no", "T 9 6 K", "R", -5.0, 2),
        ("early=all&hole=none", "T A 6 K", "NR", -5.0, 1),
        ("early=all&hole=none", "T A 6 K", "YR", 5.0, 2),
        ("charlie=5", "2 T 3 T 2 4 5", "HHH", 10.0, 2),
        ("charlie=5", "2 6 3 T 2 4 5", "HHH", 10.0, 2),
        ("charlie=5", "2 T 3 T 4 4 9", "HHH", -10.0, 2),
        ("charlie=6", "2 T 3 T 2 4 5", "HHHS", -10.0, 2),
        ("charlie=6", "2 T 3 T 2 4 5 A", "HHHH", 10.0, 2),
        ("charlie=7", "2 T 2 T 2 3 A A 3", "HHHHH", 10.0, 2),
        ("charlie=5&doublecards=any", "2 T 3 T 2 4 5", "HHD", 20.0, 2),
        ("charlie=5", "2 T 2 T 2 3 4 5 T", "PHHHS", 0.0, 2),
        ("charlie=5", "A T 4 T 6 T", "HH", 10.0, 2),
        ("charlie=5", "A T 4 T 6 2 3", "HHH", 10.0, 2),
        ("charlie=5&hole=none", "2 T 3 2 4 5 A", "HHH", -10.0, 2),
        ("charlie=5&hole=none", "2 T 3 2 4 5 6", "HHH", 10.0, 2),
        ("charlie=5&hole=obo&doublecards=any", "2 T 3 2 4 5 A", "HHD", -10.0, 2),
        ("doublecards=any", "2 6 4 T 5 T 9", "HD", 20.0, 3),
        ("splitaces=play", "A 6 A T 5 4 8 T", "PDS", 30.0, 3),
        ("splitaces=play", "A 6 A T K K T", "P", 20.0, 3),
        ("splitaces=play&charlie=5", "A 6 A T K K T", "PSS", 20.0, 3),
        ("pays=7:5", "A 5 K 6", "", 14.0, 2),
        ("pays=2:1", "A 5 K 6", "", 20.0, 2),
        ("pays=2:1", "A A K K", "Y", 10.0, 2),
    ];
    for (text, cards, moves, expected, dealer) in cases {
        let table = played(rules(text), cards, moves);
        assert_eq!(
            (net(&table), table.round().dealer().cards().len()),
            (expected, dealer),
            "{text}: {cards}"
        );
    }
}

#[test]
fn the_legal_moves_follow_the_rules() {
    let cases = [
        ("early=ten", "T T 6 9", "", "RO"),
        ("early=ten", "T A 6 9", "", "YN"),
        ("early=all", "A A K 9", "", "EN"),
        ("early=all&surrender=no", "T T 6 9", "O", "HSD"),
        ("early=ten&surrender=no", "T A 6 9", "N", "HSD"),
        ("early=ten&hole=obo", "T T 6", "", "HSDR"),
        ("early=ten&hole=obo", "T A 6", "N", "HSD"),
        ("charlie=5", "A T 4 T 6", "H", "HS"),
        ("doublecards=any&double=10-11", "2 6 3 T 4", "H", "HS"),
        ("doublecards=any&double=10-11", "2 6 3 T 5", "H", "HSD"),
        ("doublecards=any&das=no", "3 6 3 T 2 5", "PH", "HS"),
        ("splitaces=play", "A 6 A T A", "P", "HSD"),
        ("splitaces=play&aces=3", "A 6 A T A", "P", "HSDP"),
        ("min=10&max=10", "6 6 5 T", "", "HSDR"),
    ];
    for (text, cards, moves, expected) in cases {
        assert_eq!(legal(&played(rules(text), cards, moves)), expected, "{text}: {cards}");
    }
    let refusal = |text, cards, moves| played(rules(text), cards, moves).check(Move::Surrender);
    assert_eq!(refusal("early=ten&surrender=no", "T T 6 9", "O"), Err(Refusal::TooLateToSurrender));
    assert_eq!(refusal("early=ten&surrender=no", "T A 6 9", "N"), Err(Refusal::NotAgainstAce));
}

#[test]
fn every_seat_is_asked_early_before_any_is_offered_insurance() {
    let mut table = stacked(rules("early=all"), "T A 9 A 6 K 9 7", 1000);
    table.deal(&[bet(10)[0]; 3], |_| {}).unwrap();
    let mut phases = Vec::new();
    for moves in ["R", "O", "N", "N", "S"] {
        phases.push(table.round().phase());
        play(&mut table, moves);
    }
    let early = Phase::EarlySurrender;
    let insurance = Phase::Insurance;
    let last = Phase::Playing(Spot { seat: 2, hand: 0 });
    assert_eq!(phases, [early(0), early(2), insurance(1), insurance(2), last]);
}

#[test]
fn after_playing_on_the_chart_surrenders_late_only_where_that_pays() {
    let rules = rules("early=all");
    let chart = Chart::new(&rules);
    for (cards, late) in [("T A 3 9", Move::Hit), ("T A 6 9", Move::Surrender)] {
        assert_eq!(chart.play(&played(rules, cards, "")), Some(Move::Surrender));
        assert_eq!(chart.play(&played(rules, cards, "ON")), Some(late));
    }
    assert_eq!(chart.play(&played(rules, "T A T 9", "")), Some(Move::PlayOn));
}

#[test]
fn first_bets_keep_within_the_limits() {
    let table = stacked(rules("min=25&max=100"), "", 1000);
    assert_eq!(table.check_bets(&bet(24)), Err(Refusal::UnderMinimum { least: Chips::whole(25) }));
    assert_eq!(table.check_bets(&bet(101)), Err(Refusal::OverMaximum { most: Chips::whole(100) }));
    assert_eq!([25, 100].map(|it| table.check_bets(&bet(it))), [Ok(()); 2]);
    assert_eq!("min=50&max=25".parse::<Rules>(), Err(RulesError::LimitsCrossed));
    assert_eq!(rules("max=1,000").max_bet, Some(1000));
}

#[test]
fn rules_that_use_nothing_further_are_written_as_they_were_released() {
    let released = "decks=6&soft17=stand&pays=3:2&double=any&das=yes&hands=4&aces=2&surrender=yes&insurance=yes&hole=peek&shuffle=75";
    assert_eq!(Rules::default().to_string(), released);
}

/// With 5 on one side bet.
fn with_side(text: &str, side: SideBet, cards: &str, moves: &str) -> (Table, Vec<Event>) {
    let stack = parse_cards(cards).unwrap();
    let mut events = Vec::new();
    let mut table = Table::stacked(rules(text), Seed::from(1), &stack).unwrap();
    table.deal(&[bet(10)[0].with_side(side, Chips::whole(5))], |it| events.push(it)).unwrap();
    play(&mut table, moves);
    (table, events)
}

#[test]
fn side_bets_pay_their_highest_line() {
    use SideBet::{LuckyLadies as LADIES, PerfectPairs as PAIRS, TwentyOnePlusThree as POKER};
    // The side bet, the cards, the moves, and what it and the hand win.
    let cases = [
        (PAIRS, "8S 6H 8C TC 9D", "S", 60, 10),
        (PAIRS, "8S 6H 8S TC 9D", "S", 125, 10),
        (PAIRS, "8S 6H 8D TC", "R", 30, -5),
        (PAIRS, "KS 6H QS TC 9D", "S", -5, 10),
        (PAIRS, "8S KH 8C AC", "", 60, -10),
        (POKER, "QS AH KD 9C", "NS", 50, 0),
        (POKER, "2S AH 3D KC", "N", 50, -10),
        (POKER, "KS AH 2D KC", "N", -5, -10),
        (POKER, "KH AH 2H KC", "N", 25, -10),
        (POKER, "9H JH TH 9C", "S", 200, 0),
        (POKER, "9H 9H 9H 9C", "S", 500, 0),
        (POKER, "9H 9D 9H 9C", "S", 150, 0),
        (POKER, "9H 8H 9H TC", "S", 25, 0),
        (LADIES, "QH AS QH KC", "N", 5000, -10),
        (LADIES, "QH KS QH AC", "", 5000, -10),
        (LADIES, "QH KS QH KC", "S", 625, 0),
        (LADIES, "QD KS QD KC", "S", 95, 0),
        (LADIES, "AD KS 9D KC", "S", 45, 0),
        (LADIES, "QH KS QD KC", "S", 20, 0),
        (LADIES, "QH KS 9H KC", "S", -5, -10),
    ];
    for (side, cards, moves, won, hand) in cases {
        let (table, _) = with_side("decks=6", side, cards, moves);
        assert_eq!(table.round().seats()[0].side_net(side), Chips::whole(won), "{cards}");
        assert_eq!(net(&table), (won + hand) as f64, "{cards}");
    }
}

#[test]
fn two_queens_of_hearts_wait_for_a_second_card_that_the_hand_no_longer_needs() {
    let (table, events) = with_side("hole=none", SideBet::LuckyLadies, "QH KS QH 5C AC", "H");
    assert!(!events.iter().any(|it| matches!(it, Event::SideSettled { .. })));
    assert_eq!(net(&table), 4990.0);
}

#[test]
fn a_side_bet_is_whole_no_larger_than_the_bet_and_covered() {
    let check = |stake, bankroll| {
        let bets = [bet(10)[0].with_side(SideBet::PerfectPairs, Chips::from_hundredths(stake))];
        stacked(Rules::default(), "", bankroll).check_bets(&bets)
    };
    assert_eq!(check(1000, 20), Ok(()));
    assert_eq!(check(1100, 100), Err(Refusal::SideBetTooLarge));
    assert_eq!([check(150, 100), check(-100, 100)], [Err(Refusal::BadBet); 2]);
    assert_eq!(check(1000, 19), Err(Refusal::NotEnoughChips { needed: Chips::whole(20) }));
}
