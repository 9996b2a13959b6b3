//! Spanish 21 and Free Bet: rounds by the rules, and the published figures. Those are Michael
//! Shackleford's (Wizard of Odds), for six decks.

use baize::blackjack::odds::{Question, StrategyEvaluator, round_value};
use baize::blackjack::{
    Bankroll, Chart, Chips, HandKind, Move, Outcome, Preset, Refusal, Row, Rule, Rules, RulesError,
    StackError, Suiting, Table, simulate,
};
use baize::cards::{Seed, parse_cards};

use crate::common::blackjack::{bet, legal, play, rules};

const SPANISH: Rules = Preset::Spanish21.rules();
const FREE_BET: Rules = Preset::FreeBet.rules();

/// A bet of 10, dealt these cards and played with these moves.
fn played(rules: Rules, bankroll: i64, cards: &str, moves: &str) -> Table {
    let mut table = Table::stacked(rules, Seed::from(1), &parse_cards(cards).unwrap()).unwrap();
    table.set_bankrolls(&[Bankroll::new(Chips::whole(bankroll))]).unwrap();
    table.deal(&bet(10), |_| {}).unwrap();
    play(&mut table, moves);
    table
}

fn assert_nets(rules: Rules, cases: &[(&str, &str, i64)]) {
    for &(cards, moves, net) in cases {
        let table = played(rules, 1000, cards, moves);
        assert_eq!(table.round().turn(), None, "{cards}");
        assert_eq!(table.bankrolls()[0].chips(), Chips::whole(1000 + net), "{cards}");
    }
}

#[test]
fn spanish_21_pays_by_its_table() {
    assert_nets(
        SPANISH,
        &[
            ("6S 9H 7S KD 8S", "H", 30),
            ("6H 9H 7H KD 8H", "H", 20),
            ("7S 9H 7S KD 7D", "H", 15),
            ("6S 9H 7S KD 8S", "D", 20),
            ("AS KH QD AC", "", 15),
            ("AS AH QD KC", "", 15),
            ("5S KH 6D 9C 2H", "DX", -10),
            ("5S KH 6D 9C 2H", "DS", -20),
            ("5S KH 7D 9C KH", "D", -20),
            ("2S KH 3D QC 4H 5H 7C", "HHH", 15),
            ("2S KH 3D QC 4H 5H 2C 5C", "HHHH", 20),
            ("2S KH 3D QC 2H 3H 2C 4C 5C", "HHHHH", 30),
            ("2S KH 3D QC 4H 2H KC", "HHD", 20),
            // The dealer would have drawn to 21 too.
            ("KS KH 5D 6C 6H 5C", "H", 10),
            // A bonus after a split, and a 21 on a split ace that is no natural.
            ("7S KH 7D QC 6S 8S KC", "PHS", 30 - 10),
            ("AS KH AD QC KS 5H 4C", "PHS", 10),
        ],
    );
}

#[test]
fn after_a_double_a_hand_only_stands_or_is_rescued() {
    let mut table = played(SPANISH, 1000, "5S KH 6D 9C 2H", "");
    assert_eq!(table.check(Move::Rescue), Err(Refusal::NotDoubled));
    play(&mut table, "D");
    assert_eq!((legal(&table).as_str(), table.check(Move::Hit)), ("SX", Err(Refusal::AfterDouble)));
    play(&mut table, "X");
    assert_eq!(table.round().seats()[0].hands()[0].outcome, Some(Outcome::Rescued));
    let ordinary = played(Rules::default(), 1000, "5S KH 6D 9C", "");
    assert_eq!(ordinary.check(Move::Rescue), Err(Refusal::NotAtThisTable));
}

#[test]
fn a_spanish_shoe_has_no_tens() {
    let stack = parse_cards("KS TH").unwrap();
    let refusal = Table::stacked(SPANISH, Seed::from(1), &stack).err();
    assert_eq!(refusal, Some(StackError::NotInDeck(stack[1])));
    let table = Table::new(SPANISH, Seed::from(1));
    assert_eq!(table.shoe().size(), 288);
    assert!(table.shoe().remaining().iter().all(|card| card.rank().number() != 10));
}

#[test]
fn free_bet_tokens_win_like_stakes_and_cost_nothing() {
    assert_nets(
        FREE_BET,
        &[
            ("6S 9H 5D KD 2C", "D", -10),
            ("6S 9H 5D KD KC", "D", 20),
            ("6S 9H 5D KD 8C", "D", 0),
            ("6S 9H 2D KD 2C", "D", -20),
            ("AS 9H 8D KD 8C", "D", -20),
            ("8S 6H 8D KC TH TD 9S", "PSS", 20),
            ("8S 9H 8D KC TH TD", "PSS", -10),
            ("KS 9H QD KC 8H 8D", "PSS", -20),
            // A paid double on the token's hand, lost and then won.
            ("8S 9H 8D KC TH 4D 2C", "PSD", -20),
            ("8S 9H 8D KC TH 4D 9C", "PSD", 10),
            ("KS 6H QD KC 6D", "S", 0),
            ("KS 6H QD KC 7D", "S", 10),
            ("AS 6H QD KC 6D", "", 15),
        ],
    );
}

#[test]
fn a_free_move_needs_no_chips() {
    let table = played(FREE_BET, 10, "8S 6H 8D KC 3H TD", "PD");
    let hands = table.round().seats()[0].hands().iter();
    let stakes: Vec<_> = hands.map(|it| [it.stake, it.free].map(Chips::whole_part)).collect();
    assert_eq!(stakes, [[10, 10], [0, 10]]);
    assert_eq!(legal(&played(FREE_BET, 10, "KS 6H QD KC", "")), "HS");
}

#[test]
fn a_natural_beats_a_dealers_22_that_another_seat_waited_for() {
    let cards = parse_cards("AS KS 6H QD QH KC 6D").unwrap();
    let mut table = Table::stacked(FREE_BET, Seed::from(1), &cards).unwrap();
    table.deal(&[bet(10), bet(10)].concat(), |_| {}).unwrap();
    play(&mut table, "S");
    assert_eq!(table.bankrolls()[0].chips(), Chips::whole(1015));
}

#[test]
fn a_game_brings_the_rules_that_it_fixes() {
    assert_eq!(
        rules("hole=none&charlie=5&soft17=hit&aces=4&game=spanish-21&surrender=yes"),
        SPANISH
    );
    assert_eq!(SPANISH.to_string().parse(), Ok(SPANISH));
    let refusal = "game=free-bet&charlie=5".parse::<Rules>();
    assert_eq!(refusal, Err(RulesError::FixedByVariant(Rule::Charlie)));
}

/// In percent.
fn edge(rules: Rules, changes: &str) -> f64 {
    let rules: Rules = format!("{rules}&{changes}").parse().unwrap();
    -100.0 * round_value(&rules, &rules.full_shoe()).unwrap()
}

#[test]
fn the_house_edges_are_the_published_ones() {
    let free_bet = edge(FREE_BET, "decks=6");
    for (found, published, within) in [
        (edge(SPANISH, "soft17=hit"), 0.77, 0.05),
        (edge(SPANISH, "soft17=stand"), 0.385, 0.05),
        (free_bet, 1.04, 0.05),
        (edge(FREE_BET, "soft17=stand") - free_bet, -0.31, 0.01),
        (edge(FREE_BET, "surrender=yes") - free_bet, -0.21, 0.01),
        (edge(FREE_BET, "pays=6:5") - free_bet, 1.36, 0.01),
        (edge(FREE_BET, "aces=2") - free_bet, 0.08, 0.01),
    ] {
        assert!((found - published).abs() < within, "{found} should be {published}");
    }
}

#[test]
fn the_dealer_ends_on_22_as_often_as_published() {
    let shoe = FREE_BET.full_shoe();
    let chance = |(count, up): (u16, u8)| {
        let unseen = shoe.without(&[up]).unwrap();
        let odds = Question::new(FREE_BET, &[10, 10], up, unseen).unwrap().odds();
        let naturals = [(1, 96.0), (10, 24.0)].iter().find(|it| it.0 == up).map_or(0.0, |it| it.1);
        f64::from(count) / 312.0 * (1.0 - naturals / 311.0) * odds.dealer.twenty_two
    };
    let found: f64 = shoe.counts().into_iter().zip(1..).map(chance).sum();
    assert!((found - 0.073_536).abs() < 1e-6, "{found}");
}

#[test]
fn the_spanish_chart_has_the_published_plays() {
    let chart = Chart::new(&SPANISH);
    let best = |kind, total, up| chart.choose_as(kind, Row::Hard(total), up, |_| true);
    for up in Chart::UP_CARDS {
        assert!((2..=6).all(|cards| best(HandKind::Cards(cards), 12, up) != Move::Stand));
        for total in 12..=20 {
            let is_rescued = total <= 16 && matches!(up, 8..=10 | 1) || (total, up) == (17, 1);
            assert_eq!(
                best(HandKind::Doubled, total, up) == Move::Rescue,
                is_rescued,
                "{total}, {up}"
            );
        }
    }
    let doubles = (2..=5).map(|cards| best(HandKind::Cards(cards), 11, 10) == Move::Double);
    assert!(doubles.eq([true, false, false, false]));
    // The better the bonus, the more it is worth drawing for.
    let draws = Suiting::ALL.map(|it| {
        let hits = |&(total, up): &_| best(HandKind::BonusDraw(it), total, up) == Move::Hit;
        (13..=15).flat_map(|total| (2..=6).map(move |up| (total, up))).filter(hits).count()
    });
    assert!(draws.is_sorted_by(|a, b| a < b), "{draws:?}");
}

#[test]
fn the_free_bet_chart_has_the_published_plays() {
    let chart = Chart::new(&FREE_BET);
    for up in Chart::UP_CARDS {
        let best = |kind, row| chart.choose_as(kind, row, up, |_| true);
        for kind in [HandKind::PLAIN, HandKind::Token] {
            assert!((9..=11).all(|total| best(kind, Row::Hard(total)) == Move::Double));
            for pair in 1..=9 {
                let right = if pair == 5 { Move::Double } else { Move::Split };
                assert_eq!(best(kind, Row::Pair(pair)), right, "{pair} against {up}");
            }
        }
        let hits = best(HandKind::Token, Row::Hard(17)) == Move::Hit;
        assert_eq!(hits, matches!(up, 7..=9 | 1), "{up}");
        assert_eq!(best(HandKind::PLAIN, Row::Hard(17)), Move::Stand);
    }
}

fn simulate_both(rounds: u64) {
    for rules in [SPANISH, FREE_BET] {
        let chart = Chart::new(&rules);
        let by_chart = StrategyEvaluator::new(rules).value(&chart);
        let best = round_value(&rules, &rules.full_shoe()).unwrap();
        assert!((0.0..0.0002).contains(&(best - by_chart)), "{by_chart} against {best}");
        let wins = simulate(rules, &chart, rounds, Seed::from(1));
        let errors = [by_chart, best].map(|exact| (wins.mean() - exact) / wins.standard_error());
        println!("{:?}: {:.6}, {errors:+.2?} standard errors", rules.variant, wins.mean());
        assert!(errors.iter().all(|errors| errors.abs() < 4.0));
    }
}

#[test]
fn the_table_pays_the_chart_what_the_odds_say() {
    simulate_both(4_000_000);
}

#[test]
#[ignore = "docs/odds.md has the command"]
fn over_a_hundred_million_rounds() {
    simulate_both(100_000_000);
}
