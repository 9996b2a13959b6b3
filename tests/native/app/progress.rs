//! What the line between rounds tells of.

use baize_app::blackjack::casino::progress::Progress;
use baize_app::blackjack::casino::statistics::Totals;

/// After so many rounds and these runs of right moves, with a mistake between each and the next.
fn totals(rounds: u32, runs: &[u32]) -> Totals {
    let mut totals = Totals { rounds, ..Totals::default() };
    for &run in runs {
        totals.highlights.add_move(false);
        (0..run).for_each(|_| totals.highlights.add_move(true));
    }
    totals
}

#[test]
fn a_newcomer_is_told_nothing() {
    assert_eq!([0, 1, 2].map(|it| Progress::of(&totals(it, &[9]), || false)), [None; 3]);
}

#[test]
fn the_run_now_going_counts_toward_the_next_achievement() {
    let near = |runs| match Progress::of(&totals(30, runs), || false).unwrap() {
        Progress::Near(it) => Some((it.have, it.need)),
        Progress::Rounds(_) | Progress::Daily => None,
    };
    assert_eq!(near(&[20, 4]), None);
    assert_eq!(near(&[20, 6]), Some((6, 25)));
    assert_eq!(near(&[25]), Some((25, 100)));
    assert_eq!(near(&[25, 6]), None);
    assert_eq!(near(&[100, 60]), None);
}

#[test]
fn the_daily_comes_up_now_and_then_until_it_is_played() {
    let mentions = |is_done| {
        let lines = (1..=30).map(|rounds| Progress::of(&totals(rounds, &[]), || is_done));
        lines.filter(|&it| it == Some(Progress::Daily)).count()
    };
    assert_eq!([false, true].map(mentions), [3, 0]);
}
