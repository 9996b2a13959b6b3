//! A friend's chips follow the friend.

use baize::blackjack::Move;
use baize::cards::Seed;
use baize_app::blackjack::casino::friends::Seating;
use baize_app::blackjack::casino::sitting::Sitting;
use baize_app::blackjack::table::seats::{Party, Who};
use baize_app::shared::save::Opened;

use crate::common::addresses::practice_table;
use crate::common::blackjack::NAMING;

/// You, and in the second seat a friend who has just won 110.
fn after_a_win(name: &str) -> Sitting {
    let address = "#/blackjack?seats=you,friend&bets=10,110&stack=TS,TH,7D,9S,9H,TC";
    let mut sitting = practice_table(address);
    let mut party = sitting.party().clone();
    party.places[1].name = name.into();
    sitting.seat(Seating { party, ..Seating::default() }, NAMING).unwrap();
    sitting.deal().unwrap();
    [Move::Stand; 2].into_iter().for_each(|play| sitting.play(play).unwrap());
    sitting
}

fn with(friends: &[(usize, &str)]) -> Seating {
    let mut party = Party::default();
    for &(place, name) in friends {
        (party.places[place].who, party.places[place].name) = (Who::Friend, name.into());
    }
    Seating { party, ..Seating::default() }
}

/// Seats them, saves and opens the table, and gives the friends' chips in their order.
fn seat(sitting: &mut Sitting, seating: Seating) -> Vec<i64> {
    sitting.seat(seating, NAMING).unwrap();
    let Ok(Opened::Whole(opened)) = Sitting::open(&sitting.save(), Seed::from(0)) else { panic!() };
    *sitting = opened;
    sitting.party().taken().skip(1).map(|it| sitting.bankroll(it).chips().whole_part()).collect()
}

#[test]
fn a_friend_takes_their_chips_to_another_seat() {
    assert_eq!(seat(&mut after_a_win("Ana"), with(&[(1, "Bo"), (4, "ana")])), [1000, 1110]);
    assert_eq!(seat(&mut after_a_win(""), with(&[(4, "")])), [1110]);
}

#[test]
fn a_newcomer_inherits_nothing_and_whoever_left_comes_back_to_their_own() {
    let mut sitting = after_a_win("Ana");
    assert_eq!(seat(&mut sitting, with(&[(1, "Bo")])), [1000]);
    assert_eq!(seat(&mut sitting, with(&[(1, "Bo"), (2, "Ana")])), [1000, 1110]);

    let mut sitting = after_a_win("");
    assert_eq!(seat(&mut sitting, with(&[])), [0; 0]);
    assert_eq!(seat(&mut sitting, with(&[(1, "")])), [1000]);
    assert_eq!(seat(&mut sitting, with(&[(1, ""), (2, "Friend 2")])), [1000, 1110]);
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
    let mut sitting = after_a_win("Ana");
    let forgotten = sitting.guests(&with(&[]), NAMING).away;
    seat(&mut sitting, Seating { forgotten, ..with(&[]) });
    assert_eq!(seat(&mut sitting, with(&[(1, "Ana")])), [1000]);
}

#[test]
fn stakes_follow_the_friend_and_a_newcomer_starts_with_the_usual_bet() {
    let stakes = |names: [&str; 2]| {
        let mut sitting =
            practice_table("#/blackjack?seats=you,friend,friend&bets=10,500,25&pairs=0,100,0");
        for names in [["Ana", "Bo"], names] {
            let mut party = sitting.party().clone();
            [party.places[1].name, party.places[2].name] = names.map(String::from);
            sitting.seat(Seating { party, ..Seating::default() }, NAMING).unwrap();
        }
        [1, 2].map(|place| sitting.party().bet(place).total().whole_part())
    };
    assert_eq!(stakes(["Ana", "Bo"]), [600, 25]);
    assert_eq!(stakes(["Cy", "Bo"]), [10, 25]);
    assert_eq!(stakes(["Bo", "Ana"]), [25, 600]);
}
