//! The dailies that have been finished, each once.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::date::Date;
use super::summary::{GameInfo, Summary};
use crate::shared::clock::Time;
use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Format, SaveKey, salvage, slot};

pub const KEY: SaveKey = SaveKey::new("calendar", 2);
pub const FORMAT: Format = Format::plain::<Calendar>(KEY);

/// How long after midnight a daily that was begun on its day may still be finished on it.
const GRACE_MINUTES: u32 = 180;
/// Only yesterday's opening matters, but a wrong clock adds others.
const OPENINGS_KEPT: usize = 10;

/// The day that a game under way still belongs to.
pub fn lingering_day(now: Time) -> Date {
    Date::at(Time { minutes: now.minutes.saturating_sub(GRACE_MINUTES), ..now })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Done {
    pub date: Date,
    pub game: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// In the game's own terms. None while the worker has yet to grade it.
    pub score: Option<Box<RawValue>>,
    /// The clock's date when a late one ended, in case that clock proves wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended: Option<Date>,
    /// The clock has shown a late one's own date since it was opened.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seen: bool,
}

impl Done {
    pub fn summary(&self, profile: &GameInfo) -> Option<Summary> {
        (profile.summarise)(self.score.as_ref()?.get())
    }

    /// Takes back a late mark that came from a clock that was ahead. One look at an earlier date
    /// is not proof, since that may be the wrong clock: the day must have been lived through.
    fn review(&mut self, today: Date, opened: &[Date]) {
        let Some(ended) = self.ended else { return };
        self.seen |= today == self.date;
        let was_ahead = match today == self.date {
            true => opened.contains(&today),
            // A flight west turns the date back by one.
            false => self.seen && self.date < today && today.plus(1) < ended,
        };
        if was_ahead {
            (self.late, self.ended, self.seen) = (false, None, false);
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Calendar {
    pub done: Vec<Done>,
    /// The latest dates that had a daily opened in time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    opened: Vec<Date>,
}

impl Calendar {
    /// As it stands now, which may correct what a wrong clock has left in it.
    pub fn at(storage: &mut Storage, now: Time) -> Self {
        let today = Date::at(now);
        let mut calendar: Self = salvage::read(slot::read(storage, KEY));
        if calendar.review(today) {
            slot::update(storage, KEY, |stored: &mut Self| stored.review(today));
        }
        // Nothing is late before its day is over.
        calendar.done.iter_mut().for_each(|it| it.late &= it.date < today);
        calendar
    }

    /// Tells whether anything changed.
    fn review(&mut self, today: Date) -> bool {
        self.done.iter_mut().fold(false, |changed, done| {
            let before = (done.late, done.seen);
            done.review(today, &self.opened);
            changed || before != (done.late, done.seen)
        })
    }

    /// Notes that a daily was opened in time, so that its day can be kept after midnight.
    pub fn open(storage: &mut Storage, date: Date) {
        slot::update(storage, KEY, |Self { opened, .. }| {
            if !opened.contains(&date) {
                opened.insert(0, date);
                opened.truncate(OPENINGS_KEPT);
            }
            true
        });
    }

    /// The earliest date for which a daily can still be finished on time.
    pub fn earliest_open(&self, now: Time) -> Date {
        Some(lingering_day(now)).filter(|it| self.opened.contains(it)).unwrap_or(Date::at(now))
    }

    pub fn find(&self, date: Date, game: &str) -> Option<&Done> {
        self.done.iter().find(|it| it.date == date && it.game == game)
    }

    /// Whatever is there already stands, but for a score that was missing.
    pub fn enter(storage: &mut Storage, done: Done) {
        slot::update(storage, KEY, |calendar: &mut Self| {
            match calendar.done.iter_mut().find(|it| it.date == done.date && it.game == done.game) {
                Some(first) => first.score = first.score.take().or(done.score),
                None => calendar.done.push(done),
            }
            true
        });
    }

    /// The days in a row with a daily that was not late. No day breaks it until it is over. Only a
    /// wrong clock deals the days after tomorrow, so they do not count yet.
    pub fn streak(&self, now: Time) -> u32 {
        let kept = self.done.iter().filter(|it| !it.late && it.date <= Date::at(now).plus(1));
        let mut days: Vec<i32> = kept.map(|it| it.date.days()).collect();
        days.sort_unstable();
        days.dedup();
        let runs = days.chunk_by(|one, next| one + 1 == *next);
        let alive = runs.filter(|run| run[run.len() - 1] >= self.earliest_open(now).days() - 1);
        alive.map(|run| run.len() as u32).max().unwrap_or(0)
    }
}
