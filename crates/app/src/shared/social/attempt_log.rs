//! A game's latest attempts at dailies and challenges, as they are saved. It needs no engine.

use serde_json::value::RawValue;

use super::calendar::{can_be_on_time, is_late, oldest_open_day};
use super::{Challenge, Date, DealId, GameInfo, Invitation};
use crate::prelude::*;
use crate::shared::save::record;

/// At each stage of [`Progress`]. The results of all the earlier ones are in the result log.
pub const ATTEMPTS_KEPT: usize = 20;
/// For each attempt. An earlier one still opens from its link.
const CHALLENGES_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Opened,
    Begun,
    Finished,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    #[serde(rename = "occasion")]
    pub deal: DealId,
    /// The player's date when it was first opened.
    pub opened: Date,
    pub progress: Progress,
    /// The codes of the challenges that were opened for it, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) challenges: Vec<String>,
    /// The game's own save.
    pub(super) game: Box<RawValue>,
}

impl Attempt {
    pub(super) fn new(deal: DealId, now: Time, progress: Progress, game: Box<RawValue>) -> Self {
        Self { deal, opened: Date::at(now), progress, challenges: Vec::new(), game }
    }

    /// The latest first.
    pub fn challenges(&self, info: &GameInfo) -> impl Iterator<Item = Challenge> {
        self.challenges.iter().rev().filter_map(|code| Challenge::read(info.game, code).ok())
    }

    pub(super) fn knows(&self, challenge: &Challenge, info: &GameInfo) -> bool {
        self.challenges.contains(&challenge.code(info.game))
    }

    pub(super) fn note_challenge(&mut self, challenge: &Challenge, info: &GameInfo) {
        self.challenges.push(challenge.code(info.game));
        self.challenges.drain(..self.challenges.len().saturating_sub(CHALLENGES_KEPT));
    }

    /// Whether it is an unfinished daily that can no longer be on time.
    pub fn is_overdue(&self, now: Time) -> bool {
        self.progress != Progress::Finished
            && self.deal.date().is_some_and(|date| is_late(date, self.opened, now))
    }

    /// A daily that can still be on time was not opened on a later day, unless by a wrong clock.
    pub(super) fn is_misdated(&self, now: Time) -> bool {
        self.deal.date().is_some_and(|date| can_be_on_time(date, now))
            && self.opened > Date::at(now)
            && self.progress != Progress::Finished
    }

    pub(super) fn correct_date(&mut self, now: Time) {
        if let DealId::Day(date) = self.deal
            && self.is_misdated(now)
        {
            self.opened = date;
        }
    }
}

/// The latest played comes first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AttemptLog {
    pub attempts: Vec<Attempt>,
}

impl AttemptLog {
    pub fn read(info: &GameInfo, saves: &mut Saves) -> Self {
        record::read_or_default(saves, info.attempts)
    }

    pub fn find(&self, deal: &DealId) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.deal == *deal)
    }

    pub(super) fn find_mut(&mut self, deal: &DealId) -> Option<&mut Attempt> {
        self.attempts.iter_mut().find(|attempt| attempt.deal == *deal)
    }

    /// Just after midnight, an address without a date still means the daily under way.
    pub fn resolve(&self, invitation: &Invitation, now: Time) -> Result<DealId, Message> {
        let today = Date::at(now);
        let deal = match invitation {
            Invitation::Deal(deal) | Invitation::Challenge(Challenge { deal, .. }) => deal.clone(),
            Invitation::Today => match self.find(&DealId::Day(oldest_open_day(now))) {
                Some(attempt) if attempt.progress == Progress::Begun => attempt.deal.clone(),
                _ => DealId::Day(today),
            },
        };
        if let DealId::Day(date) = deal
            && !self.is_played(&deal)
        {
            date.check_begun(today)?;
        }
        Ok(deal)
    }

    /// Whether a page that is left open stays at these cards. A daily that nobody has touched gives
    /// way once its day is over, or if its day has not come.
    pub fn stays_open(&self, deal: &DealId, now: Time) -> bool {
        self.is_played(deal) || deal.date().is_none_or(|date| can_be_on_time(date, now))
    }

    /// Whether a date's daily is worth going back to: it is begun, or its day is past and it can
    /// still be on time.
    pub fn is_left_unfinished(&self, date: Date, now: Time) -> bool {
        self.find(&DealId::Day(date)).is_some_and(|attempt| match attempt.progress {
            Progress::Opened => date < Date::at(now) && !attempt.is_overdue(now),
            Progress::Begun => true,
            Progress::Finished => false,
        })
    }

    fn is_played(&self, deal: &DealId) -> bool {
        self.find(deal).is_some_and(|attempt| attempt.progress != Progress::Opened)
    }

    /// Gives the attempt that made room: the oldest at the same stage, so that looking at other
    /// cards costs no game that was played.
    pub(super) fn put_first(&mut self, attempt: Attempt) -> Option<Attempt> {
        let progress = attempt.progress;
        self.attempts.retain(|other| other.deal != attempt.deal);
        self.attempts.insert(0, attempt);
        let mut alike = (0..self.attempts.len()).filter(|&i| self.attempts[i].progress == progress);
        let spare = alike.nth(ATTEMPTS_KEPT)?;
        Some(self.attempts.remove(spare))
    }
}
