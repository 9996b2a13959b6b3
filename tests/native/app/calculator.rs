//! The calculator: its addresses, its keys, its answers and its way to the table.

use baize::blackjack::{Advice, Chart, Move, Rules};
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::address::Practice;
use baize_app::blackjack::study::calculator::{Calculator, Slot, agreement};
use baize_app::blackjack::study::card_input::CardInput;
use baize_app::shared::address::query::Query;

use crate::common::data;
use crate::common::english::english;

fn read(parameters: &str) -> Result<Calculator, String> {
    Calculator::read(&mut Query::of(parameters).unwrap()).map_err(|it| english(&it))
}

fn advice(parameters: &str) -> Vec<Advice> {
    let calculator = read(parameters).unwrap();
    let chart = Chart::new(&calculator.rules());
    calculator.decisions().unwrap().iter().map(|it| it.advice(&chart)).collect()
}

fn agreed(parameters: &str) -> String {
    let decisions = read(parameters).unwrap().decisions().unwrap();
    english(&agreement(&decisions[0], &advice(parameters)[0]))
}

#[test]
fn it_gives_the_reference_values() {
    let lines = data("blackjack-odds.jsonl");
    let mut asked = 0;
    for case in lines.lines().map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap()) {
        let numbers = |name: &str| serde_json::from_value::<Vec<usize>>(case["ask"][name].clone());
        let (Ok(hand), Ok(unseen)) = (numbers("player"), numbers("unseen")) else { continue };
        let up = case["ask"]["up"].as_u64().unwrap() as usize;
        let letters =
            |cards: &[usize]| String::from_iter(cards.iter().map(|&it| b" A23456789T"[it] as char));
        let gone = (1..=10).flat_map(|points| {
            let shown = hand.iter().chain([&up]).filter(|&&it| it == points).count();
            vec![points; [32, 128][points / 10] - unseen[points - 1] - shown]
        });
        let soft17 = if case["ask"]["h17"] == true { "hit" } else { "stand" };
        let (hand, up, gone) = (letters(&hand), letters(&[up]), letters(&gone.collect::<Vec<_>>()));
        let calculator = read(&format!("decks=8&soft17={soft17}&hand={hand}&up={up}&gone={gone}"));
        let odds = calculator.unwrap().decisions().unwrap()[0].question.odds();
        assert!((odds.hit - case["answer"]["hit"].as_f64().unwrap()).abs() < 1e-9, "{case}");
        asked += 1;
    }
    assert!(asked > 100);
}

#[test]
fn cards_are_read_as_people_write_them() {
    for typed in ["hand=10,6&up=10", "hand=t 6&up=t", "hand=T6&up=T", "hand=T%2C6,&up=１０"] {
        assert_eq!(read(typed).unwrap().address(), "#/blackjack/calculator?hand=T,6&up=T");
    }
    assert_eq!(advice("hand=KS,6h&up=q"), advice("hand=T,6&up=T"));
    assert!(read("hand=T,X").unwrap_err().starts_with("“x” is not a card"));
    assert!(read("hand=T,6&up=5,5").unwrap_err().contains("at most 1"));
}

#[test]
fn an_impossible_hand_gets_its_reason() {
    let cases = [
        ("decks=1&hand=A,A,A&up=A&gone=A", "one deck holds only 4 aces"),
        ("decks=1&hand=K,K&up=K&gone=K,K", "only 4"),
        ("decks=1&hand=AS,5&up=AS", "only 1 of the Ace of spades"),
        ("decks=1&hand=T,T&up=T&gone=TTTTTTTTTTJQKK", "only 16"),
        ("hand=T,6,9&up=5", "already busted, with 25"),
        ("charlie=5&hand=2,2,2,2,2,2&up=5", "won automatically at 5 cards"),
    ];
    for (parameters, reason) in cases {
        let fault = english(&read(parameters).unwrap().decisions().unwrap_err());
        assert!(fault.contains(reason), "{fault}");
    }
}

#[test]
fn it_says_when_the_shoe_and_the_chart_disagree() {
    assert_eq!(agreed("hand=T,2&up=2"), "Basic strategy agrees.");
    let rich = "decks=1&hand=T,2&up=2&gone=3,3,3,4,4,4,5,5,6,6";
    assert!(agreed(rich).starts_with("Basic strategy says Hit, but with these exact cards Stand"));
}

#[test]
fn early_surrender_is_a_question_before_the_others() {
    let asked = advice("early=all&surrender=no&hand=T,3&up=A");
    assert_eq!(asked.iter().map(|it| it.by_shoe).collect::<Vec<_>>(), [Move::Surrender, Move::Hit]);
}

#[test]
fn taps_go_to_the_hand_the_dealer_and_the_hand_again() {
    let mut calculator = Calculator::new(Rules::default());
    let tap = |it: &mut Calculator, keys: &str| {
        keys.chars().for_each(|key| it.tap(CardInput::from_letter(key).unwrap()))
    };
    tap(&mut calculator, "T2T4");
    calculator.slot = Slot::Gone;
    tap(&mut calculator, "55A");
    assert_eq!(calculator.address(), "#/blackjack/calculator?hand=T,2,4&up=T&gone=5,5,A");
    calculator.slot = Slot::Hand;
    for left in ["hand=T,2&up=T&", "hand=T,2&", "hand=T&", ""] {
        calculator.erase();
        assert_eq!(calculator.address(), format!("#/blackjack/calculator?{left}gone=5,5,A"));
    }
}

#[test]
fn the_practice_table_poses_the_very_same_question() {
    let cases = [
        "hand=T,6&up=T&gone=5,5,A",
        "hand=A,T,5&up=A",
        "hand=5,5,A,A&up=6&rules=macau",
        "hand=8,8&up=A&early=all",
        "hand=2,3,4&up=A&early=all&charlie=5",
        "hand=T,2&up=4&rules=classic&gone=5,5,5,5,K,Q",
        "hand=9,2&up=T&rules=britain&gone=A,A",
    ];
    for (parameters, seed) in cases.into_iter().flat_map(|it| (0..20).map(move |seed| (it, seed))) {
        let calculator = read(parameters).unwrap();
        let link = calculator.practice(&mut Random::new(Seed::from(seed))).unwrap();
        let mut query = Query::split(&link).unwrap().1;
        let game = Casino::practice(&Practice::read(&mut query).unwrap(), Seed::from(seed));
        query.finish().unwrap();
        let (met, posed) =
            (game.table.engine().decision().unwrap(), &calculator.decisions().unwrap()[0]);
        assert_eq!(
            (&met.moves, met.question.odds()),
            (&posed.moves, posed.question.odds()),
            "{link}"
        );
    }
}

#[test]
fn a_shoe_that_may_run_out_gets_no_figures() {
    let all_but = |left: &str| {
        let mut gone = "A23456789TTTT".repeat(4);
        for card in "T25".chars().chain(left.chars()) {
            gone = gone.replacen(card, "", 1);
        }
        read(&format!("decks=1&hand=T,2&up=5&gone={gone}")).unwrap().decisions()
    };
    for left in ["", "23", "TT", "A2234"] {
        assert!(english(&all_but(left).unwrap_err()).contains("may not be enough cards"), "{left}");
    }
    // Hitting busts, and so does the dealer.
    let odds = all_but("TTT").unwrap()[0].question.odds();
    assert_eq!((odds.hit, odds.stand), (-1.0, 1.0));
}

#[test]
fn it_knows_suits_tokens_and_rescues() {
    for (parameters, best) in [
        ("rules=spanish-21&hand=6H,8C&up=6", 'S'),
        ("rules=spanish-21&hand=6S,8S&up=6", 'H'),
        ("rules=spanish-21&hand=5,6,4&up=9", 'H'),
        ("rules=spanish-21&hand=5,6,4&up=9&stake=doubled", 'X'),
        ("rules=free-bet&hand=8,9&up=8", 'S'),
        ("rules=free-bet&hand=8,9&up=8&stake=token", 'H'),
    ] {
        let Advice { by_chart, by_shoe, .. } = advice(parameters)[0];
        assert_eq!([by_chart.letter(), by_shoe.letter()], [best; 2], "{parameters}");
        let address = read(parameters).unwrap().address();
        assert_eq!(read(address.split_once('?').unwrap().1), read(parameters));
    }
    assert_eq!(
        agreed("rules=free-bet&hand=8,9&up=8&stake=token"),
        "Basic strategy agrees, with only a token. Otherwise the move would be Stand."
    );
    assert_eq!(advice("rules=spanish-21&hand=6S,7S,8S&up=6")[0].odds.stand, 3.0);
    assert!(read("hand=8,9&up=8&stake=token").unwrap_err().contains("Free Bet"));
}

#[test]
fn a_spanish_deck_has_face_cards_for_the_ten_key_and_no_tens() {
    let written = read("rules=spanish-21&hand=T,6&up=9").unwrap();
    assert!(english(&written.decisions().unwrap_err()).contains("has no 10s"));
    let mut tapped = read("hand=T,T&up=9").unwrap();
    tapped.set_rules(written.rules());
    assert!(tapped.address().contains("hand=K,Q&up=9"), "{}", tapped.address());
}
