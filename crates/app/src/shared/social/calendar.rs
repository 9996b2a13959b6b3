//! The dailies that have been finished, each once, and when a daily is on time.

use serde_json::value::RawValue;

use super::{Date, GameInfo, Summary};
use crate::prelude::*;
use crate::shared::save::record;

pub const KEY: SaveKey = SaveKey::named("calendar").with_steps(&[Step::AddedFields]);
pub const FORMAT: Format = Format::plain::<Calendar>(KEY);

/// How long after midnight a daily that was opened on its day may still be finished on time.
pub const GRACE_HOURS: u32 = 3;
/// Only yesterday's opening matters, but a wrong clock adds others.
const OPENINGS_KEPT: usize = 10;

/// Yesterday during the hours of grace, and then today.
pub(super) fn oldest_open_day(now: Time) -> Date {
    Date::at(Time { minutes: now.minutes.saturating_sub(GRACE_HOURS * 60), ..now })
}

/// Whether a daily's day has come, and is not over.
pub(super) fn can_be_on_time(date: Date, now: Time) -> bool {
    (oldest_open_day(now)..=Date::at(now)).contains(&date)
}

/// Whether a daily that was first opened on the day `opened` would be late if it ended now.
pub(super) fn is_late(date: Date, opened: Date, now: Time) -> bool {
    date < opened || date < oldest_open_day(now)
}

/// Whether this game's daily was finished on its day. It searches the save as text, so that a page
/// can ask without carrying the code that reads a [`Calendar`].
pub fn is_done(saves: &mut Saves, date: Date, game: &str) -> bool {
    saves(KEY).is_some_and(|data| data.contains(&format!(r#""date":"{date}","game":"{game}""#)))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyResult {
    pub date: Date,
    game: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// In the game's own terms. None while the worker has yet to grade it.
    score: Option<Box<RawValue>>,
    /// The clock's date when a late one ended, in case that clock proves wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ended: Option<Date>,
    /// The clock has shown a late one's own date since it was opened.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    seen: bool,
}

impl DailyResult {
    pub fn summary(&self, info: &GameInfo) -> Option<Summary> {
        (info.summarize)(self.score.as_ref()?.get())
    }

    /// Takes back a late mark that came from a clock that was ahead, and tells whether anything
    /// changed. One look at an earlier date is not proof, since that may be the wrong clock: the
    /// day must have been lived through.
    fn correct(&mut self, today: Date, opened: &[Date]) -> bool {
        let Some(ended) = self.ended else { return false };
        let before = (self.late, self.seen);
        self.seen |= today == self.date;
        let was_ahead = if today == self.date {
            opened.contains(&today)
        } else {
            // A flight west turns the date back by one.
            self.seen && self.date < today && today.plus(1) < ended
        };
        if was_ahead {
            self.late = false;
            self.ended = None;
            self.seen = false;
        }
        before != (self.late, self.seen)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Calendar {
    pub done: Vec<DailyResult>,
    /// The latest dates that had a daily opened in time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opened: Vec<Date>,
}

impl Calendar {
    /// As it stands now, which may correct what a wrong clock has left in it.
    pub fn at(storage: &mut Storage, now: Time) -> Self {
        let today = Date::at(now);
        let mut calendar: Self = record::read_or_default(&mut |key| storage.data(key), KEY);
        if calendar.correct(today) {
            record::update(storage, KEY, |stored: &mut Self| stored.correct(today));
        }
        // Nothing is late before its day is over.
        for daily in &mut calendar.done {
            daily.late &= daily.date < today;
        }
        calendar
    }

    /// Tells whether anything changed.
    fn correct(&mut self, today: Date) -> bool {
        let mut has_changed = false;
        for daily in &mut self.done {
            has_changed |= daily.correct(today, &self.opened);
        }
        has_changed
    }

    /// The earliest date for which this player can still finish a daily on time.
    pub fn earliest_open(&self, now: Time) -> Date {
        let oldest = oldest_open_day(now);
        if self.opened.contains(&oldest) { oldest } else { Date::at(now) }
    }

    pub fn find(&self, date: Date, game: &str) -> Option<&DailyResult> {
        self.done.iter().find(|daily| daily.date == date && daily.game == game)
    }

    /// The days in a row with a daily that was not late. No day breaks it until it is over. Only a
    /// wrong clock deals the days after tomorrow, so they do not count yet.
    pub fn streak(&self, now: Time) -> u32 {
        let tomorrow = Date::at(now).plus(1);
        let on_time = self.done.iter().filter(|daily| !daily.late && daily.date <= tomorrow);
        let mut days: Vec<i32> = on_time.map(|daily| daily.date.days()).collect();
        days.sort_unstable();
        days.dedup();
        let runs = days.chunk_by(|one, next| one + 1 == *next);
        let alive = runs.filter(|run| run[run.len() - 1] >= self.earliest_open(now).days() - 1);
        alive.map(|run| run.len() as u32).max().unwrap_or(0)
    }
}

/// A daily was opened in time, so its day can still be kept after midnight.
pub(super) struct DailyOpened(pub Date);

impl Report for DailyOpened {
    fn record(&self, storage: &mut Storage, _: Time) {
        record::update(storage, KEY, |Calendar { opened, .. }| {
            if !opened.contains(&self.0) {
                opened.insert(0, self.0);
                opened.truncate(OPENINGS_KEPT);
            }
            true
        });
    }
}

/// The first such report stands. A later one only brings a score that was missing.
pub(super) struct DailyFinished {
    pub date: Date,
    pub game: &'static str,
    pub opened: Date,
    pub score: Option<Box<RawValue>>,
}

impl Report for DailyFinished {
    fn record(&self, storage: &mut Storage, now: Time) {
        let Self { date, game, opened, .. } = *self;
        record::update(storage, KEY, |Calendar { done, .. }| {
            let score = self.score.clone();
            let late = is_late(date, opened, now);
            match done.iter_mut().find(|daily| daily.date == date && daily.game == game) {
                Some(first) => first.score = first.score.take().or(score),
                None => done.push(DailyResult {
                    date,
                    game: game.into(),
                    late,
                    score,
                    ended: late.then(|| Date::at(now)),
                    seen: late && opened <= date,
                }),
            }
            true
        });
    }
}
