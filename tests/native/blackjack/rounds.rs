//! Rounds whose right result follows from the rules. The bet is 10 unless a test says otherwise.

use baize::blackjack::*;
use baize::cards::{Card, Seed};

use crate::common::blackjack::*;

const CASINO: Rules = Preset::Casino.rules();
const EUROPEAN: Rules = Preset::European.rules();

fn net(table: &Table) -> f64 {
    assert_eq!(table.round().phase(), Phase::Over);
    (table.bankrolls()[0].chips() - Chips::whole(1000)).to_f64()
}

fn total(table: &Table) -> (u8, bool) {
    let total = table.round().seats()[0].hands()[0].hand.total();
    (total.best(), total.is_soft())
}

#[test]
fn rounds_pay_what_the_rules_say() {
    let downtown = Preset::Downtown.rules();
    let six_five = Preset::SixFive.rules();
    // Rules, cards in dealing order, moves, net result, the dealer's cards at the end.
    let cases = [
        (CASINO, "T 4 8 A 7 9", "S", -10.0, 4),
        (CASINO, "T 6 7 A 4", "S", 0.0, 2),
        (downtown, "T 6 7 A 4", "S", -10.0, 3),
        (downtown, "T T 8 7", "S", 10.0, 2),
        (CASINO, "A A J J", "N", 0.0, 2),
        (CASINO, "A J J A", "", 0.0, 2),
        (CASINO, "A 9 A T K K", "P", 20.0, 2),
        (CASINO, "T A 9 K", "Y", 0.0, 2),
        (CASINO, "T A 9 K", "N", -10.0, 2),
        (CASINO, "T A 9 7", "YS", 5.0, 2),
        (CASINO, "A A K 9", "E", 10.0, 2),
        (CASINO, "A A K K", "E", 10.0, 2),
        (CASINO, "A A K 9", "N", 15.0, 2),
        (CASINO, "A 5 K 6", "", 15.0, 2),
        (CASINO, "5 K 6 A", "", -10.0, 2),
        (CASINO, "T 6 6 T K", "H", -10.0, 2),
        (CASINO, "T 6 2 T K", "S", 10.0, 3),
        (CASINO, "T T 6 T 5", "H", 10.0, 2),
        (CASINO, "T 6 6 T 5 5", "H", 0.0, 3),
        (CASINO, "6 5 5 T 2 T", "D", 20.0, 3),
        (CASINO, "T 5 6 T T", "D", -20.0, 2),
        (CASINO, "T T 6 2", "R", -5.0, 2),
        (CASINO, "T A 6 2", "YR", -10.0, 2),
        (CASINO, "8 7 8 T 3 T 9", "PDS", 20.0, 2),
        (CASINO, "K 7 T T A 9", "PS", 20.0, 2),
        (CASINO, "8 6 8 T T T 7 T", "PHH", -20.0, 2),
        (six_five, "A 5 K 6", "", 12.0, 2),
        (six_five, "A A K K", "Y", 10.0, 2),
        (six_five, "A A K 9", "Y", 7.0, 2),
        (rules("pays=1:1"), "A 5 K 6", "", 10.0, 2),
        (Preset::Classic.rules(), "T A 9 K", "", -10.0, 2),
        (EUROPEAN, "6 T 5 K A", "D", -20.0, 2),
        (EUROPEAN, "8 T 8 3 9 T A", "PDS", -30.0, 2),
        (EUROPEAN, "A T K A", "", 0.0, 2),
        (EUROPEAN, "A T K 5", "", 15.0, 2),
        (EUROPEAN, "T A 6 T K", "YH", 0.0, 2),
        (EUROPEAN, "T A 6 T 5", "YH", -15.0, 2),
        (EUROPEAN, "T A 6 T", "NH", -10.0, 1),
        (EUROPEAN, "A A K", "E", 10.0, 1),
    ];
    for (rules, stack, moves, expected, dealer_cards) in cases {
        let table = played(rules, stack, moves);
        assert_eq!(net(&table), expected, "{stack}, {moves}");
        assert_eq!(table.round().dealer().cards().len(), dealer_cards, "{stack}, {moves}");
        assert!(!table.round().has_hole_card());
    }
}

#[test]
fn only_the_right_moves_are_legal() {
    let cases = [
        (CASINO, "6 T 6 7", "", "HSDPR"),
        (CASINO, "6 T 6 7 A", "H", "HS"),
        (CASINO, "J 6 K T", "", "HSDPR"),
        (CASINO, "T A 9 7", "", "YN"),
        (CASINO, "T A 9 7", "N", "HSDR"),
        (CASINO, "A A K 9", "", "EN"),
        (CASINO, "8 6 8 T 8", "P", "HSDP"),
        (CASINO, "8 6 8 T 8 8 8", "PPP", "HSD"),
        (CASINO, "A 6 A T A A 5", "P", ""),
        (rules("aces=4"), "A 6 A T A", "P", "SP"),
        (rules("aces=3"), "A 6 A T A A A A 5", "PP", ""),
        (rules("aces=4&hands=2"), "A 6 A T A A 5", "P", ""),
        (rules("double=10-11"), "5 6 4 T", "", "HSR"),
        (rules("double=10-11"), "6 6 4 T", "", "HSDR"),
        (Preset::Classic.rules(), "5 6 5 T", "", "HS"),
        (Preset::SixFive.rules(), "8 6 8 T 3", "P", "HS"),
        (Preset::SixFive.rules(), "A A K 9", "", "YN"),
        (EUROPEAN, "5 6 4", "", "HSD"),
        (EUROPEAN, "A 6 8", "", "HS"),
        (EUROPEAN, "8 6 8 8", "P", "HS"),
        (EUROPEAN, "8 6 8 2", "P", "HSD"),
    ];
    for (rules, stack, moves, expected) in cases {
        assert_eq!(legal(&played(rules, stack, moves)), expected, "{stack}, {moves}");
    }
}

#[test]
fn aces_drop_to_one_as_needed() {
    assert_eq!(total(&played(CASINO, "A 9 A 8", "")), (12, true));
    let table = played(CASINO, "5 9 A 8 A 5", "HH");
    assert_eq!((total(&table), legal(&table).as_str()), ((12, false), "HS"));
}

#[test]
fn a_split_hand_is_played_out_before_the_next_gets_a_card() {
    let table = played(CASINO, "8 6 8 T 2 3", "PH");
    let sizes: Vec<_> =
        table.round().seats()[0].hands().iter().map(|it| it.hand.cards().len()).collect();
    assert_eq!(sizes, [3, 1]);
}

#[test]
fn a_second_stake_needs_chips() {
    let all_in = |stack| {
        let mut table = stacked(CASINO, stack, 10);
        table.deal(&bet(10), |_| {}).unwrap();
        table
    };
    let short = Err(Refusal::NotEnoughChips { needed: Chips::whole(10) });
    assert_eq!(all_in("6 5 5 T").check(Move::Double), short);
    assert_eq!(all_in("8 5 8 T").check(Move::Split), short);
    assert_eq!(legal(&all_in("T A 9 7")), "HSR", "insurance is not offered");
    assert_eq!(legal(&all_in("A A K 9")), "EN", "even money needs no chips");

    let mut push = all_in("T T 9 9");
    play(&mut push, "S");
    assert_eq!(push.bankrolls()[0].chips(), Chips::whole(10));
}

#[test]
fn payouts_are_exact() {
    let cases = [
        (CASINO, "A 5 K 6", 5, "", "1007.50"),
        (Preset::SixFive.rules(), "A 5 K 6", 1, "", "1001.20"),
        (CASINO, "T T 6 2", 5, "R", "997.50"),
        (CASINO, "T A T 9", 1, "YS", "999.50"),
    ];
    for (rules, stack, chips, moves, expected) in cases {
        let mut table = stacked(rules, stack, 1000);
        table.deal(&bet(chips), |_| {}).unwrap();
        play(&mut table, moves);
        assert_eq!(table.bankrolls()[0].chips().to_string(), expected);
    }
}

#[test]
fn bad_bets_are_refused() {
    let table = Table::new(CASINO, Seed::from(1));
    let short = |chips| Err(Refusal::NotEnoughChips { needed: Chips::whole(chips) });
    assert_eq!(table.check_bets(&bet(1000)), Ok(()));
    assert_eq!(table.check_bets(&bet(1001)), short(1001));
    assert_eq!(table.check_bets(&[bet(600)[0]; 2]), short(1200));
    assert_eq!(table.check_bets(&bet(0)), Err(Refusal::BadBet));
    assert_eq!(table.check_bets(&bet(-5)), Err(Refusal::BadBet));
    assert_eq!(
        table.check_bets(&[Bet::new(0, Chips::from_hundredths(1250))]),
        Err(Refusal::BadBet)
    );
    assert_eq!(table.check_bets(&[Bet::new(1, Chips::whole(1))]), Err(Refusal::UnknownPlayer));
    assert_eq!(table.check_bets(&[]), Err(Refusal::SeatCount));
    assert_eq!(table.check_bets(&[bet(1)[0]; 8]), Err(Refusal::SeatCount));
}

#[test]
fn rules_change_only_between_rounds_and_bring_a_new_shoe() {
    let mut table = played(CASINO, "T T 9 9", "");
    assert_eq!(table.set_rules(EUROPEAN), Err(Refusal::RoundUnderWay));
    assert_eq!(table.set_bankrolls(&[Bankroll::START]), Err(Refusal::RoundUnderWay));
    play(&mut table, "S");
    table.set_rules(Preset::Downtown.rules()).unwrap();
    assert_eq!(table.shoe().remaining().len(), 104);
}

#[test]
fn cards_go_round_the_seats_in_casino_order() {
    let mut table = stacked(CASINO, "2 3 4 5 6 7 8 9", 1000);
    table.deal(&[bet(10)[0]; 3], |_| {}).unwrap();
    let hands: Vec<_> =
        table.round().seats().iter().map(|seat| seat.hands()[0].hand.cards().to_vec()).collect();
    assert_eq!(hands, [ranks("2 6"), ranks("3 7"), ranks("4 8")]);
    assert_eq!(table.round().dealer().cards(), ranks("5"));
}

#[test]
fn the_shoe_is_shuffled_once_the_cut_card_is_out() {
    for (preset, cut) in [(Preset::Casino, 234), (Preset::Downtown, 68), (Preset::Classic, 1)] {
        let mut table = Table::new(preset.rules(), Seed::from(3));
        for _ in 0..200 {
            let due = table.shoe().size() - table.shoe().remaining().len() >= cut;
            let mut shuffled = false;
            table.deal(&bet(1), |event| shuffled |= event == Event::Shuffled).unwrap();
            assert_eq!(shuffled, due);
            while table.round().turn().is_some() {
                let moves = if table.check(Move::Stand).is_ok() { "S" } else { "N" };
                play(&mut table, moves);
            }
        }
    }
}

#[test]
fn a_stack_is_dealt_across_rounds_and_shuffles() {
    let mut table = played(Preset::Classic.rules(), "T T 9 8 A 5 K 6", "S");
    table.deal(&bet(10), |_| {}).unwrap();
    assert_eq!(net(&table), 25.0);
}

#[test]
fn a_dry_shoe_takes_back_the_discards_but_not_the_cards_on_the_table() {
    // Twelve rounds of four cards each, all ended by a surrender, leave 2 3 2 4.
    let stack = "AAAA 2233 3444 5555 6666 7777 8888 9999 TTTT JJJJ QQQQ KKKK 2324";
    let mut table = stacked(rules("decks=1&shuffle=100&insurance=no"), stack, 1000);
    for _ in 0..12 {
        table.deal(&bet(10), |_| {}).unwrap();
        play(&mut table, "R");
    }
    table.deal(&bet(10), |_| {}).unwrap();
    let mut events = Vec::new();
    table.play(Move::Hit, |event| events.push(event)).unwrap();
    assert_eq!(events[1], Event::DiscardsShuffled);
    assert_eq!(table.shoe().remaining().len(), 47);
    assert!(ranks(stack)[48..].iter().all(|card| !table.shoe().remaining().contains(card)));
    play(&mut table, "S");
    assert_eq!(table.round().phase(), Phase::Over);
    assert!(table.shoe().shuffle_due());
}

#[test]
fn a_dry_shoe_with_no_discards_gets_a_fresh_pack() {
    let stack = "KKQQJJT 6 KKQQJJT 6 TT";
    let mut table = stacked(rules("decks=1"), stack, 1000);
    table.deal(&[bet(1)[0]; 7], |_| {}).unwrap();
    let mut packs = 0;
    while table.round().turn().is_some() {
        let next =
            [Move::Split, Move::Hit, Move::Stand].into_iter().find(|&it| table.check(it).is_ok());
        table
            .play(next.unwrap(), |event| packs += usize::from(event == Event::PackOpened))
            .unwrap();
    }
    assert_eq!(packs, 1);
    table.deal(&bet(1), |_| {}).unwrap();
    assert_eq!(table.shoe().remaining().len(), 48, "the next shuffle is of one deck again");
}

#[test]
fn a_stack_must_fit_the_shoe() {
    let ace: Card = "AS".parse().unwrap();
    let stack = |count| Table::stacked(CASINO, Seed::from(1), &vec![ace; count]).err();
    assert_eq!(stack(6), None);
    assert_eq!(stack(7), Some(StackError::TooMany { card: ace, decks: 6 }));
    assert_eq!(stack(417), Some(StackError::TooLong(417)));
}

#[test]
fn presets_are_as_published() {
    let common = "&aces=2";
    let cases = [
        (
            "casino",
            "decks=6&soft17=stand&pays=3:2&double=any&das=yes&hands=4&surrender=yes&insurance=yes&hole=peek&shuffle=75",
        ),
        (
            "classic",
            "decks=1&soft17=stand&pays=3:2&double=no&das=no&hands=1&surrender=no&insurance=no&hole=peek&shuffle=0",
        ),
        (
            "downtown",
            "decks=2&soft17=hit&pays=3:2&double=any&das=yes&hands=4&surrender=no&insurance=yes&hole=peek&shuffle=65",
        ),
        (
            "six-five",
            "decks=1&soft17=hit&pays=6:5&double=any&das=no&hands=4&surrender=no&insurance=yes&hole=peek&shuffle=50",
        ),
        (
            "european",
            "decks=6&soft17=stand&pays=3:2&double=9-11&das=yes&hands=2&surrender=no&insurance=yes&hole=none&shuffle=75",
        ),
    ];
    for (name, text) in cases {
        assert_eq!(Preset::from_name(name).unwrap().rules(), rules(&format!("{text}{common}")));
    }
}

#[test]
fn a_round_tells_its_story_in_order() {
    let mut table = stacked(CASINO, "8 A 8 5 3 T 7 K 2 9", 1000);
    let mut story = String::new();
    let mut tell = |event: Event| story += &format!("{event:?}\n");
    table.deal(&bet(10), &mut tell).unwrap();
    for letter in "YPDH".chars() {
        table.play(Move::from_letter(letter).unwrap(), &mut tell).unwrap();
    }
    insta::assert_snapshot!(story);
}
