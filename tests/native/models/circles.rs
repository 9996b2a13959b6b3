//! Several hands of your own: the three circles, and side bets from the felt.

use baize::blackjack::{Chips, Move, SideBet};
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::betting::Action as BetAction;

use super::blackjack::{change_bet, plays_at, side_bet, table};
use super::tab::Tab;
use crate::common::storage::Shared;

fn add_hand(circle: usize) -> Action {
    Action::Bet(BetAction::AddHand(circle))
}

/// The next bet in each circle, from the left.
fn bets(tab: &Tab<Casino>) -> Vec<Option<i64>> {
    let view = tab.view();
    let bet = |seat: usize| view.seats[seat].next_bet.amount.whole_part();
    view.places().into_iter().map(|seat| seat.map(bet)).collect()
}

#[test]
fn each_hand_has_its_own_bets_and_the_next_deal_repeats_them() {
    let mut tab = Tab::practice(table("stack=TS,TH,8D,7C,TD,9H,8S,TC"));
    assert_eq!(bets(&tab), [None, Some(10), None]);
    tab.play(add_hand(2));
    tab.play(change_bet(BetChange::Add(5)));
    tab.play(side_bet(SideBet::PerfectPairs, Chips::whole(1)));
    assert_eq!(bets(&tab), [None, Some(10), Some(15)]);
    tab.play(add_hand(0));
    tab.play(change_bet(BetChange::Add(25)));

    tab.play(Action::Deal);
    (0..3).for_each(|seat| tab.play(plays_at(seat, Move::Stand)));
    // Against 17, the 20 wins 40 and the 19 wins 10. The 16 loses 15, and its mixed pair pays 6.
    assert_eq!(tab.model().own_chips(), Chips::whole(1000 + 40 + 10 - 15 + 6));
    assert_eq!(bets(&tab), [Some(40), Some(10), Some(15)]);
    let pairs = |seat: usize| tab.view().seats[seat].next_bet.side(SideBet::PerfectPairs);
    assert_eq!([0, 1, 2].map(pairs), [0, 0, 1].map(Chips::whole));
}

#[test]
fn a_cleared_hand_leaves_the_felt_at_the_deal() {
    let mut tab = Tab::practice(table("stack=AS,7C,KD,TC"));
    tab.play(add_hand(0));
    tab.play(change_bet(BetChange::Clear));
    assert_eq!(bets(&tab), [Some(0), Some(10), None]);
    tab.play(Action::Deal);
    assert_eq!((bets(&tab), tab.next_bet()), (vec![None, Some(10), None], Chips::whole(10)));
}

#[test]
fn a_new_hand_bets_what_is_left_and_is_refused_under_the_minimum() {
    let mut tab = Tab::practice(table("bankroll=37.50&bet=25&min=10"));
    tab.play(add_hand(2));
    tab.play(add_hand(0));
    assert_eq!(bets(&tab), [None, Some(25), Some(12)]);
    assert!(tab.transcript.contains("9.50"), "{}", tab.transcript);
}

#[test]
fn no_hand_is_added_to_a_full_circle_or_among_other_players() {
    for (query, places) in
        [("seed=1", vec![None, Some(10), None]), ("seats=you,computer", vec![Some(10); 2])]
    {
        let mut tab = Tab::practice(table(query));
        tab.play(add_hand(1));
        tab.play(add_hand(3));
        assert_eq!(bets(&tab), places);
    }
}

#[test]
fn hands_keep_their_circles_through_a_reload() {
    let disk = Shared::default();
    Tab::<Casino>::open(&disk, 1).play(add_hand(2));
    assert_eq!(bets(&Tab::open(&disk, 2)), [None, Some(10), Some(10)]);
}

#[test]
fn a_side_bet_that_is_refused_brings_no_spot_onto_the_felt() {
    let mut tab = Tab::practice(table("seed=1"));
    tab.play(side_bet(SideBet::LuckyLadies, Chips::whole(11)));
    assert_eq!(tab.view().side_bets, []);
    tab.play(side_bet(SideBet::LuckyLadies, Chips::whole(10)));
    assert_eq!(tab.view().side_bets, [SideBet::LuckyLadies]);
}
