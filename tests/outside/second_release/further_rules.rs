use baize::blackjack::odds::{Composition, OddsError, Question};
use baize::blackjack::*;
use baize::cards::Seed;

use crate::{net, play, ten_chips};

pub fn check() {
    early_surrender();
    charlie();
    original_bets_only();
    doubles_and_split_aces();
    payouts();
    limits();
    names();
}

fn casino_with(change: impl FnOnce(&mut RuleOptions)) -> Result<Rules, RulesError> {
    let mut options = Rules::default().options();
    change(&mut options);
    Rules::new(options)
}

fn early_surrender() {
    assert_eq!(EarlySurrender::default(), EarlySurrender::No);
    let rules = casino_with(|it| it.early_surrender = EarlySurrender::All).unwrap();
    let (table, events) = play(rules, ten_chips(), "TS TH 6D AC", &[]);
    assert_eq!(table.round().phase(), Phase::EarlySurrender(0));
    assert!(events.contains(&Event::AskedEarly(0)));
    assert_eq!(table.check(Move::Hit), Err(Refusal::SurrenderFirst));
    let odds = table.decision().unwrap().question.odds();
    assert!(odds.play_on.is_some_and(|value| value < -0.5));

    // Playing on meets the dealer's natural.
    assert_eq!(net(&play(rules, ten_chips(), "TS TH 6D AC", &[Move::PlayOn]).0), Chips::whole(-10));

    let rules = casino_with(|it| {
        it.early_surrender = EarlySurrender::ExceptAce;
        it.surrender = false;
    })
    .unwrap();
    let (table, _) = play(rules, ten_chips(), "TS TH 6D 9C", &[Move::PlayOn]);
    assert_eq!(table.check(Move::Surrender), Err(Refusal::TooLateToSurrender));
    let (table, _) = play(rules, ten_chips(), "TS AH 6D 9C", &[Move::Decline]);
    assert_eq!(table.check(Move::Surrender), Err(Refusal::NotAgainstAce));
}

fn charlie() {
    let rules = casino_with(|it| it.charlie = Some(5)).unwrap();
    let (table, _) = play(rules, ten_chips(), "2S TH 3D TC 2C 4H 5S", &[Move::Hit; 3]);
    assert_eq!(table.round().seats()[0].hands()[0].outcome, Some(Outcome::Charlie));
    assert_eq!(net(&table), Chips::whole(10));
    let six_cards = Question::new(rules, &[2, 2, 2, 2, 2, 2], 10, Composition::decks(6));
    assert_eq!(six_cards.err(), Some(OddsError::PastCharlie));

    // One card short of a Charlie, twelve hits against a six.
    let (chart, twelve) = (Chart::new(&rules), Row::Hard(12));
    assert_eq!((chart.longest(), Chart::new(&Rules::default()).longest()), (4, 2));
    let legal = |play| matches!(play, Move::Hit | Move::Stand);
    assert_eq!(chart.choose_for(2, twelve, 6, legal), Move::Stand);
    assert_eq!(chart.choose_for(4, twelve, 6, legal), Move::Hit);
    assert_eq!(chart.cell_for(4, twelve, 6).unwrap().values()[0].0, Move::Hit);
}

fn original_bets_only() {
    let with_hole_card = casino_with(|it| it.original_bets_only = true);
    assert_eq!(with_hole_card, Err(RulesError::OriginalBetsWithHoleCard));
    let rules = casino_with(|it| {
        it.original_bets_only = true;
        it.hole_card = false;
        it.surrender = false;
    });
    let (table, events) = play(rules.unwrap(), ten_chips(), "6S TH 5D 9C AS", &[Move::Double]);
    let refund = events.iter().find_map(|event| match *event {
        Event::Refunded { seat, amount, .. } => Some((seat, amount)),
        _ => None,
    });
    assert_eq!((refund, net(&table)), (Some((0, Chips::whole(10))), Chips::whole(-10)));
}

fn doubles_and_split_aces() {
    let rules = casino_with(|it| it.double_any_cards = true).unwrap();
    let (table, _) = play(rules, ten_chips(), "2S 6H 4D TC 5S", &[Move::Hit]);
    assert_eq!(table.check(Move::Double), Ok(()));
    let rules = casino_with(|it| it.hit_split_aces = true).unwrap();
    let (table, _) = play(rules, ten_chips(), "AS 6H AD TC 5S", &[Move::Split]);
    assert_eq!(table.check(Move::Hit), Ok(()));
}

fn payouts() {
    for (payout, win) in [(Payout::SevenToFive, 14), (Payout::TwoToOne, 20)] {
        let rules = casino_with(|it| it.natural = payout).unwrap();
        assert_eq!(net(&play(rules, ten_chips(), "AS 5H KD 6C", &[]).0), Chips::whole(win));
    }
}

fn limits() {
    let between = |least, most| {
        casino_with(|it| {
            it.min_bet = least;
            it.max_bet = Some(most);
        })
    };
    assert_eq!(between(50, 25), Err(RulesError::LimitsCrossed));
    assert!(between(1, Rules::HIGHEST_LIMIT).is_ok());
    let table = Table::new(between(25, 100).unwrap(), Seed::from(1));
    assert_eq!(table.rules().limits(), Chips::whole(25)..=Chips::whole(100));
    let refusal = |chips| table.check_bets(&[Bet::new(0, Chips::whole(chips))]).unwrap_err();
    assert!(
        matches!(refusal(24), Refusal::UnderMinimum { least, .. } if least == Chips::whole(25))
    );
    assert!(matches!(refusal(101), Refusal::OverMaximum { most, .. } if most == Chips::whole(100)));
}

fn names() {
    let rules = [
        (Rule::EarlySurrender, "early"),
        (Rule::Charlie, "charlie"),
        (Rule::DoubleCards, "doublecards"),
        (Rule::SplitAces, "splitaces"),
        (Rule::MinBet, "min"),
        (Rule::MaxBet, "max"),
    ];
    for (rule, name) in rules {
        assert_eq!(rule.name(), name);
    }
    let tables = [
        ("atlantic-city", 15),
        ("las-vegas", 15),
        ("britain", 5),
        ("macau", 25),
        ("live-online", 1),
    ];
    for (name, least) in tables {
        let (_, rules) = Rules::named().find(|it| it.0 == name).unwrap();
        assert_eq!(rules.min_bet, least);
    }
}
