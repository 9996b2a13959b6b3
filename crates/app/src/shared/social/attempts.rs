//! The model of a daily's or a challenge's page: it holds any game, and saves each attempt at it.

use serde_json::value::RawValue;

use super::calendar::{DailyFinished, DailyOpened};
use super::results::ResultReport;
use super::visit::{Replay, Visit};
use super::{
    Attempt, AttemptLog, Contest, DealId, DealResults, Deferred, Opening, Playthrough, Progress,
    ResultLog, Stage,
};
use crate::prelude::*;
use crate::shared::avatar::owner_name;
use crate::shared::save::salvage;

/// The job that finds the cards of a new attempt.
pub const DEALING: &str = "dealing";
/// The jobs that a result waits for: the grading of the player's game, and replays.
pub const SCORING: &str = "scoring";

/// Only the log is saved. The rest belongs to one tab.
#[derive(Clone)]
pub struct Attempts<G: Contest> {
    pub log: AttemptLog,
    pub current: Option<Current<G>>,
    pub(super) visit: Option<Visit<G>>,
    /// A copy of the stored results for the current cards.
    results: Option<DealResults>,
    results_are_stale: bool,
}

/// The attempt that is on the table.
#[derive(Clone)]
pub struct Current<G> {
    pub deal: DealId,
    pub game: Rc<G>,
    /// The player has gone on from its last cards to its result.
    pub(super) shows_result: bool,
    /// False after another tab's move, until the results have been brought up to date with it.
    is_open: bool,
}

pub enum Action<G: Contest> {
    /// The page has arrived, or the clock has moved. None at an address that cannot be opened.
    Visit(Option<Opening>),
    /// With the game to start from, unless there is an attempt already.
    Open(Opening, Option<Rc<G>>),
    AcceptChallenge,
    Play(G::Action),
    /// Shows the challenger's result beside an unfinished game, or goes back to the game.
    CompareEarly(bool),
    ShowResult,
    Replayed(Replay<G>),
    /// Keeps a finished game so that it can go in a link. It takes this id if it has none.
    Send(Opening, Rc<G>, Playthrough, u32),
}

impl<G: Contest> Attempts<G> {
    /// None unless these cards are on the table.
    pub fn results(&self, deal: &DealId) -> Option<&DealResults> {
        self.results.as_ref().filter(|results| results.deal == *deal)
    }

    /// Asks for whatever it takes to put these cards on the table.
    fn ask_to_open(&self, opening: &Opening, due: &mut Due<Action<G>>) {
        let open = {
            let opening = opening.clone();
            move |game: Option<G>| Action::Open(opening.clone(), game.map(Rc::new))
        };
        let Some(attempt) = self.log.find(&opening.deal) else {
            match G::begin(&opening.deal) {
                Some(Deferred::Ready(game)) => due.timer("opening", 0, 0, open(Some(game))),
                Some(Deferred::Pending(request)) => due.job(DEALING, request.map(Some).map(open)),
                None => {}
            }
            return;
        };
        let is_open = self.current.as_ref().is_some_and(|it| it.is_open && it.deal == attempt.deal);
        let is_new_link = opening.challenge.iter().any(|link| !attempt.knows(link, &G::GAME_INFO));
        if !is_open || is_new_link || attempt.is_misdated(opening.now) {
            due.timer("opening", 0, 0, open(None));
        }
    }

    fn open_attempt(&mut self, opening: Opening, new_game: Option<Rc<G>>, cues: &mut Vec<Cue>) {
        let Opening { deal, challenge, now } = opening;
        if let Some(game) = new_game
            && self.log.find(&deal).is_none()
        {
            let progress = if game.is_finished() { Progress::Finished } else { Progress::Opened };
            self.put_first(Attempt::new(deal.clone(), now, progress, raw(game.save())), cues);
            let deal = deal.clone();
            self.current = Some(Current { deal, game, shows_result: false, is_open: true });
        }
        let Some(attempt) = self.log.find_mut(&deal) else { return };
        attempt.correct_date(now);
        if self.current.as_ref().is_none_or(|current| current.deal != deal) {
            self.current = Current::resume(attempt);
        }
        let Some(current) = &mut self.current else { return };
        current.is_open = true;
        self.results_are_stale = true;

        // An attempt may have been finished by a release that kept no results. It meets the links
        // of its own time, so this comes before the new one is noted.
        if current.game.is_finished() {
            cues.push(result_report(attempt, &*current.game));
        }
        cues.extend(calendar_report(attempt, &*current.game));
        if let Some(link) = challenge
            && !attempt.knows(&link, &G::GAME_INFO)
        {
            attempt.note_challenge(&link, &G::GAME_INFO);
            cues.push(report::<G>(deal, move |results| results.receive(&link)));
        }
    }

    fn play(
        &mut self,
        action: G::Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let Some(Current { deal, game, .. }) = &mut self.current else { return Ok(()) };
        if !game.allows(&action) {
            return Err(msg!("contest-stands"));
        }
        let outcome = Rc::make_mut(game).reduce(action, settings, cues);
        let Some(attempt) = self.log.find(deal) else { return outcome };
        if game.is_finished() {
            // Even if its save is unchanged, since its score may just have come.
            cues.extend(calendar_report(attempt, &**game));
        }
        let data = game.save();
        if attempt.game.get() != data {
            let mut progress = Progress::Begun;
            if game.is_finished() {
                progress = Progress::Finished;
                cues.push(result_report(attempt, &**game));
                self.results_are_stale = true;
            }
            self.put_first(Attempt { progress, game: raw(data), ..attempt.clone() }, cues);
        }
        outcome
    }

    /// The result of an attempt that makes room is kept, in case it never was.
    fn put_first(&mut self, attempt: Attempt, cues: &mut Vec<Cue>) {
        if let Some(dropped) = self.log.put_first(attempt)
            && dropped.progress == Progress::Finished
            && let Some(Current { game, .. }) = Current::<G>::resume(&dropped)
        {
            cues.push(result_report(&dropped, &*game));
        }
    }
}

impl<G: Contest> Current<G> {
    /// None if its game no longer replays.
    fn resume(attempt: &Attempt) -> Option<Self> {
        let Ok(Opened::Whole(game)) = G::open(attempt.game.get(), Seed::from(0)) else {
            return None;
        };
        let shows_result = game.is_finished();
        Some(Self { deal: attempt.deal.clone(), game: game.into(), shows_result, is_open: false })
    }
}

fn report<G: Contest>(deal: DealId, change: impl Fn(&mut DealResults) + 'static) -> Cue {
    Cue::report(ResultReport { game: G::GAME_INFO.game, deal, change: Box::new(change) })
}

fn result_report<G: Contest>(attempt: &Attempt, game: &G) -> Cue {
    let own = game.playthrough();
    let waiting: Vec<_> = attempt.challenges(&G::GAME_INFO).collect();
    report::<G>(attempt.deal.clone(), move |results| results.finish(&own, &waiting))
}

fn calendar_report<G: Contest>(attempt: &Attempt, game: &G) -> Option<Cue> {
    let date = attempt.deal.date()?;
    if game.is_finished() {
        let score = game.score().map(raw);
        let opened = attempt.opened;
        return Some(Cue::report(DailyFinished { date, game: G::GAME_INFO.game, opened, score }));
    }
    (attempt.opened <= date).then(|| Cue::report(DailyOpened(date)))
}

fn raw(json: String) -> Box<RawValue> {
    RawValue::from_string(json).unwrap_or_default()
}

impl<G: Contest> Model for Attempts<G> {
    type Action = Action<G>;

    const KEY: SaveKey = G::GAME_INFO.attempts;

    fn fresh(_: Seed) -> Self {
        let log = AttemptLog::default();
        Self { log, current: None, visit: None, results: None, results_are_stale: false }
    }

    /// An attempt that no longer replays is dropped, and the others go on.
    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        let opened = salvage::open::<AttemptLog>(data)?;
        let mut is_whole = matches!(opened, Opened::Whole(_));
        let mut log = opened.value();
        log.attempts.retain_mut(|attempt| {
            let Some(Current { game, .. }) = Current::<G>::resume(attempt) else {
                is_whole = false;
                return false;
            };
            attempt.game = raw(game.save());
            true
        });
        let attempts = Self { log, ..Self::fresh(entropy) };
        Ok(if is_whole { Opened::Whole(attempts) } else { Opened::Salvaged(attempts) })
    }

    fn save(&self) -> String {
        to_json(&self.log)
    }

    /// Another tab may be at another attempt, or only be running this one's clock.
    fn absorb(&mut self, saved: &Self) -> bool {
        let Some(Current { deal, game, .. }) = &mut self.current else { return false };
        let Some(theirs) = saved.log.find(deal) else { return false };
        let is_same = theirs.game.get() == game.save()
            || Current::resume(theirs)
                .is_some_and(|theirs| Rc::make_mut(game).absorb(&theirs.game));
        if is_same {
            self.log = saved.log.clone();
        }
        is_same
    }

    /// This tab stays at its own cards, whichever the other has played.
    fn adopt(&mut self, saved: Self) {
        self.log = saved.log;
        self.current = self.current.take().and_then(|Current { deal, mut game, .. }| {
            let theirs = Current::resume(self.log.find(&deal)?)?;
            Rc::make_mut(&mut game).adopt(Rc::unwrap_or_clone(theirs.game));
            Some(Current { game, ..theirs })
        });
    }

    fn read_records(&mut self, saves: &mut Saves) {
        if std::mem::take(&mut self.results_are_stale) {
            let deal = self.current.as_ref().map(|current| &current.deal);
            self.results = deal.map(|deal| ResultLog::read(saves).of(G::GAME_INFO.game, deal));
        }
    }

    fn due(&self, conditions: &Conditions) -> Due<Action<G>> {
        let mut due = Due::default();
        if let Some(opening) = self.opening() {
            self.ask_to_open(opening, &mut due);
        }
        let Some(scene) = self.scene(owner_name(conditions.settings)) else { return due };
        for choices in scene.missing_replays() {
            let request = JobRequest::new(&scene.game.replay(&choices), move |replayed| {
                Action::Replayed((choices.clone(), replayed.map(Rc::new)))
            });
            due.job(SCORING, request);
        }
        if let Some(request) = scene.game.grading() {
            due.job(SCORING, request.map(Action::Play));
        }
        if scene.stage == Stage::Table {
            due.extend(scene.game.due(conditions).map(Action::Play));
        }
        due
    }

    fn reduce(
        &mut self,
        action: Action<G>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match (action, &mut self.visit) {
            (Action::Visit(Some(opening)), _) => self.visit(opening),
            (Action::Visit(None), visit) => *visit = None,
            (Action::Open(opening, game), _) => self.open_attempt(opening, game, cues),
            (Action::Play(action), _) => self.play(action, settings, cues)?,
            (Action::ShowResult, _) => {
                if let Some(current) = &mut self.current {
                    current.shows_result = current.game.is_finished();
                }
            }
            (Action::Send(opening, game, playthrough, id), _) => {
                let deal = opening.deal.clone();
                self.open_attempt(opening, Some(game), cues);
                cues.push(report::<G>(deal, move |results| results.send(&playthrough, id)));
            }
            (Action::AcceptChallenge, Some(visit)) => visit.is_accepted = true,
            (Action::CompareEarly(is_on), Some(visit)) => visit.is_comparing_early = is_on,
            (Action::Replayed(replay), Some(visit)) => visit.replays.push(replay),
            (Action::AcceptChallenge | Action::CompareEarly(_) | Action::Replayed(_), None) => {}
        }
        Ok(())
    }
}
