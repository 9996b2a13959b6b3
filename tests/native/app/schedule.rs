//! When cells are due, whatever the clock has done.

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Chart, Move, Rules};
use baize_app::blackjack::mastery::{Evidence, Mastery, Tally};
use baize_app::shared::clock::Time;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::seeded;

const DAY: i32 = 20_000;

thread_local! {
    static CHART: Chart = Chart::new(&Rules::default());
}

/// Plays 11 against this card, which the chart doubles, and takes the record through storage.
fn play(mastery: &mut Mastery, up: u8, is_right: bool, day: i32) {
    let hand = Situation::dealt(&Rules::default(), [6, 5], up);
    let play = if is_right { Move::Double } else { Move::Stand };
    let evidence = CHART.with(|chart| Evidence::of(chart, &hand, play)).unwrap();
    mastery.note(evidence, Tally::default(), day);
    *mastery = stored(&serde_json::to_string(mastery).unwrap());
}

fn stored(data: &str) -> Mastery {
    serde_json::from_str(data).unwrap()
}

/// One cell's record. A day is negative for a miss.
fn record(days: impl IntoIterator<Item = i32>) -> Mastery {
    let mut mastery = Mastery::default();
    days.into_iter().for_each(|day| play(&mut mastery, 6, day > 0, day.abs()));
    mastery
}

/// How many days after `today` something is first due.
fn wait(mastery: &Mastery, today: i32) -> i32 {
    (0..9000).find(|it| !mastery.due(today + it).is_empty()).unwrap()
}

/// FSRS-5's published weights give a first stability of 0.4 days to a miss and 15.5 to an easy card.
#[test]
fn a_miss_comes_back_the_next_day_and_then_at_growing_gaps() {
    assert_eq!([-100, 100].map(|it| wait(&record([it]), 100)), [1, 15]);
    let mut days = vec![-100, 101];
    for _ in 0..4 {
        let last = days[days.len() - 1];
        days.push(last + wait(&record(days.clone()), last));
    }
    let gaps: Vec<i32> = days.windows(2).map(|it| it[1] - it[0].abs()).collect();
    assert!(gaps.is_sorted_by(|a, b| a < b), "{gaps:?}");
    assert_eq!(record([-1, i32::MAX, 0, 5]).due(i32::MAX).len(), 1);
}

#[test]
fn a_cell_is_due_as_its_whole_history_gives() {
    let history = |last| (-4..=-1).rev().chain(5..=last);
    assert_eq!(wait(&record(history(12)), 12), 7);

    // Far more days than the record lists, against the scheduler's own account of a card.
    let (scheduler, mut card) = (rs_fsrs::Parameters::default(), None);
    for day in history(100) {
        use rs_fsrs::Rating::{Again, Good};
        let first = (scheduler.init_stability(Again), scheduler.init_difficulty(Again));
        card = Some(card.map_or(first, |(stability, difficulty)| {
            let recall = rs_fsrs::Parameters::forgetting_curve(1.0, stability);
            let (rating, stability) = if day > 0 {
                (Good, scheduler.next_recall_stability(difficulty, stability, recall, Good))
            } else {
                (Again, scheduler.next_forget_stability(difficulty, stability, recall))
            };
            (stability, scheduler.next_difficulty(difficulty, rating))
        }));
    }
    let mastery = record(history(100));
    assert_eq!(f64::from(wait(&mastery, 100)), card.unwrap().0.round());
    assert!(mastery.cells[0].days.len() < 40);
}

#[test]
fn a_record_of_format_1_keeps_its_schedule_and_is_mended() {
    let old = |moves: &str, days: &str| {
        let trace =
            format!(r#""cell":75,"answer":"D","moves":"{moves}","later":"","days":[{days}]"#);
        stored(&format!(r#"{{"cells":[{{{trace}}}],"drills_counted":true}}"#))
    };
    assert_eq!(wait(&old("+", "100"), 100), 15);
    // It kept eight days, but its moves tell of the misses before them.
    assert_eq!(wait(&old("SSSS++++++++", "5,6,7,8,9,10,11,12"), 12), 7);
    let mut ahead = old("S", "-465");
    play(&mut ahead, 6, false, 100);
    assert_eq!(wait(&ahead, 100), 1);
}

#[test]
fn a_miss_under_a_wrong_clock_is_due_within_a_day_of_its_correction() {
    for jump in [1, 3, 365, 3650] {
        assert_eq!(wait(&record([-(DAY + jump), -DAY]), DAY), 1, "{jump}");
        assert_eq!(record([-(DAY + jump)]).due(DAY).len(), 1, "{jump}");
    }
}

#[test]
fn a_year_away_does_not_make_the_wrong_date_right() {
    let [wrong, right] = [DAY + 365, DAY + 1].map(|it| record([DAY - 5, it, -(DAY + 1)]));
    assert_eq!([wrong.due(DAY + 366).len(), right.due(DAY + 366).len()], [1, 1]);
}

/// Moves, each an up card and whether it was right.
fn moves() -> impl Strategy<Value = Vec<(u8, bool)>> {
    vec((2..=6_u8, prop::bool::weighted(0.8)), 1..5)
}

/// Days of play, each so many days after the last.
fn days(most: usize) -> impl Strategy<Value = Vec<(i32, Vec<(u8, bool)>)>> {
    vec((1..4, moves()), 1..=most)
}

fn schedule(mastery: &Mastery, today: i32) -> Vec<Vec<u16>> {
    let due = |day| mastery.due(day).iter().map(|it| it.cell).collect();
    (0..40).map(|it| due(today + it * it / 4 + it)).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The other player's clock is never wrong, and they make the same moves on the day that it is
    /// put right.
    #[test]
    fn a_clock_that_is_years_out_leaves_no_mark(
        first in days(40),
        jumps in vec((prop_oneof![-30..=-2, 2..=30], days(8), days(35)), 1..4),
    ) {
        let (mut jumped, mut steady, mut today) = (Mastery::default(), Mastery::default(), DAY);
        for (years, wrong, after) in [(0, Vec::new(), first)].into_iter().chain(jumps) {
            let mut held = Vec::new();
            for (gap, moves) in wrong {
                today += gap;
                moves.iter().for_each(|it| play(&mut jumped, it.0, it.1, today + 365 * years));
                held.extend(moves);
            }
            for (gap, moves) in after {
                today += gap;
                moves.iter().for_each(|it| play(&mut jumped, it.0, it.1, today));
                held.drain(..).chain(moves).for_each(|it| play(&mut steady, it.0, it.1, today));
            }
            prop_assert_eq!(schedule(&jumped, today), schedule(&steady, today));
        }
    }

    /// A date that is one day out cannot be told from a journey, so the earlier of the two counts.
    #[test]
    fn nor_does_one_that_is_hours_out(
        before in days(40),
        hour in 0..24_i32,
        hours in -23..=23_i32,
        wrong in moves(),
        corrected in moves(),
    ) {
        let (mut jumped, mut today) = (Mastery::default(), DAY);
        for (gap, moves) in before {
            moves.iter().for_each(|it| play(&mut jumped, it.0, it.1, today));
            today += gap;
        }
        let mut steady = jumped.clone();
        let shown = Time { minutes: 60 * (24 * today + hour + hours) as u32, zone: 0 }.day();
        for (mastery, day) in [(&mut jumped, shown), (&mut steady, shown.min(today))] {
            wrong.iter().for_each(|it| play(mastery, it.0, it.1, day));
            corrected.iter().for_each(|it| play(mastery, it.0, it.1, today));
        }
        prop_assert_eq!(schedule(&jumped, today), schedule(&steady, today));
    }
}
