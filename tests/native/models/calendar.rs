//! Which day a daily counts for, whatever the clock does.

use baize::cards::{Random, Seed};
use baize_app::dobon::Dobon;
use baize_app::dobon::area::DobonArea;
use baize_app::shared::clock::Time;
use baize_app::shared::social::attempts::{Action, Attempts};
use baize_app::shared::social::calendar::{Calendar, is_done};
use baize_app::shared::social::{ATTEMPTS_KEPT, AttemptLog, Date, DealId, Invitation, Progress};

use super::contests::{calendar, date, day, time};
use super::dobon::plain_action;
use super::tab::Tab;
use crate::common::addresses::read;
use crate::common::english::english;
use crate::common::storage::Shared;

type Daily = Tab<Attempts<Dobon>>;

fn begun(disk: &Shared, now: Time, invitation: &Invitation) -> Daily {
    let mut tab = Daily::invited(disk, now, invitation);
    tab.settle(Action::Play(plain_action(tab.game())));
    tab
}

fn play(disk: &Shared, now: Time, invitation: &Invitation) {
    Daily::invited(disk, now, invitation).finish(plain_action);
}

/// As Today shows it.
fn streak(disk: &Shared, now: Time) -> u32 {
    Calendar::at(&mut disk.open(), now).streak(now)
}

fn noon(today: &str) -> Time {
    time(today, 12, 0)
}

fn entries(disk: &Shared) -> Vec<String> {
    let done = calendar(disk).done.into_iter();
    done.map(|it| format!("{}{}", it.date, if it.late { " late" } else { "" })).collect()
}

#[test]
fn a_streak_counts_days_in_a_row_and_a_late_daily_mends_no_gap() {
    let disk = Shared::default();
    for today in ["2026-02-26", "2026-02-28", "2026-03-01"] {
        play(&disk, time(today, 20, 0), &Invitation::Today);
    }
    play(&disk, time("2026-03-01", 21, 0), &Invitation::Deal(day("2026-02-27")));
    assert_eq!(entries(&disk), ["2026-02-26", "2026-02-28", "2026-03-01", "2026-02-27 late"]);
    let streak = |today| streak(&disk, noon(today));
    assert_eq!(["2026-03-01", "2026-03-02", "2026-03-03"].map(streak), [2, 2, 0]);
}

#[test]
fn a_glance_at_the_save_tells_which_daily_is_done() {
    let disk = Shared::default();
    play(&disk, noon("2026-03-01"), &Invitation::Today);
    let asked = [("2026-03-01", "dobon"), ("2026-03-01", "blackjack"), ("2026-03-02", "dobon")];
    let done = asked.map(|(day, game)| is_done(&mut |key| disk.open().data(key), date(day), game));
    assert_eq!(done, [true, false, false]);
}

#[test]
fn a_daily_under_way_at_midnight_is_resumed_and_counts_for_its_day() {
    let disk = Shared::default();
    let before = begun(&disk, time("2026-12-31", 23, 58), &Invitation::Today);
    let mut after = Daily::invited(&disk, time("2027-01-01", 0, 5), &Invitation::Today);
    assert_eq!(after.game().session, before.game().session);
    after.finish(plain_action);
    play(&disk, time("2027-01-01", 0, 15), &Invitation::Today);
    assert_eq!(entries(&disk), ["2026-12-31", "2027-01-01"]);
}

#[test]
fn one_left_until_the_morning_or_begun_after_midnight_is_late() {
    let disk = Shared::default();
    begun(&disk, time("2026-05-01", 23, 0), &Invitation::Today);
    play(&disk, time("2026-05-02", 9, 0), &Invitation::Deal(day("2026-05-01")));
    play(&disk, time("2026-05-04", 0, 1), &Invitation::Deal(day("2026-05-03")));
    assert_eq!(entries(&disk), ["2026-05-01 late", "2026-05-03 late"]);
}

#[test]
fn flying_west_and_a_clock_set_back_lose_nothing_and_count_nothing_twice() {
    let (disk, instant) = (Shared::default(), time("2026-05-01", 16, 0));
    let [tokyo, honolulu] = [9 * 60, -10 * 60].map(|zone| Time { zone, ..instant });
    for now in [tokyo, honolulu, tokyo] {
        play(&disk, now, &Invitation::Today);
    }
    play(&disk, time("2020-01-01", 12, 0), &Invitation::Deal(day("2026-05-02")));
    assert_eq!(entries(&disk), ["2026-05-02", "2026-05-01"]);
    assert_eq!(["2020-01-01", "2026-05-01"].map(|it| streak(&disk, noon(it))), [0, 2]);
}

#[test]
fn a_streak_lasts_past_midnight_while_it_can_still_be_kept() {
    let disk = Shared::default();
    play(&disk, noon("2027-01-04"), &Invitation::Today);
    assert_eq!(streak(&disk, time("2027-01-06", 0, 5)), 0);
    begun(&disk, time("2027-01-05", 23, 55), &Invitation::Today);
    let times = [(0, 5), (2, 59), (3, 0)].map(|(hour, minute)| time("2027-01-06", hour, minute));
    assert_eq!(times.map(|now| streak(&disk, now)), [1, 1, 0]);
    play(&disk, times[1], &Invitation::Today);
    assert_eq!(streak(&disk, times[2]), 2);
}

#[test]
fn a_daily_finished_a_year_ahead_is_on_time_though_nobody_looks_until_the_next_day() {
    let disk = Shared::default();
    let mut tab = begun(&disk, noon("2026-05-01"), &Invitation::Today);
    tab.now = noon("2027-05-01");
    tab.finish(plain_action);
    assert_eq!(streak(&disk, noon("2026-05-02")), 1);
    streak(&disk, noon("2028-01-01"));
    assert_eq!(entries(&disk), ["2026-05-01"]);
}

#[test]
fn opening_other_cards_costs_no_attempt_that_was_played() {
    let (disk, now, today) = (Shared::default(), noon("2026-05-01"), date("2026-05-01"));
    let past = |back: usize| Invitation::Deal(DealId::Day(today.plus(-(back as i32))));
    (1..ATTEMPTS_KEPT).for_each(|back| drop(begun(&disk, now, &past(back))));
    play(&disk, now, &Invitation::Today);
    (100..150).for_each(|back| drop(Daily::invited(&disk, now, &past(back))));
    let tab = Daily::invited(&disk, now, &Invitation::Today);
    assert!(tab.game().session.game().is_over());
    let count = |wanted| tab.model().log.attempts.iter().filter(|it| it.progress == wanted).count();
    assert_eq!([Progress::Begun, Progress::Opened].map(count), [ATTEMPTS_KEPT - 1, ATTEMPTS_KEPT]);
}

#[test]
fn a_page_left_open_moves_on_only_from_an_untouched_daily_whose_day_is_over_or_has_not_come() {
    let (disk, first) = (Shared::default(), day("2026-05-01"));
    let times = [time("2026-05-02", 2, 59), time("2026-05-02", 3, 0), noon("2025-05-01")];
    let holds = |tab: Daily| times.map(|now| tab.model().log.stays_open(&first, now));
    let untouched = Daily::invited(&disk, noon("2026-05-01"), &Invitation::Today);
    assert_eq!(holds(untouched), [true, false, false]);
    assert_eq!(holds(begun(&disk, noon("2026-05-01"), &Invitation::Today)), [true; 3]);
}

#[test]
fn a_damaged_attempt_or_day_costs_only_itself() {
    let disk = Shared::default();
    for today in ["2026-05-01", "2026-05-02", "2026-05-03"] {
        play(&disk, noon(today), &Invitation::Today);
    }
    for text in disk.0.texts.borrow_mut().values_mut() {
        *text = text.replace("2026-05-01", "May Day");
    }
    assert_eq!(entries(&disk), ["2026-05-02", "2026-05-03"]);
    let tab = Daily::invited(&disk, noon("2026-05-03"), &Invitation::Today);
    assert_eq!(tab.model().log.attempts.len(), 2);
    assert_eq!(streak(&disk, noon("2026-05-03")), 2);
}

/// A week in which the clock goes wrong each day, the player carries on, and it is corrected.
/// What is expected comes from the true times alone.
fn live_a_week(seed: u64) {
    const HOUR: u32 = 60;
    const YEAR: u32 = 365 * 24 * HOUR;
    let (disk, mut random) = (Shared::default(), Random::new(Seed::from(seed)));
    let (first, mut run, mut expected) = (date("2026-05-01"), 0, Vec::new());
    for today in (0..7).map(|it| first.plus(it)) {
        let at = |hour| time(&today.to_string(), hour, 0);
        let dated = |date| Invitation::Deal(DealId::Day(date));
        let jump = match random.below(4) {
            0 => ((1 + random.below(60)) * HOUR) as i32,
            1 => -(((1 + random.below(20)) * HOUR) as i32),
            2 => ((1 + random.below(9)) * YEAR) as i32,
            _ => -(((1 + random.below(9)) * YEAR) as i32),
        };
        let wrong = Time { minutes: at(20).minutes.saturating_add_signed(jump), zone: 0 };
        let is_years = jump.unsigned_abs() >= YEAR;

        let plan = random.below(6);
        match plan {
            0 => {}
            // Under the wrong clock: finished, played whole, or only begun.
            1 | 2 => {
                begun(&disk, at(19), &Invitation::Today);
                play(&disk, wrong, &dated(today));
            }
            // By hours, this could not be told from a late daily and a clock that then went back.
            3 if jump > 0 && is_years => play(&disk, wrong, &dated(today)),
            4 if jump > 0 => drop(begun(&disk, wrong, &dated(today))),
            _ => drop(begun(&disk, at(19), &Invitation::Today)),
        }
        if is_years && random.below(2) == 0 {
            play(&disk, wrong, &Invitation::Today);
        } else if is_years {
            begun(&disk, wrong, &Invitation::Today);
        }
        streak(&disk, wrong);

        let tab = (plan > 0).then(|| Daily::invited(&disk, at(23), &Invitation::Today));
        let is_finished = tab.as_ref().is_some_and(|it| it.game().session.game().is_over());
        assert_eq!(streak(&disk, at(23)), run + u32::from(is_finished), "seed {seed}, {today}");
        if let Some(tab) = tab.filter(|_| !is_finished) {
            assert_eq!(streak(&disk, at(25)), run, "seed {seed}, the night of {today}");
            let mut resumed = Daily::invited(&disk, at(25), &Invitation::Today);
            assert_eq!(resumed.game().session, tab.game().session, "seed {seed}, {today}");
            resumed.finish(plain_action);
        }
        run = if plan > 0 { run + 1 } else { 0 };
        expected.extend((plan > 0).then(|| today.to_string()));
        if plan == 0 && random.below(2) == 0 {
            play(&disk, at(30), &dated(today));
            expected.push(format!("{today} late"));
            for back in [at(12), Time { minutes: at(30).minutes - YEAR, zone: 0 }] {
                streak(&disk, back);
            }
        }
        assert_eq!(streak(&disk, at(30)), run, "seed {seed}, the morning after {today}");
    }
    streak(&disk, noon("2040-01-01"));
    assert_eq!(of_may(&disk), expected, "seed {seed}");
}

fn of_may(disk: &Shared) -> Vec<String> {
    entries(disk).into_iter().filter(|it| it.starts_with("2026-05")).collect()
}

#[test]
fn a_wrong_clock_leaves_no_mark_once_it_is_corrected() {
    (0..40).for_each(live_a_week);
}

#[test]
fn tomorrow_opens_and_a_later_or_impossible_date_gets_a_message() {
    let resolve =
        |it| AttemptLog::default().resolve(&Invitation::Deal(day(it)), time("2026-12-31", 8, 0));
    assert_eq!(resolve("2027-01-01"), Ok(day("2027-01-01")));
    assert!(english(&resolve("2027-01-02").unwrap_err()).contains("haven’t been dealt yet"));
    for text in ["2026-02-29", "2026-13-01", "25-12-2026", "12/25/26", "tomorrow", "", "0001-01-01"]
    {
        let fault = read::<DobonArea>(&format!("#/dobon/daily?date={text}")).unwrap_err();
        assert!(english(&fault).contains("is not a date"), "{text}");
    }
    for text in ["2026-3-1", "2026/03/01", "20260301", " ２０２６－０３－０１", "2026.03.01"]
    {
        assert_eq!(Date::read(text).map(|it| it.to_string()).as_deref(), Some("2026-03-01"));
    }
}
