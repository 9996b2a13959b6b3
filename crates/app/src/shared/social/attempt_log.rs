//! A game's latest attempts at dailies and challenges, as they are saved. It needs no engine.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::calendar::lingering_day;
use super::challenge::{Challenge, DealId};
use super::date::Date;
use super::invitation::Invitation;
use super::summary::GameInfo;
use crate::shared::area::Saves;
use crate::shared::clock::Time;
use crate::shared::message::Message;
use crate::shared::save::salvage;

/// At each stage of [`Progress`]. The results of all the earlier ones are in the archive.
pub const ATTEMPTS_KEPT: usize = 20;
/// For each attempt. An earlier one still opens from its link.
pub(super) const CHALLENGES_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Opened,
    Begun,
    Finished,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub occasion: DealId,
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
    /// The latest first.
    pub fn challenges(&self, profile: &GameInfo) -> impl Iterator<Item = Challenge> {
        self.challenges.iter().rev().filter_map(|code| Challenge::read(profile.game, code).ok())
    }

    pub fn knows(&self, challenge: &Challenge, profile: &GameInfo) -> bool {
        self.challenges.contains(&challenge.code(profile.game))
    }

    /// Whether a daily that ended now would be late.
    pub fn is_late(&self, now: Time) -> bool {
        self.occasion.date().is_some_and(|date| date < self.opened.max(lingering_day(now)))
    }

    /// A daily that can still be on time was not opened on a later day, unless by a wrong clock.
    pub(super) fn is_misdated(&self, now: Time) -> bool {
        let (today, lingering) = (Date::at(now), lingering_day(now));
        let is_open = self.occasion.date().is_some_and(|it| (lingering..=today).contains(&it));
        is_open && self.opened > today && self.progress != Progress::Finished
    }
}

/// The latest played comes first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct AttemptLog {
    pub attempts: Vec<Attempt>,
}

impl AttemptLog {
    pub fn read(profile: &GameInfo, saves: &mut Saves) -> Self {
        salvage::read(saves(profile.attempts))
    }

    pub fn find(&self, occasion: &DealId) -> Option<&Attempt> {
        self.attempts.iter().find(|it| it.occasion == *occasion)
    }

    /// Just after midnight, an address without a date still means the daily under way.
    pub fn resolve(&self, invitation: &Invitation, now: Time) -> Result<DealId, Message> {
        let (today, lingering) = (Date::at(now), DealId::Day(lingering_day(now)));
        let occasion = match invitation {
            Invitation::To(occasion) | Invitation::From(Challenge { occasion, .. }) => occasion,
            Invitation::Today => match self.find(&lingering) {
                Some(attempt) if attempt.progress == Progress::Begun => &lingering,
                _ => &DealId::Day(today),
            },
        };
        let unplayed = occasion.date().filter(|_| !self.is_played(occasion));
        unplayed.map_or(Ok(()), |date| date.check_begun(today)).map(|()| occasion.clone())
    }

    /// Whether a page that is left open stays at an occasion. A daily that nobody has touched gives
    /// way once its day is over, or if its day has not come.
    pub fn holds(&self, occasion: &DealId, now: Time) -> bool {
        let is_open = |date| (lingering_day(now)..=Date::at(now)).contains(&date);
        self.is_played(occasion) || occasion.date().is_none_or(is_open)
    }

    fn is_played(&self, occasion: &DealId) -> bool {
        self.find(occasion).is_some_and(|it| it.progress != Progress::Opened)
    }

    /// Gives the attempt that made room: the oldest at the same stage, so that looking at other
    /// cards costs no game that was played.
    pub(super) fn put_first(&mut self, attempt: Attempt) -> Option<Attempt> {
        let progress = attempt.progress;
        self.attempts.retain(|it| it.occasion != attempt.occasion);
        self.attempts.insert(0, attempt);
        let mut alike = self.attempts.iter().enumerate().filter(|it| it.1.progress == progress);
        let (spare, _) = alike.nth(ATTEMPTS_KEPT)?;
        Some(self.attempts.remove(spare))
    }
}
