//! A game's dailies and challenges, kept apart from its ordinary table. Each is attempted once.

use std::rc::Rc;

use baize::cards::Seed;
use serde_json::value::RawValue;

use super::attempt_log::{Attempt, AttemptLog, CHALLENGES_KEPT, Progress};
use super::calendar::{Calendar, Done};
use super::challenge::{Challenge, DealId, Performance};
use super::contest::{Coming, Contest};
use super::date::Date;
use super::results::{Archive, Pairing, Results};
use crate::shared::clock::Time;
use crate::shared::cue::Cue;
use crate::shared::message::Message;
use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Opened, SaveError, SaveKey, salvage, to_json};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

/// The attempt that is on the table.
#[derive(Clone)]
pub struct Current<G> {
    pub occasion: DealId,
    pub game: Rc<G>,
    /// The player has gone on from its last cards to its result.
    pub is_concluded: bool,
    /// None until it is opened, which reads them.
    pub results: Option<Results>,
}

/// What an action has left for the results and the calendar.
#[derive(Clone)]
enum Unfiled {
    Opened(Option<Challenge>),
    Finished,
    Sent(Performance, u32),
    Dropped(Attempt),
}

#[derive(Clone)]
pub struct Attempts<G> {
    pub ledger: AttemptLog,
    pub current: Option<Current<G>>,
    unfiled: Vec<Unfiled>,
}

#[derive(Clone, Debug)]
pub struct Opening {
    pub occasion: DealId,
    pub challenge: Option<Challenge>,
    pub now: Time,
}

pub enum Action<G: Model> {
    /// With the game to start from, unless there is an attempt already.
    Open(Opening, Option<Rc<G>>),
    Play(G::Action),
    Conclude,
    /// Makes a link of a finished game with the cards on the table. It takes this id if it has none.
    Send(Performance, u32),
}

impl<G: Contest> Attempts<G> {
    /// The action that puts an occasion on the table, unless it is there.
    pub fn opener(&self, opening: Opening) -> Option<Coming<Action<G>>> {
        let Some(attempt) = self.ledger.find(&opening.occasion) else {
            let game = G::begin(&opening.occasion)?;
            return Some(game.map(move |game| Action::Open(opening.clone(), Some(game.into()))));
        };
        let is_current = self.results(&opening.occasion).is_some();
        let is_news =
            opening.challenge.as_ref().is_some_and(|it| !attempt.knows(it, &G::GAME_INFO));
        let is_due = !is_current || is_news || attempt.is_misdated(opening.now);
        is_due.then_some(Coming::Now(Action::Open(opening, None)))
    }

    /// None unless these cards are on the table.
    pub fn results(&self, occasion: &DealId) -> Option<&Results> {
        self.current.as_ref().filter(|it| it.occasion == *occasion)?.results.as_ref()
    }

    /// Who meets whom at an invitation, for a player of this name. None until it has been opened.
    pub fn pairing(
        &self,
        occasion: &DealId,
        link: Option<&Challenge>,
        name: &str,
    ) -> Option<Pairing> {
        let attempt = self.ledger.find(occasion)?;
        let is_open = link.is_none_or(|it| attempt.knows(it, &G::GAME_INFO));
        let results = self.results(occasion).filter(|_| is_open)?;
        Some(results.pairing(link, attempt.challenges(&G::GAME_INFO), name))
    }

    fn resume(attempt: &Attempt) -> Option<Current<G>> {
        let Ok(Opened::Whole(game)) = G::open(attempt.game.get(), Seed::from(0)) else {
            return None;
        };
        let (occasion, is_concluded) = (attempt.occasion.clone(), game.is_finished());
        Some(Current { occasion, game: game.into(), is_concluded, results: None })
    }

    fn put_first(&mut self, attempt: Attempt) {
        let dropped = self.ledger.put_first(attempt).filter(|it| it.progress == Progress::Finished);
        self.unfiled.extend(dropped.map(Unfiled::Dropped));
    }

    fn take_up(&mut self, Opening { occasion, challenge, now }: Opening, game: Option<Rc<G>>) {
        if let Some(game) = game.filter(|_| self.ledger.find(&occasion).is_none()) {
            self.put_first(Attempt {
                occasion: occasion.clone(),
                opened: Date::at(now),
                progress: progress(&*game),
                challenges: Vec::new(),
                game: raw(game.save()),
            });
            let occasion = occasion.clone();
            self.current = Some(Current { occasion, game, is_concluded: false, results: None });
        }
        let Some(attempt) = self.ledger.attempts.iter_mut().find(|it| it.occasion == occasion)
        else {
            return;
        };
        if let Some(date) = occasion.date().filter(|_| attempt.is_misdated(now)) {
            attempt.opened = date;
        }
        let news = challenge.filter(|it| !attempt.knows(it, &G::GAME_INFO));
        attempt.challenges.extend(news.iter().map(|it| it.code(G::GAME_INFO.game)));
        attempt.challenges.drain(..attempt.challenges.len().saturating_sub(CHALLENGES_KEPT));
        if self.current.as_ref().is_none_or(|it| it.occasion != occasion) {
            self.current = Self::resume(attempt);
        }
        self.unfiled.push(Unfiled::Opened(news));
    }

    fn write_down(&mut self) -> Option<()> {
        let Current { occasion, game, .. } = self.current.as_ref()?;
        let data = game.save();
        let before = self.ledger.find(occasion).filter(|it| it.game.get() != data)?.clone();
        let progress = if game.is_finished() { Progress::Finished } else { Progress::Begun };
        self.unfiled.extend(game.is_finished().then_some(Unfiled::Finished));
        self.put_first(Attempt { progress, game: raw(data), ..before });
        Some(())
    }

    fn file_results(&mut self, unfiled: Unfiled, storage: &mut Storage) -> Option<()> {
        let profile = &G::GAME_INFO;
        // An attempt may have been finished by a release that kept no results.
        if let Unfiled::Dropped(attempt) = &unfiled {
            let performance = Self::resume(attempt)?.game.performance();
            let finish = |it: &mut Results| it.finish(performance, attempt.challenges(profile));
            Archive::update(storage, profile.game, &attempt.occasion, finish);
            return Some(());
        }
        let Current { occasion, game, results, .. } = self.current.as_mut()?;
        let attempt = self.ledger.find(occasion)?;
        *results = Some(Archive::update(storage, profile.game, occasion, |results| {
            let news = if let Unfiled::Opened(news) = &unfiled { news.as_ref() } else { None };
            if game.is_finished() {
                let waiting = attempt.challenges(profile).filter(|it| Some(it) != news);
                results.finish(game.performance(), waiting);
            }
            news.inspect(|it| results.receive(it));
            if let Unfiled::Sent(performance, id) = unfiled {
                results.send(performance, id);
            }
        }));
        Some(())
    }

    fn file_daily(&self, is_opening: bool, storage: &mut Storage, now: Time) -> Option<()> {
        let Current { occasion, game, .. } = self.current.as_ref()?;
        let (date, attempt) = (occasion.date()?, self.ledger.find(occasion)?);
        let (late, is_opened_in_time) = (attempt.is_late(now), attempt.opened <= date);
        if game.is_finished() {
            let (score, game) = (game.score().map(raw), G::GAME_INFO.game.into());
            let (ended, seen) = (late.then(|| Date::at(now)), late && is_opened_in_time);
            Calendar::enter(storage, Done { date, game, late, score, ended, seen });
        } else if is_opening && is_opened_in_time {
            Calendar::open(storage, date);
        }
        Some(())
    }
}

fn progress(game: &impl Contest) -> Progress {
    if game.is_finished() { Progress::Finished } else { Progress::Opened }
}

fn raw(json: String) -> Box<RawValue> {
    RawValue::from_string(json).unwrap_or_default()
}

impl<G: Contest> Model for Attempts<G> {
    type Action = Action<G>;

    const KEY: SaveKey = G::GAME_INFO.attempts;

    fn fresh(_: Seed) -> Self {
        Self { ledger: AttemptLog::default(), current: None, unfiled: Vec::new() }
    }

    /// An attempt that no longer replays is dropped, and the others go on.
    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        let opened = salvage::open::<AttemptLog>(data)?;
        let is_readable = matches!(opened, Opened::Whole(_));
        let mut ledger = opened.value();
        let (count, mut current) = (ledger.attempts.len(), None);
        ledger.attempts.retain_mut(|attempt| {
            let Some(resumed) = Self::resume(attempt) else { return false };
            attempt.game = raw(resumed.game.save());
            current.get_or_insert(resumed);
            true
        });
        let is_whole = is_readable && ledger.attempts.len() == count;
        let attempts = Self { ledger, current, unfiled: Vec::new() };
        Ok(if is_whole { Opened::Whole(attempts) } else { Opened::Salvaged(attempts) })
    }

    fn save(&self) -> String {
        to_json(&self.ledger)
    }

    /// Another tab may be at another attempt, or only be running this one's clock.
    fn absorb(&mut self, saved: &Self) -> bool {
        let Some(Current { occasion, game, .. }) = &mut self.current else { return false };
        let Some(theirs) = saved.ledger.find(occasion) else { return false };
        let is_same = theirs.game.get() == game.save()
            || Self::resume(theirs).is_some_and(|it| Rc::make_mut(game).absorb(&it.game));
        if is_same {
            self.ledger = saved.ledger.clone();
        }
        is_same
    }

    fn file(&mut self, storage: &mut Storage, now: Time) {
        let unfiled = std::mem::take(&mut self.unfiled);
        self.file_daily(unfiled.iter().any(|it| matches!(it, Unfiled::Opened(_))), storage, now);
        for it in unfiled {
            self.file_results(it, storage);
        }
    }

    fn reduce(
        &mut self,
        action: Action<G>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match (action, &mut self.current) {
            (Action::Open(opening, game), _) => self.take_up(opening, game),
            (Action::Play(action), Some(Current { game, .. })) => {
                game.allows(&action).then_some(()).ok_or_else(|| msg!("contest-stands"))?;
                let outcome = Rc::make_mut(game).reduce(action, settings, cues);
                self.write_down();
                outcome?;
            }
            (Action::Conclude, Some(current)) => current.is_concluded = current.game.is_finished(),
            (Action::Send(performance, id), _) => self.unfiled.push(Unfiled::Sent(performance, id)),
            (Action::Play(_) | Action::Conclude, None) => {}
        }
        Ok(())
    }
}
