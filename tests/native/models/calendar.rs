//! Which day a daily counts for, whatever the clock does.

use baize::app::clock::Time;
use baize::app::dobon::area::DobonArea;
use baize::app::dobon::model::Dobon;
use baize::app::social::attempts::{ATTEMPTS_KEPT, Action, Attempts, Ledger};
use baize::app::social::date::Date;
use baize::app::social::invitation::Invitation;

use super::contests::{calendar, date, day, time};
use super::dobon::{last_card, plain_action};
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
    play(&disk, time("2026-03-01", 21, 0), &Invitation::To(day("2026-02-27")));
    assert_eq!(entries(&disk), ["2026-02-26", "2026-02-28", "2026-03-01", "2026-02-27 late"]);
    let streak = |today| calendar(&disk).streak(date(today));
    assert_eq!(["2026-03-01", "2026-03-02", "2026-03-03"].map(streak), [2, 2, 0]);
}

#[test]
fn a_daily_under_way_at_midnight_is_resumed_and_counts_for_its_day() {
    let disk = Shared::default();
    let before = begun(&disk, time("2026-12-31", 23, 58), &Invitation::Today);
    let mut after = Daily::invited(&disk, time("2027-01-01", 0, 5), &Invitation::Today);
    assert_eq!(after.game().sitting, before.game().sitting);
    after.finish(plain_action);
    play(&disk, time("2027-01-01", 0, 15), &Invitation::Today);
    assert_eq!(entries(&disk), ["2026-12-31", "2027-01-01"]);
}

#[test]
fn one_left_until_the_morning_or_begun_after_midnight_is_late() {
    let disk = Shared::default();
    begun(&disk, time("2026-05-01", 23, 0), &Invitation::Today);
    play(&disk, time("2026-05-02", 9, 0), &Invitation::To(day("2026-05-01")));
    play(&disk, time("2026-05-04", 0, 1), &Invitation::To(day("2026-05-03")));
    assert_eq!(entries(&disk), ["2026-05-01 late", "2026-05-03 late"]);
}

#[test]
fn flying_west_and_a_clock_set_back_lose_nothing_and_count_nothing_twice() {
    let (disk, instant) = (Shared::default(), time("2026-05-01", 16, 0));
    let [tokyo, honolulu] = [9 * 60, -10 * 60].map(|zone| Time { zone, ..instant });
    for now in [tokyo, honolulu, tokyo] {
        play(&disk, now, &Invitation::Today);
    }
    play(&disk, time("2020-01-01", 12, 0), &Invitation::To(day("2026-05-02")));
    assert_eq!(entries(&disk), ["2026-05-02", "2026-05-01"]);
    assert_eq!(["2026-05-01", "2020-01-01"].map(|it| calendar(&disk).streak(date(it))), [2, 2]);
}

#[test]
fn the_first_attempt_counts_even_once_its_moves_are_forgotten() {
    let (disk, now, first) = (Shared::default(), time("2026-05-01", 12, 0), date("2026-05-01"));
    let score = || calendar(&disk).find(first, "dobon").unwrap().score.clone().unwrap().to_string();
    play(&disk, now, &Invitation::Today);
    let before = score();
    for back in 1..=ATTEMPTS_KEPT as i32 {
        begun(&disk, now, &Invitation::To(day(&first.plus(-back).to_string())));
    }
    let mut again = Daily::invited(&disk, now, &Invitation::Today);
    assert!(!again.game().sitting.game().is_over());
    again.finish(last_card);
    assert_eq!((score(), entries(&disk).len()), (before, 1));
}

#[test]
fn tomorrow_opens_and_a_later_or_impossible_date_gets_a_message() {
    let resolve =
        |it| Ledger::default().resolve(&Invitation::To(day(it)), time("2026-12-31", 8, 0));
    assert_eq!(resolve("2027-01-01"), Ok(day("2027-01-01")));
    assert!(english(&resolve("2027-01-02").unwrap_err()).contains("not dealt yet"));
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
