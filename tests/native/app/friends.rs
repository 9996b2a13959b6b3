//! A friend's chips follow the friend.

use baize::blackjack::Move;
use baize::cards::Seed;
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::seating::Seating;
use baize_app::blackjack::table::seats::{Controller, Seats};
use baize_app::shared::save::Opened;
use baize_app::shared::store::Model;

use crate::common::addresses::practice_table;
use crate::common::blackjack::NAMING;

/// You, and in the second seat a friend who has just won 110.
fn after_a_win(name: &str) -> Casino {
    let address = "#/blackjack?seats=you,friend&bets=10,110&stack=TS,TH,7D,9S,9H,TC";
    let mut casino = practice_table(address);
    let mut seats = casino.table.seats.clone();
    seats[1].name = name.into();
    casino.seat(Seating { seats, ..Seating::default() }, NAMING).unwrap();
    casino.table.replay(&[Move::Stand; 2]).unwrap();
    casino
}

fn with(friends: &[(usize, &str)]) -> Seating {
    let mut seats = Seats::default();
    for &(seat, name) in friends {
        seats[seat].controller = Controller::Friend;
        seats[seat].name = name.into();
    }
    Seating { seats, ..Seating::default() }
}

/// Seats them, saves and opens the table, and gives the friends' chips in their order.
fn seat(casino: &mut Casino, seating: Seating) -> Vec<i64> {
    casino.seat(seating, NAMING).unwrap();
    let Ok(Opened::Whole(opened)) = Casino::open(&casino.save(), Seed::from(0)) else { panic!() };
    *casino = opened;
    casino.table.seats.taken().skip(1).map(|it| casino.table.chips(it).whole_part()).collect()
}

#[test]
fn a_friend_takes_their_chips_to_another_seat() {
    assert_eq!(seat(&mut after_a_win("Ana"), with(&[(1, "Bo"), (4, "ana")])), [1000, 1110]);
    assert_eq!(seat(&mut after_a_win(""), with(&[(4, "")])), [1110]);
}

#[test]
fn a_newcomer_inherits_nothing_and_whoever_left_comes_back_to_their_own() {
    let mut casino = after_a_win("Ana");
    assert_eq!(seat(&mut casino, with(&[(1, "Bo")])), [1000]);
    assert_eq!(seat(&mut casino, with(&[(1, "Bo"), (2, "Ana")])), [1000, 1110]);

    let mut casino = after_a_win("");
    assert_eq!(seat(&mut casino, with(&[])), [0; 0]);
    assert_eq!(seat(&mut casino, with(&[(1, "")])), [1000]);
    assert_eq!(seat(&mut casino, with(&[(1, ""), (2, "Friend 2")])), [1000, 1110]);
}

#[test]
fn a_friend_can_be_named_or_renamed() {
    assert_eq!(seat(&mut after_a_win(""), with(&[(1, "Ana")])), [1110]);
    let mut seating = with(&[(1, "Anna")]);
    seating.renamed[1] = true;
    assert_eq!(seat(&mut after_a_win("Ana"), seating), [1110]);
}

#[test]
fn chips_are_dropped_only_when_asked() {
    let mut casino = after_a_win("Ana");
    let forgotten = casino.friends_after(&with(&[]), NAMING).away;
    seat(&mut casino, Seating { forgotten, ..with(&[]) });
    assert_eq!(seat(&mut casino, with(&[(1, "Ana")])), [1000]);
}

#[test]
fn stakes_follow_the_friend_and_a_newcomer_starts_with_the_usual_bet() {
    let stakes = |names: [&str; 2]| {
        let mut casino =
            practice_table("#/blackjack?seats=you,friend,friend&bets=10,500,25&pairs=0,100,0");
        for names in [["Ana", "Bo"], names] {
            let mut seats = casino.table.seats.clone();
            seats[1].name = names[0].into();
            seats[2].name = names[1].into();
            casino.seat(Seating { seats, ..Seating::default() }, NAMING).unwrap();
        }
        [1, 2].map(|seat| casino.table.seats.bet(seat).total().whole_part())
    };
    assert_eq!(stakes(["Ana", "Bo"]), [600, 25]);
    assert_eq!(stakes(["Cy", "Bo"]), [10, 25]);
    assert_eq!(stakes(["Bo", "Ana"]), [25, 600]);
}
