//! Dobon's further house rules, alone and where two meet.

use baize::Sample;
use baize::cards::{Random, Seed};
use baize::dobon::*;
use baize::game::Game;
use baize_app::dobon::area::DobonArea;
use baize_app::dobon::{Terms, house_rules};
use proptest::prelude::*;

use crate::common::addresses::read;
use crate::common::dobon::any_house_rules;
use crate::common::english::english;
use crate::common::seeded;
use crate::dobon::{legal, played};

/// Two and three hands of four that call nothing.
const TWO: &str = "QS QH QD QC  KS KH KD KC";
const THREE: &str = "QS QH QD QC  KS KH KD KC  TS TH TD TC";

fn sizes(round: &Round) -> Vec<usize> {
    round.hands().iter().map(|hand| hand.len()).collect()
}

#[test]
fn two_to_six_players_get_four_to_seven_cards() {
    assert_eq!(sizes(&played("players=2&cards=4", "", "")), [4; 2]);
    let round = played("players=6&cards=7", "", "");
    assert_eq!((sizes(&round), round.stock().len()), (vec![7; 6], 9));
}

#[test]
fn with_two_players_a_skip_gives_another_turn_and_a_reverse_does_nothing() {
    let after = |card| played("players=2&cards=4", "AH JH 9H 6S  QS QH QD QC  3H", card);
    assert_eq!(["AH", "JH", "9H"].map(|card| after(card).actor()), [0, 1, 1].map(Some));
    assert!(!after("JH").events().contains(&Event::Reversed));
}

#[test]
fn any_rank_can_have_each_effect_and_then_costs_twenty() {
    let house = "cards=4&skip=5&penalty=7&wild=3&reverse=9";
    let stack = format!("5H 7H 3C 9H  {THREE}  4H");
    let after = |card| played(house, &stack, card);
    assert_eq!(legal(&after("")), "3C 5H 7H 9H");
    assert_eq!(["5H", "9H"].map(|card| after(card).actor()), [2, 3].map(Some));
    assert_eq!(sizes(&after("7H draw")), [3, 6, 4, 4]);
    assert_eq!(legal(&after("3C")), "QC QS");

    // West calls the 9 with A 2 2 4, which are plain cards here. North pays 40 and East 40.
    let round = played(house, &format!("5H 7H 3C 9H  AS 2S 2C 4C  {TWO}  4H"), "9H call");
    assert_eq!(round.outcome().unwrap().scores, [-(60 + 20 + 9), 89 + 80, -40, -40]);
}

#[test]
fn an_effect_can_be_left_out() {
    let stack = format!("AH 2H 8C JH  {THREE}  4H");
    let after = |card| played("cards=4&skip=no&penalty=no&wild=no&reverse=no", &stack, card);
    assert_eq!(legal(&after("")), "AH 2H JH");
    for card in ["AH", "2H", "JH"] {
        assert_eq!((after(card).actor(), legal(&after(card)).as_str()), (Some(1), "QH"));
    }
}

#[test]
fn an_address_is_refused_with_the_reason() {
    let fault = |query| english(&read::<DobonArea>(&format!("#/dobon?{query}")).unwrap_err());
    assert!(fault("skip=2").starts_with("“Skip” and “Penalty” can’t both be 2."));
    assert!(fault("wild=X").contains("J, Q, K, no"));
    assert!(fault("players=7").contains('6') && fault("cards=3").contains('4'));
    let ranks = |text| house_rules::parse(text).unwrap().effects;
    assert_eq!(
        ranks("skip=2&penalty=1&wild=t&reverse=NO"),
        ranks("skip=2&penalty=A&wild=10&reverse=no")
    );
}

#[test]
fn cards_of_one_rank_go_down_together_and_the_last_lies_on_top() {
    let stack = format!("7H 7C 7S 3D  {THREE}  4H");
    let after = |moves| played("cards=4&together=yes", &stack, moves);
    assert_eq!(legal(&after("")), "7H 7H+");
    assert_eq!(legal(&after("7H+")), "7C 7C+ 7S 7S+");
    assert_eq!(legal(&after("7H+ 7C+")), "7S");
    assert_eq!(
        (legal(&after("7H+ 7S+ 7C")).as_str(), sizes(&after("7H+ 7S+ 7C"))[0]),
        ("QC QC+", 1)
    );
    assert_eq!(
        played("cards=4", &stack, "").check("7H+".parse().unwrap()),
        Err(Refusal::NothingToAdd)
    );
}

#[test]
fn a_drawn_card_can_take_others_down_with_it() {
    let round = played("cards=4&together=yes", &format!("7C 3S 3D 5C  {THREE}  4H  9C 7H"), "draw");
    assert_eq!(legal(&round), "7H 7H+");
}

#[test]
fn skips_and_reversals_add_up() {
    let next = |hand, moves| {
        played("cards=4&together=yes", &format!("{hand}  {THREE}  4H"), moves).actor()
    };
    assert_eq!(next("AH AS 3C 5C", "AH+ AS"), Some(3));
    assert_eq!(next("JH JS JD 5C", "JH+ JS"), Some(1));
    assert_eq!(next("JH JS JD 5C", "JH+ JS+ JD"), Some(3));
}

#[test]
fn four_skips_at_once_with_two_players_give_another_turn() {
    let round =
        played("players=2&together=yes", "AH AS AD AC 5C  QS QH QD QC KS  4H", "AH+ AS+ AD+ AC");
    assert_eq!((round.actor(), legal(&round).as_str()), (Some(0), "5C"));
}

#[test]
fn a_pair_of_penalty_cards_is_a_chain_of_two_unless_it_is_called() {
    let house = "players=3&cards=4&together=yes";
    let round = played(house, &format!("2H 2S 5C 6C  {TWO}  4H"), "2H+ 2S draw");
    assert_eq!(sizes(&round), [2, 8, 4]);

    // West is down to the two aces, which call a 2 and not the pair's 4.
    let stack = "3H 5D 2D 2S  3S 3D AS AC  KS KH KD KC  4H";
    let round = played(house, stack, "3H 3S+ 3D KD 2D+ 2S");
    assert_eq!((round.actor(), legal(&round).as_str()), (Some(1), "call pass"));
    let outcome = played(house, stack, "3H 3S+ 3D KD 2D+ 2S call").outcome();
    assert_eq!(outcome.unwrap().scores, [-(5 + 20 + 40), 65 + 30, -30]);
}

#[test]
fn a_player_who_need_not_play_draws_one_card_and_passes() {
    let stack = format!("7H 3S 3D 5C  {THREE}  4H  9H");
    let round = played("cards=4&must=no", &stack, "draw");
    assert_eq!((sizes(&round)[0], round.actor()), (5, Some(1)));
    assert_eq!(legal(&played("cards=4&must=no&draw=one", &stack, "draw")), "9H pass");
}

#[test]
fn where_only_a_dobon_wins_a_last_card_draws_two_unless_it_is_called() {
    let house = "players=2&cards=4&together=yes&finish=dobon";
    let round = played(house, "9H 9S 9D 9C  QS QH QD QC  4H", "9H+ 9S+ 9D+ 9C");
    assert_eq!((sizes(&round), round.actor()), (vec![2, 4], Some(1)));
    let round = played(house, "9H 9S 9D 9C  AS AH 3D 4C  4H", "9H+ 9S+ 9D+ 9C call");
    assert_eq!(round.outcome().unwrap().ending, Ending::Dobon { winner: 1, victim: 0 });
}

/// North and East can call the 9H, and West cannot.
const CALLABLE: &str = "9H 5C 6C 7C  QS QH QD QC  AS AH 3D 4C  AC AD 3S 4D  4H";

#[test]
fn under_manual_calling_everyone_is_asked_and_a_false_call_draws_two() {
    let after = |moves| played("cards=4&calling=manual", CALLABLE, moves);
    assert_eq!((after("9H").actor(), legal(&after("9H")).as_str()), (Some(1), "call pass"));
    let round = after("9H call pass call");
    assert_eq!(sizes(&round), [3, 6, 4, 4]);
    assert_eq!(round.outcome().unwrap().ending, Ending::Dobon { winner: 3, victim: 0 });
    assert_eq!(Vec::from_iter(round.missed_calls().iter().map(|it| it.player)), [2]);
}

#[test]
fn easy_and_normal_rivals_miss_some_calls_under_manual_calling_only() {
    let calls = |house, moves, level: Level| {
        let view = played(house, CALLABLE, moves).view().unwrap();
        let mut random = Random::new(Seed::from(1));
        (0..1000).filter(|_| level.choose_at_once(&view, &mut random) == Move::Call).count()
    };
    let manual = "cards=4&calling=manual";
    for (level, expected) in
        [(Level::Easy, 650..750), (Level::Normal, 870..930), (Level::Hard, 1000..1001)]
    {
        assert!(expected.contains(&calls(manual, "9H pass", level)));
        assert_eq!([calls(manual, "9H", level), calls("cards=4", "9H", level)], [0, 1000]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_rules_are_read_as_they_were_written(rules in any_house_rules()) {
        prop_assert_eq!(house_rules::parse(&house_rules::write(rules)), Ok(rules));
        let terms = Terms { rules, level: Level::Easy, seed: Seed::from(1) };
        prop_assert_eq!(Terms::parse(&terms.write()), Some(terms));
    }
}

/// The figure is that of the same code run on release 0.2.0.
#[test]
fn under_released_rules_every_deal_and_choice_is_as_it_was() {
    let mut sum = 0_u64;
    for number in 0..3 * 3 * 32_u64 {
        let mut rules = Rules { players: 3 + (number % 3) as u8, ..Rules::default() };
        [rules.draw_one, rules.eights_name_suit, rules.twos_add, rules.arithmetic, rules.counter] =
            [0, 1, 2, 3, 4].map(|bit| (number / 9) >> bit & 1 == 1);
        let mut round = Round::new(rules, number as u8, Seed::from(number));
        let mut random = Random::new(Seed::from(!number));
        while let Some((view, actor)) = round.view().zip(round.actor()) {
            let level = Level::ALL[(usize::from(actor) + number as usize / 3) % 3];
            round.play(level.choose(&view, &mut random)).unwrap();
        }
        let story = format!("{:?} {:?}", round.events(), round.outcome());
        sum = story.bytes().fold(sum, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    }
    assert_eq!(sum, 16_132_778_666_034_367_937);
}

const SETS: [&str; 10] = [
    "players=2&cards=7",
    "players=6&cards=4",
    "players=6&cards=7&together=yes",
    "together=yes&draw=one&eights=suit",
    "finish=dobon&together=yes&must=no",
    "players=3&finish=dobon&calls=any",
    "players=5&must=no&counter=no",
    "calling=manual&twos=add",
    "players=3&skip=J&penalty=A&wild=7&reverse=9",
    "skip=no&penalty=no&wild=no&reverse=no&draw=one",
];

/// The rounds won and the points of one player among rivals of another level, seats rotated.
fn arena(house: &str, [own, rivals]: [Level; 2], rounds: u64) -> [Sample; 2] {
    let rules = house_rules::parse(house).unwrap();
    let [mut wins, mut points] = [Sample::default(); 2];
    let mut random = Random::new(Seed::from(u64::MAX));
    for number in 0..rounds {
        let mut round =
            Round::new(rules, (number % u64::from(rules.players)) as u8, Seed::from(number));
        while let Some(view) = round.view() {
            let level = if round.actor() == Some(0) { own } else { rivals };
            round.play(level.choose(&view, &mut random)).unwrap();
        }
        let outcome = round.outcome().unwrap();
        wins.add(f64::from(outcome.ending.winner() == Some(0)));
        points.add(outcome.scores[0].into());
    }
    [wins, points]
}

#[test]
fn normal_beats_easy_under_varied_rules() {
    for house in SETS {
        let [_, points] = arena(house, [Level::Normal, Level::Easy], 2000);
        assert!(points.mean() > 0.0, "{house}");
    }
}

#[test]
#[ignore = "it prints the table in docs/performance.md, and takes about ten minutes"]
fn rivals_under_ten_rule_sets() {
    for house in SETS {
        let results = [[Level::Normal, Level::Easy], [Level::Hard, Level::Normal]]
            .map(|it| arena(house, it, 20_000));
        let cells = results.map(|[wins, points]| {
            format!("{:.1}% | {:+.1} ± {:.1}", 100.0 * wins.mean(), points.mean(), points.margin())
        });
        println!("| `{house}` | {} |", cells.join(" | "));
    }
}
