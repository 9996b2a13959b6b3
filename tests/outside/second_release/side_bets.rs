use baize::blackjack::*;
use baize::cards::{Card, Seed};

use crate::{net, play, ten_chips};

pub fn check() {
    a_round();
    pay_tables();
    odds();
}

fn a_round() {
    let bet = ten_chips().with_side(SideBet::PerfectPairs, Chips::whole(5));
    assert_eq!((bet.side(SideBet::PerfectPairs), bet.total()), (Chips::whole(5), Chips::whole(15)));

    // Two black tens are a coloured pair, and beat the dealer's 19.
    let (table, events) = play(Rules::default(), bet, "TS 9H TC KD", &[Move::Stand]);
    let settled = events.iter().find_map(|event| match *event {
        Event::SideSettled { seat, side, line, net, .. } => Some((seat, side, line, net)),
        _ => None,
    });
    let won = Chips::whole(60);
    assert_eq!(settled, Some((0, SideBet::PerfectPairs, Some(PayLine::ColouredPair), won)));
    assert_eq!(table.round().seats()[0].side_net(SideBet::PerfectPairs), won);
    assert_eq!(net(&table), Chips::whole(70));

    let too_large = ten_chips().with_side(SideBet::LuckyLadies, Chips::whole(11));
    let refusal = Table::new(Rules::default(), Seed::from(1)).check_bets(&[too_large]);
    assert_eq!(refusal, Err(Refusal::SideBetTooLarge));
}

fn pay_tables() {
    use PayLine::*;
    let tables: [(SideBet, &str, &[(PayLine, u16)]); 3] = [
        (SideBet::PerfectPairs, "pairs", &[(PerfectPair, 25), (ColouredPair, 12), (MixedPair, 6)]),
        (
            SideBet::TwentyOnePlusThree,
            "poker",
            &[(SuitedTrips, 100), (StraightFlush, 40), (Trips, 30), (Straight, 10), (Flush, 5)],
        ),
        (
            SideBet::LuckyLadies,
            "ladies",
            &[
                (QueensAndNatural, 1000),
                (Queens, 125),
                (MatchedTwenty, 19),
                (SuitedTwenty, 9),
                (Twenty, 4),
            ],
        ),
    ];
    for (side, name, lines) in tables {
        assert!(SideBet::ALL.contains(&side));
        assert_eq!(side.name(), name);
        assert_eq!(side.lines().iter().map(|&it| (it, it.pays())).collect::<Vec<_>>(), lines);
    }
}

/// In six decks a card has 5 twins, 6 more of its rank and colour, and 12 of the other colour.
fn odds() {
    let shoe = Card::DECK.repeat(6);
    let chances = SideBet::PerfectPairs.chances(&shoe).unwrap();
    assert_eq!(chances.iter().map(|it| (it * 311.0).round()).collect::<Vec<_>>(), [5.0, 6.0, 12.0]);
    let value = (5.0 * 26.0 + 6.0 * 13.0 + 12.0 * 7.0) / 311.0 - 1.0;
    assert!((SideBet::PerfectPairs.value(&shoe).unwrap() - value).abs() < 1e-12);
}
