//! A day of the calendar, the same in every time zone.

use std::fmt;

use baize::number::{is_invisible, plain};
use chrono::{Datelike, Months, NaiveDate};

use crate::prelude::*;
use crate::shared::message::excerpt;

/// It is written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(NaiveDate);

impl Date {
    pub fn at(now: Time) -> Self {
        Self(NaiveDate::from_epoch_days(now.day()).unwrap_or_default())
    }

    /// Only the year may come first, since 01/02 is another day in each country.
    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.chars().filter(|&it| !is_invisible(it)).map(plain).collect();
        let parts: Vec<&str> = text.trim().split(['-', '/', '.', '–', '‐']).collect();
        let [year, month, day] = match parts[..] {
            [all] if all.len() == 8 => [all.get(..4)?, all.get(4..6)?, all.get(6..)?],
            [year, month, day] if year.len() == 4 => [year, month, day],
            _ => return None,
        };
        NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            .filter(|date| date.year() >= 1970)
            .map(Self)
    }

    /// The parameter `date`.
    pub fn take(query: &mut Query) -> Result<Option<Self>, Message> {
        let read = |text: String| {
            Self::read(&text).ok_or_else(|| msg!("address-date", value = excerpt(&text)))
        };
        query.take("date").map(read).transpose()
    }

    /// Tomorrow has begun further east, so a link may name it.
    pub fn check_begun(self, today: Self) -> Result<(), Message> {
        if self > today.plus(1) {
            return Err(msg!("address-future", date = self.to_string()));
        }
        Ok(())
    }

    /// As in 20261225, which seeds the day's cards.
    pub fn number(self) -> u64 {
        self.0.year() as u64 * 10_000 + u64::from(self.0.month() * 100 + self.0.day())
    }

    /// Since the start of 1970.
    pub fn days(self) -> i32 {
        self.0.to_epoch_days()
    }

    pub fn plus(self, days: i32) -> Self {
        NaiveDate::from_epoch_days(self.days() + days).map_or(self, Self)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    pub fn day_of_month(self) -> u32 {
        self.0.day()
    }

    /// From 0 for Sunday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_sunday()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(-(self.0.day0() as i32))
    }

    pub fn first_of_next_month(self) -> Self {
        self.first_of_month().0.checked_add_months(Months::new(1)).map_or(self, Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("not a date")
    }
}
