//! The rules of Dobon. A stack lists five cards for each player, the opening card, then the stock.

use baize::cards::{Card, Colour, Random, Seed};
use baize::dobon::*;
use baize::game::Game;
use baize_app::dobon::area::DobonArea;
use baize_app::dobon::{Session, house_rules};
use baize_app::shared::save::Opened;
use proptest::prelude::*;

use crate::common::addresses::read;
use crate::common::blackjack::pick;
use crate::common::dobon::any_house_rules;
use crate::common::english::english;
use crate::common::{cards, seeded};

pub fn played(house: &str, stack: &str, moves: &str) -> Round {
    let mut round =
        Round::stacked(house_rules::parse(house).unwrap(), Seed::from(1), &cards(stack)).unwrap();
    for word in moves.split_whitespace() {
        round.play(word.parse().unwrap()).unwrap_or_else(|refusal| panic!("{word}: {refusal}"));
    }
    round
}

pub fn legal(round: &Round) -> String {
    round.legal_moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Three turns each in hearts and clubs bring South and West down to two cards.
const LEAD_IN: &str = "3H 4H 5H 6H 7H 9H TH QH KH KC 3C 4C";

/// South then plays from `south` on the 4C. North is left with K Q and East with 8 3.
fn ending(house: &str, south: &str, west: &str, moves: &str) -> Round {
    let stack = format!("3H 7H KH {south}  4H 9H KC {west}  5H TH 3C KD QD  6H QH 4C 8S 3D  JH");
    played(house, &stack, &format!("{LEAD_IN} {moves}"))
}

#[test]
fn a_call_scores_as_in_the_rules() {
    let outcome = ending("", "9C KS", "4D 5D", "9C call").outcome().unwrap();
    assert_eq!(
        (outcome.ending, outcome.scores),
        (Ending::Dobon { winner: 1, victim: 0 }, vec![-28, 71, -20, -23])
    );
}

#[test]
fn a_counter_wins_unless_the_house_has_none() {
    let stack = "9H 2C 2S 3C 2D  AC AS AD AH 5D  KD QD KC QC TC  8S 3D 4C 4S 4H  JH";
    let outcome = played("", stack, "9H call").outcome().unwrap();
    assert_eq!(outcome.ending, Ending::Counter { winner: 0, victim: 1 });
    // South is left with 63 points, West holds 85, North 50 and East 35.
    assert_eq!(outcome.scores, [314 + 50 + 35, -2 * (63 + 85 + 9), -50, -35]);
    assert_eq!(
        played("counter=no", stack, "9H call").outcome().unwrap().ending,
        Ending::Dobon { winner: 1, victim: 0 }
    );
}

#[test]
fn a_stacked_two_can_be_called() {
    // South is left with 2S AH AD, and plays the 2S. West stacks the 2H.
    let stack = "3S 7S 2S AH AD  4S 9S 2H KD KC  5S TS QD QC JD  6S QS JC TD TC  KS";
    let round = played("", stack, "3S 4S 5S 6S 7S 9S TS QS 2S 2H");
    assert_eq!((round.actor(), legal(&round).as_str()), (Some(0), "call pass"));
}

#[test]
fn only_a_two_answers_a_two() {
    let facing = |west: &str| {
        legal(&played(
            "",
            &format!("2S KS KH KD KC  {west} QH QD QC  3H 4H 5H 6H 7H  3D 4D 5D 6D 7D  9S"),
            "2S",
        ))
    };
    assert_eq!(facing("2H 2C"), "2C 2H draw");
    assert_eq!(facing("7S 8D"), "draw");
}

#[test]
fn a_chain_doubles_or_adds_and_is_then_spent() {
    let stack = "2S KS KH KD KC  2H QS QH QD QC  2D JS JH JD JC  TS TH TD TC 9C  9S";
    for (house, moves, drawn) in
        [("", "2S", 2), ("", "2S 2H", 4), ("", "2S 2H 2D", 8), ("twos=add", "2S 2H 2D", 6)]
    {
        let mut round = played(house, stack, moves);
        let victim = round.actor().unwrap();
        let events = round.play(Move::Draw).unwrap();
        assert_eq!(round.hands()[usize::from(victim)].len(), 5 + drawn);
        assert_eq!(
            events.last(),
            Some(&Event::Turn((victim + 1) % 4, Demand::Follow(round.top())))
        );
    }
}

const OTHERS: &str = "QS QH QD QC 3C  TS TH TD TC 4C  KS KH KD KC 5C";

#[test]
fn aces_skip_and_jacks_reverse_but_not_as_the_opening_card() {
    let after = |card| played("", &format!("AH JH 9H 6S 7S  {OTHERS}  2H"), card).actor();
    assert_eq!([after("9H"), after("AH"), after("JH")], [Some(1), Some(2), Some(3)]);
    for opening in ["AD", "JD", "2D"] {
        assert_eq!(
            played("", &format!("3D 4S 9H 6S 7S  {OTHERS}  {opening}"), "3D").actor(),
            Some(1)
        );
    }
}

#[test]
fn an_eight_asks_for_its_colour_or_names_a_suit() {
    let stack = format!("3D 4H 8C 6S 7C  {OTHERS}  8H");
    assert_eq!(legal(&played("", &stack, "")), "3D 4H 8C");
    assert_eq!(
        played("", &stack, "8C").events().last(),
        Some(&Event::Turn(1, Demand::Colour(Colour::Black)))
    );
    assert_eq!(legal(&played("eights=suit", &stack, "")), "3D 4H 8C=C 8C=S 8C=H 8C=D");
    assert_eq!(legal(&played("eights=suit", &stack, "8C=D")), "QD");
}

#[test]
fn whoever_can_play_must_and_whoever_cannot_draws_until_a_card_fits() {
    let stack = format!("3S 4S 5S 6S 7S  {OTHERS}  9H  2C 2D 6H");
    assert_eq!(played("", &stack, "draw").check(Move::Draw), Err(Refusal::MustPlay));
    let round = played("", &stack, "draw");
    assert_eq!((round.hands()[0].len(), round.top().to_string()), (7, "6H".into()));

    let round = played("draw=one", &stack, "draw");
    assert_eq!((round.hands()[0].len(), round.actor()), (6, Some(1)));
    assert_eq!(
        legal(&played("draw=one", &format!("3S 4S 5S 6S 7S  {OTHERS}  9H  6H"), "draw")),
        "6H pass"
    );
}

#[test]
fn the_nearest_caller_is_asked_first_in_the_old_direction() {
    let stack = "JH KS KH KD KC  AC AS 2C 3C 4C  QS QH QD QC TC  AH AD 2D 3D 4D  9H";
    assert_eq!(played("", stack, "JH").actor(), Some(1));
    assert_eq!(legal(&played("", stack, "JH pass")), "call pass");
    assert_eq!(
        played("", stack, "JH pass call").outcome().unwrap().ending,
        Ending::Dobon { winner: 3, victim: 0 }
    );
}

#[test]
fn two_cards_call_by_arithmetic_under_that_rule() {
    let hand: Hand = cards("2C 6D").into_iter().collect();
    let calls = |house| {
        let ranks = baize::cards::Rank::all()
            .filter(|&rank| hand.calls(rank, &house_rules::parse(house).unwrap()));
        ranks.map(|rank| rank.number()).collect::<Vec<_>>()
    };
    assert_eq!((calls(""), calls("calls=any")), (vec![8], vec![3, 4, 8, 12]));
    assert_eq!(legal(&ending("calls=any", "9C 9S", "JD 2D", "9C")), "call pass");
}

#[test]
fn a_bad_stack_names_its_card() {
    let fault = |hash| english(&read::<DobonArea>(hash).unwrap_err());
    assert!(fault("#/dobon?stack=AS,2H,as").contains("AS (Ace of spades) twice"));
    assert!(fault("#/dobon?stack=AS,1X").contains("“1X” in the stack is not a card"));
}

#[test]
fn the_guided_round_leaves_no_choice_until_the_call() {
    let mut session = Session::guided(Seed::from(1));
    while let [only] = session.game().legal_moves()[..] {
        session.play(only).unwrap();
    }
    session.play(Move::Call).unwrap();
    assert_eq!(
        session.game().round().outcome().unwrap().ending,
        Ending::Dobon { winner: 0, victim: 1 }
    );
    assert_eq!(session.statistics(Level::Normal).rounds, 0);
}

fn play_out(number: u64, first: u8, levels: [Level; 4], random: &mut Random) -> Round {
    let mut round = Round::new(Rules::default(), first, Seed::from(number));
    while let Some((view, actor)) = round.view().zip(round.actor()) {
        round.play(levels[usize::from(actor)].choose(&view, random)).unwrap();
    }
    round
}

#[test]
fn four_easy_players_reproduce_the_published_statistics() {
    const ROUNDS: u64 = 50_000;
    let (mut random, mut turns, mut counts) = (Random::new(Seed::from(u64::MAX)), 0, [0; 7]);
    for number in 0..ROUNDS {
        let round = play_out(number, 0, [Level::Easy; 4], &mut random);
        turns += round
            .events()
            .iter()
            .filter(|it| matches!(it, Event::Played(..) | Event::Penalised(..)))
            .count();
        let (kind, winner) = match round.outcome().unwrap().ending {
            Ending::Dobon { winner, .. } => (0, winner),
            Ending::Out { winner } => (1, winner),
            Ending::Counter { winner, .. } => (2, winner),
            _ => continue,
        };
        counts[kind] += 1;
        counts[3 + usize::from(winner)] += 1;
    }
    assert!((turns as f64 / ROUNDS as f64 - 25.8).abs() < 0.35, "{turns}");
    for (count, expected) in
        counts.into_iter().zip([0.645, 0.342, 0.012, 0.280, 0.252, 0.239, 0.228_f64])
    {
        // Four standard errors, and the rounding of the published figure.
        let slack = 4.0 * (expected * (1.0 - expected) / ROUNDS as f64).sqrt() + 0.0005;
        assert!(
            (f64::from(count) / ROUNDS as f64 - expected).abs() < slack,
            "{count} for {expected}"
        );
    }
}

#[test]
fn better_levels_beat_easy_rivals_without_seeing_their_hands() {
    let mut random = Random::new(Seed::from(u64::MAX));
    for (level, rounds) in [(Level::Normal, 10_000), (Level::Hard, 2000)] {
        let levels = [level, Level::Easy, Level::Easy, Level::Easy];
        let won = |&number: &u64| {
            play_out(number, number as u8, levels, &mut random).outcome().unwrap().ending.winner()
                == Some(0)
        };
        let share = (0..rounds).filter(won).count() as f64 / rounds as f64;
        assert!((0.30..0.37).contains(&share), "{level:?}: {share}");
    }
}

#[test]
fn a_hard_match_that_goes_on_as_normal_counts_as_normal() {
    let rules = Rules::default();
    let mut session = Session::new(Match::new(rules, Seed::from(1)), Level::Hard, Vec::new());
    while session.game().round().actor() == Some(0) {
        session.play(session.game().legal_moves()[0]).unwrap();
    }
    assert!(session.game().round().actor().is_some());
    assert_eq!(session.quick_move(), None, "Hard never plays without its search");
    session.go_on_as_normal();
    while !session.game().is_over() {
        match session.quick_move().or(session.game().legal_moves().pop()) {
            Some(play) => session.play(play).unwrap(),
            None => assert!(session.next_round()),
        }
    }
    let Ok(Opened::Whole(session)) = Session::open(&session.save(), Seed::from(0)) else {
        panic!()
    };
    assert_eq!([Level::Normal, Level::Hard].map(|it| session.statistics(it).matches), [1, 0]);
    assert_eq!(session.chosen_level(), Level::Hard);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Random play also passes on calls and keeps 2s back, which the rivals' guesses must survive.
    #[test]
    fn any_match_keeps_its_cards_sums_to_zero_saves_and_ends(rules in any_house_rules(), seed: u64) {
        let mut random = Random::new(Seed::from(!seed));
        let mut session = Session::new(Match::new(rules, Seed::from(seed)), Level::Hard, Vec::new());
        while !session.game().is_over() {
            let round = session.game().round().clone();
            let Some(view) = round.view() else {
                prop_assert!(session.next_round());
                let first = (session.game().earlier().len() % usize::from(rules.players)) as u8;
                prop_assert_eq!(session.game().round().actor(), Some(first));
                continue;
            };
            let legal = round.legal_moves();
            let advised = if random.below(60) == 0 { view.hint(&mut random).play } else { pick(&mut random, &[Level::Easy, Level::Normal]).choose(&view, &mut random) };
            prop_assert!(legal.contains(&advised));
            session.play(if random.below(4) == 0 { pick(&mut random, &legal) } else { advised }).unwrap();

            let round = session.game().round();
            let held = round.hands().iter().copied().chain([round.discards()]).flat_map(Hand::cards);
            let all: Vec<Card> = held.chain(round.stock().iter().copied()).chain([round.top()]).collect();
            prop_assert_eq!((all.len(), all.into_iter().collect::<Hand>().len()), (52, 52));
            prop_assert_eq!(session.game().totals().iter().sum::<i32>(), 0);
            if random.below(40) == 0 {
                let Ok(Opened::Whole(loaded)) = Session::open(&session.save(), Seed::from(0)) else { panic!() };
                prop_assert_eq!(&loaded, &session);
            }
        }
        let record = session.statistics(Level::Hard);
        prop_assert_eq!((record.matches, record.rounds), (1, rules.rounds.into()));
    }
}
