//! Manual calling, alone and on a shared device.

use baize::cards::{Random, Seed};
use baize::dobon::{Ending, Level, Move, Rules};
use baize_app::dobon::jobs::ReplayMatch;
use baize_app::dobon::{Action, CALL_TIME, Dobon, SeatAction, Session, Terms};
use baize_app::shared::job::JobRequest;
use baize_app::shared::settings::{PACE, Pace};

use super::dobon::{plain_action, practice};
use super::tab::{Tab, run};

fn act(seat: u8, play: &str) -> Action {
    Action::Seat(seat, SeatAction::Play(play.parse().unwrap()))
}

/// You play the 3H and keep `kept`. The rival's only answer is the 9H.
fn duel(kept: &str) -> Tab<Dobon> {
    let mut tab =
        practice(&format!("players=2&cards=4&calling=manual&stack=3H,{kept},9H,KS,KC,KD,4H"));
    tab.send(act(0, "3H"));
    run_to_the_pause(&mut tab);
    tab
}

fn run_to_the_pause(tab: &mut Tab<Dobon>) {
    while !tab.model().scene().is_pausing_for_calls {
        let action = tab.next_action().unwrap();
        tab.send(action);
    }
}

fn pause(tab: &Tab<Dobon>) -> Vec<(&'static str, u32)> {
    tab.due().timers.iter().map(|timer| (timer.name, timer.delay_ms)).collect()
}

fn ending(tab: &Tab<Dobon>) -> Option<Ending> {
    tab.model().scene().result.map(|result| result.ending)
}

const NINE: &str = "AS,4C,4D";
const NOT_NINE: &str = "AS,4C,5H";

#[test]
fn the_pause_is_the_same_whether_or_not_you_could_call_and_at_any_pace() {
    for kept in [NINE, NOT_NINE] {
        let mut tab = duel(kept);
        assert_eq!(tab.model().scene().possible_callers, [0]);
        assert_eq!(tab.model().scene().moves, []);
        tab.settings = tab.settings.clone().with(PACE.to(Pace::Instant));
        assert_eq!(pause(&tab), [("calls", 2000)]);
        tab.settings = tab.settings.clone().with(CALL_TIME.to(10_000));
        assert_eq!(pause(&tab), [("calls", 10_000)]);
    }
}

#[test]
fn a_call_counts_in_the_pause_and_after_it_until_the_next_card() {
    for is_late in [false, true] {
        let mut tab = duel(NINE);
        if is_late {
            tab.settle(Action::SettleCalls);
            assert!(tab.model().scene().can(Move::Draw));
        }
        tab.settle(act(0, "call"));
        assert_eq!(ending(&tab), Some(Ending::Dobon { winner: 0, victim: 1 }));
        assert_eq!(tab.model().scene().result.unwrap().missed_calls, []);
    }
}

#[test]
fn a_false_call_draws_two_once() {
    let mut tab = duel(NOT_NINE);
    tab.settle(act(0, "call"));
    tab.settle(act(0, "call"));
    assert_eq!(tab.model().scene().hand(0).len(), 5);
    assert_eq!(tab.transcript.matches("False call! You draw 2.").count(), 1);
    tab.settle(Action::SetManualCalling(false));
    assert!(tab.transcript.contains("next round") && tab.model().scene().rules.manual_calling);
}

#[test]
fn a_missed_call_is_pointed_out_after_the_round() {
    let mut tab = duel(NINE);
    tab.settle(Action::SettleCalls);
    assert!(!tab.transcript.contains("Dobon"));
    while ending(&tab).is_none() {
        tab.settle(plain_action(tab.model()));
    }
    let missed = tab.model().scene().result.unwrap().missed_calls[0];
    assert_eq!((missed.player, missed.card.to_string(), missed.hand.sum()), (0, "9H".into(), 9));
}

#[test]
fn the_way_of_calling_can_change_in_the_middle_of_a_round() {
    let mut tab = duel(NINE);
    let hands = tab.model().scene().hands;
    tab.settle(Action::SetManualCalling(false));
    assert!(tab.model().scene().can(Move::Call) && tab.model().scene().hands == hands);
    tab.send(Action::SetManualCalling(true));
    assert!(tab.model().scene().is_pausing_for_calls);
}

#[test]
fn of_two_guests_who_call_the_nearest_wins_and_not_the_quickest() {
    let stack = "9H,5C,6C,7C,AS,AH,3D,4C,AC,AD,3S,4D,4H";
    let mut tab = practice(&format!("people=3&players=3&cards=4&calling=manual&stack={stack}"));
    tab.send(Action::Seat(0, SeatAction::ShowCards));
    tab.send(act(0, "9H"));
    run_to_the_pause(&mut tab);
    assert_eq!((tab.model().scene().possible_callers, tab.model().holder), (vec![1, 2], None));
    tab.send(act(2, "call"));
    assert_eq!(pause(&tab), [("calls", 2000)]);
    tab.settle(act(1, "call"));
    assert_eq!(ending(&tab), Some(Ending::Dobon { winner: 1, victim: 0 }));
}

#[test]
fn a_match_with_early_late_and_false_calls_replays_as_a_challenge() {
    for (seed, &level) in Level::ALL.iter().cycle().take(9).enumerate() {
        let rules = Rules { rounds: 2, manual_calling: true, together: true, ..Rules::default() };
        let terms = Terms { rules, level, seed: Seed::from(seed as u64) };
        let mut tab = Tab::practice(Dobon::new(Session::from_terms(terms)));
        let mut random = Random::new(terms.seed);
        while !tab.model().scene().is_match_over() {
            let may_call = !tab.model().scene().possible_callers.is_empty();
            let action = if may_call && random.below(12) == 0 {
                act(0, "call")
            } else {
                tab.next_action().unwrap_or_else(|| plain_action(tab.model()))
            };
            tab.send(action);
        }
        let session = &tab.model().session;
        let job = ReplayMatch(terms, session.choices().unwrap().to_vec());
        let replayed = run(&JobRequest::new(&job, |played| played)).unwrap();
        assert_eq!(Some(replayed.score), session.score());
    }
}
