//! Which move a pointer's path signals at the blackjack table.

use baize::blackjack::Move;
use baize_app::blackjack::table::gesture::{Places, Point, Stroke};

const PHONE: i32 = 360;
const BET: (i32, i32) = (180, 460);
const BANKROLL: (i32, i32) = (50, 490);

fn point((x, y): (i32, i32)) -> Point {
    Point { x, y }
}

fn signal(path: &[(i32, i32)], ms: f64, places: Option<Places>) -> Option<Move> {
    let mut stroke = Stroke::begin(point(path[0]), places);
    path[1..].iter().for_each(|&to| stroke.extend(point(to)));
    stroke.signal(ms)
}

#[test]
fn on_the_felt_a_tap_hits_and_a_swipe_across_stands() {
    for (path, ms, play, what) in [
        (&[(99, 99)][..], 80.0, Some(Move::Hit), "a tap"),
        (&[(99, 99), (104, 95)], 80.0, Some(Move::Hit), "a tap that wobbles"),
        (&[(99, 99)], 900.0, None, "a thumb at rest"),
        (&[(99, 99), (199, 120)], 150.0, Some(Move::Stand), "to the right"),
        (&[(199, 99), (99, 80)], 900.0, Some(Move::Stand), "slowly to the left"),
        (&[(99, 99), (129, 99)], 80.0, None, "too short to tell"),
        (&[(99, 99), (199, 199)], 150.0, None, "on a slant"),
        (&[(99, 99), (99, 299)], 150.0, None, "downward"),
        (&[(99, 99), (199, 99), (99, 99)], 300.0, Some(Move::Stand), "a wave, there and back"),
    ] {
        assert_eq!(signal(path, ms, None), play, "{what}");
    }
}

#[test]
fn chips_double_or_split_only_where_they_are_dropped_on_a_place() {
    let places = Places::beside(point(BET), PHONE);
    let [double, split] = [places.double, places.split].map(|it| (it.x, it.y));
    for (path, play, what) in [
        (&[BANKROLL, double][..], Some(Move::Double), "to the left of the bet"),
        (&[BANKROLL, double, split], Some(Move::Split), "over one place to the other"),
        (&[BET, split], Some(Move::Split), "from the bet"),
        (&[BANKROLL], None, "a tap"),
        (&[BANKROLL, (BET.0, double.1)], None, "between the places"),
        (&[BANKROLL, double, BANKROLL], None, "taken back"),
        (&[BET, (split.0, BET.1)], Some(Move::Split), "level with the bet"),
        (&[double, (double.0 + 15, double.1)], None, "a slip where a place lies on the chips"),
    ] {
        assert_eq!(signal(path, 400.0, Some(places)), play, "{what}");
    }
    let swipe = [BET, (split.0, BET.1)];
    assert_eq!(signal(&swipe, 150.0, Some(places)), None, "a swipe that starts on the bet");
}

#[test]
fn both_places_are_in_the_window_and_apart_wherever_the_bet_lies() {
    for x in 0..=PHONE {
        let Places { double, split, .. } = Places::beside(point((x, 400)), PHONE);
        assert!(double.x >= 38 && split.x <= PHONE - 38 && split.x - double.x > 76, "{x}");
    }
}
