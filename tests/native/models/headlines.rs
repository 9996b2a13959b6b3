//! Chips in the circle, and what is made of a result.

use baize::blackjack::{Chips, Move};
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::chips::{MOST_CHIPS, fewest, payout};
use baize_app::blackjack::table::headline::{Feat, Headline};
use baize_app::blackjack::table::{Action as TableAction, Stage, betting};
use baize_app::shared::avatar::Reaction;
use baize_app::shared::settings::{PACE, Pace};
use proptest::prelude::*;

use super::blackjack::{change_bet, plays, plays_at, table};
use super::tab::Tab;
use crate::common::english::english;
use crate::common::seeded;
use crate::common::storage::Shared;

fn values(chips: &[Chips]) -> String {
    chips.iter().map(Chips::to_string).collect::<Vec<_>>().join(" ")
}

/// A round at the normal pace, with these moves by their letters.
pub fn played(query: &str, moves: &str) -> Tab<Casino> {
    let mut tab = Tab::practice(table(query));
    tab.settings = tab.settings.clone().with(PACE.to(Pace::Normal));
    tab.play(Action::Deal);
    for letter in moves.chars() {
        tab.play(plays_at(tab.view().viewer, Move::from_letter(letter).unwrap()));
    }
    tab
}

fn headline(tab: &Tab<Casino>) -> Headline {
    tab.view().headline.unwrap()
}

#[test]
fn chips_come_off_the_bet_in_the_order_that_they_went_on() {
    let mut tab = Tab::practice(table("bet=35"));
    [100, 1, 25].into_iter().for_each(|it| tab.play(change_bet(BetChange::Add(it))));
    assert_eq!(values(&tab.view().betting.unwrap().chips), "25 5 5 100 1 25");
    for left in [136, 135, 35, 30, 25, 0, 0] {
        tab.play(Action::Bet(betting::Action::TakeBack));
        assert_eq!(tab.next_bet(), Chips::whole(left));
    }
    assert!(tab.transcript.contains("There is no chip to take back."));
}

#[test]
fn a_larger_win_is_paid_in_more_chips() {
    assert_eq!(values(&payout(Chips::whole(10))), "5 5");
    assert_eq!(values(&payout(Chips::from_hundredths(750))), "5 1 1 0.50");
    assert_eq!(values(&payout(Chips::whole(750))), "100 100 100 100 100 100 100 25 25");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn chips_add_up_to_any_amount(digits in 1..16_u32, hundredths: u64) {
        let amount = Chips::from_hundredths((hundredths % 10_u64.pow(digits)) as i64);
        for chips in [fewest(amount), payout(amount)] {
            prop_assert!(chips.len() <= MOST_CHIPS);
            prop_assert_eq!(chips.into_iter().sum::<Chips>(), amount);
        }
    }
}

#[test]
fn each_result_has_its_title_and_its_size() {
    for (query, moves, title, net, size, feat) in [
        ("stack=TS,9H,TD,9C", "S", "Win", 10, 1, None),
        ("stack=TS,9H,TD,9C&bet=750", "S", "Win", 750, 3, None),
        ("stack=AS,9H,KD,7C", "", "Blackjack", 15, 1, Some(Feat::Blackjack)),
        ("stack=6S,5H,5D,TC,9D,8C", "D", "Double wins", 20, 1, Some(Feat::DoubleOrSplit)),
        ("stack=7S,9H,7D,TC,7C", "H", "Three sevens", 10, 1, Some(Feat::RareHand)),
        ("stack=7S,5H,7D,6C,7C,TD", "H", "Push", 0, 0, None),
        ("stack=2S,9H,3D,TC,4C,5C,7C", "HHH", "5-card 21", 10, 1, Some(Feat::RareHand)),
        ("stack=2S,9H,3D,TC,4C,5C,6C", "HHHS", "Win", 10, 1, None),
        ("stack=2S,9H,3D,TC,2C,3C,4C&charlie=5", "HHH", "Charlie", 10, 1, Some(Feat::RareHand)),
        ("stack=8S,7H,8D,TC,8C,TS,TD,TH", "PPSSS", "Clean sweep", 30, 1, Some(Feat::RareHand)),
        ("stack=TS,KH,TD,AC", "", "Dealer blackjack", -10, 0, None),
        ("stack=6S,TH,5D,TC,2D", "D", "Lose", -20, 0, None),
        ("stack=8S,7H,8D,TC,TS,TD", "PSS", "Split wins", 20, 1, Some(Feat::DoubleOrSplit)),
        ("stack=8S,7H,8D,TC,TS,2D", "PSS", "Broke even", 0, 0, None),
        ("stack=8S,9H,8C,TC,TS,TD&pairs=5", "PSS", "Win", 40, 1, None),
        ("stack=TS,AH,9D,KC", "Y", "Broke even", 0, 0, None),
        ("stack=TS,9H,6D,TC,KD", "H", "Bust", -10, 0, None),
        ("stack=TS,9S,9H,TD,8D,9C&seats=you,you&bets=10,25", "SS", "Lose", -15, 0, None),
    ] {
        let it = headline(&played(query, moves));
        let found = (english(&it.title), it.net, it.size, it.feat);
        assert_eq!(found, (title.into(), Chips::whole(net), size, feat), "{query}");
    }
}

#[test]
fn a_press_skips_the_paying_and_the_instant_pace_has_none() {
    let mut tab = played("stack=AS,9H,KD,7C", "");
    let arriving = |tab: &Tab<Casino>| tab.view().own_seat().arriving;
    assert!(headline(&tab).is_fresh && tab.model().table.stage() == Stage::BetweenRounds);
    assert_eq!(arriving(&tab), Chips::whole(25));
    tab.play(Action::Table(TableAction::Skip));
    assert!(!headline(&tab).is_fresh && arriving(&tab) == Chips::ZERO);

    let mut instant = Tab::practice(table("stack=AS,9H,KD,7C"));
    instant.play(Action::Deal);
    assert!(!headline(&instant).is_fresh);
}

#[test]
fn the_others_react_to_a_win_and_a_bust_but_not_to_a_loss() {
    let seats = "seats=you,computer,computer,computer";
    let tab = played(&format!("{seats}&stack=TS,TH,TD,9S,8C,9H,KH,4D,8S,TC,QD"), "S");
    let reactions = [1, 2, 3].map(|seat| tab.view().reaction(seat));
    assert_eq!(reactions, [Some(Reaction::Win), Some(Reaction::Bust), None]);
}

#[test]
fn after_the_first_ten_rounds_a_new_best_is_a_bankroll_above_every_earlier_one() {
    let records = [1, 2, 3, 4, 5].map(records_marked).concat();
    assert!(records.iter().any(|&it| it < 10) && records.iter().any(|&it| it >= 10), "{records:?}");
}

/// Checks the mark on each round of a session, and gives the rounds that set a record.
fn records_marked(seed: u64) -> Vec<u32> {
    let (disk, mut best, mut records) = (Shared::default(), Chips::whole(1000), Vec::new());
    for round in 0..30 {
        // A save of the first release holds no best, which then comes from the history.
        if let Some(data) = disk.data("blackjack").filter(|_| round % 7 == 0) {
            let mut save: serde_json::Value = serde_json::from_str(&data).unwrap();
            save["totals"].as_object_mut().unwrap().remove("best");
            disk.open().write("blackjack", &save.to_string());
        }
        let mut tab = Tab::<Casino>::open(&disk, seed);
        tab.play(change_bet(BetChange::Clear));
        tab.play(change_bet(BetChange::Add(5)));
        tab.play(Action::Deal);
        while let Some(play) =
            [Move::Decline, Move::Stand].into_iter().find(|&it| tab.view().can(it))
        {
            tab.play(plays(play));
        }
        let now = tab.model().own_chips();
        assert_eq!(headline(&tab).is_new_best, now > best && round >= 10, "round {round}");
        if now > best {
            records.push(round);
        }
        best = best.max(now);
    }
    records
}

#[test]
fn a_move_made_while_another_seat_is_open_only_returns_to_the_hand() {
    let mut tab = played("seats=you,friend&stack=TS,2H,6D,KS,3H,TD,TC", "");
    [Action::OpenSeat(1), plays(Move::Hit)].into_iter().for_each(|it| tab.play(it));
    assert_eq!((tab.view().open_seat, tab.model().table.moves()), (0, vec![]));
}
