//! A game of Rouge et Noir on the table: what each action does to it, and what is due next.

use std::mem;

use baize::game::Game;
use baize::rouge_et_noir::{Board, Endgame, Grade, Move, Rules, quick_finish};

use super::jobs::{FindEndgame, FindPar, GameSoFar};
use super::{
    DealLink, Gesture, Notice, Par, Pile, Replay, ReplayKind, Search, SearchResult, Selection,
    Session, TurningPoint, format, guide, narration,
};
use crate::prelude::*;

/// The name of the job for whatever [`Search`] is under way.
pub const SEARCH_JOB: &str = "search";

/// The saved session, and what the player is in the middle of, which is not saved.
#[derive(Clone)]
pub struct Solitaire {
    pub session: Session,
    /// No game was saved, so the one in `session` only stands in until a deal is found.
    pub is_placeholder: bool,
    pub selection: Option<Selection>,
    pub hint: Option<Move>,
    /// What the worker has made of this position, once the stock is dealt.
    pub endgame: Option<Endgame>,
    pub search: Option<Search>,
    pub notice: Option<Notice>,
    pub replay: Option<Replay>,
    /// While there is one, the table shows that position.
    pub turning_point: Option<TurningPoint>,
    pub par: Option<Par>,
    /// The guided game. While there is one it is on the table, and this game's clock stands still.
    pub guide: Option<Rc<Solitaire>>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Gesture(Gesture),
    Play(Move),
    Undo,
    Redo,
    Restart,
    Cancel,
    Ask(Search),
    Found(SearchResult),
    Endgame(Endgame),
    Par(Par),
    /// Goes back to just before the move that the review shows.
    PlayOn,
    /// Stops waiting for a proved deal, and takes any.
    AnyDeal,
    WantGrade(Option<Grade>),
    Start(DealLink),
    /// Plays out a routine game.
    Finish,
    /// The player has seen how a friend won this deal.
    Peek,
    /// Shows a step of a replay. A step past its end closes it.
    Show(Replay),
    /// A second has passed.
    Tick,
    /// Begins the guided game, or leaves it.
    SetGuided(bool),
    /// An action in the guided game.
    Guide(Box<Action>),
}

impl Action {
    pub fn in_guide(self) -> Self {
        Self::Guide(Box::new(self))
    }

    /// Whether it means the cards as they are shown, and not the game as a whole.
    fn is_about_the_table(&self) -> bool {
        matches!(
            self,
            Self::Gesture(
                Gesture::Tap(Pile::Column(_), _)
                    | Gesture::Choose(Pile::Column(_))
                    | Gesture::Drop(..)
            ) | Self::Play(_)
                | Self::Undo
                | Self::Redo
                | Self::Ask(Search::Hint | Search::CanWin | Search::WinningMove)
        )
    }
}

impl Solitaire {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            is_placeholder: false,
            selection: None,
            hint: None,
            endgame: None,
            search: None,
            notice: None,
            replay: None,
            turning_point: None,
            par: None,
            guide: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.session.history.now()
    }

    pub fn made(&self) -> &[Move] {
        self.session.history.made()
    }

    pub fn highlighted_move(&self) -> Option<Move> {
        match &self.turning_point {
            _ if self.replay.is_some() => None,
            Some(turning_point) => turning_point.losing_move(&self.session.history),
            None => self.hint,
        }
    }

    /// Whether starting another game would give this one up.
    pub fn is_under_way(&self) -> bool {
        self.session.is_at_stake() && !self.is_routine()
    }

    /// Whether the rest of the game is a sure win, which the page offers to play out.
    pub fn is_routine(&self) -> bool {
        matches!(self.endgame, Some(Endgame::Routine(_)))
    }

    pub fn has_legal_move(&self) -> bool {
        !self.board().legal_moves().is_empty()
    }

    fn is_unfinished(&self) -> bool {
        !self.is_placeholder && !self.board().is_won()
    }

    pub(super) fn is_playable(&self) -> bool {
        self.is_unfinished() && self.is_live()
    }

    fn clock_runs(&self) -> bool {
        let has_begun = self.session.seconds > 0 || !self.made().is_empty();
        has_begun && self.turning_point.is_none() && self.guide.is_none() && !self.board().is_won()
    }

    pub(super) fn so_far(&self) -> GameSoFar {
        let DealLink { rules, deal } = self.session.link();
        GameSoFar { rules, deal, moves: self.made().to_vec() }
    }

    /// Puts away whatever the player was in the middle of.
    pub(super) fn cancel(&mut self) {
        self.selection = None;
        self.hint = None;
        self.search = None;
        self.notice = None;
        self.replay = None;
        self.turning_point = None;
    }

    /// Forgets whatever was about the position before.
    fn moved(&mut self) {
        self.cancel();
        self.endgame = None;
        self.par = None;
    }

    pub(super) fn go_back(&mut self, kept: usize) {
        self.session.go_back(kept);
        self.moved();
    }

    pub(super) fn play(&mut self, play: Move, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let events = self.session.play(play).map_err(narration::refusal)?;
        self.moved();
        narration::tell(&events, cues);
        Ok(())
    }

    pub(super) fn start(&mut self, link: DealLink, grade: Option<Grade>, cues: &mut Vec<Cue>) {
        self.cancel();
        let is_leaving = link != self.session.link() && self.session.is_at_stake();
        // The worker may be down, and leaving must neither wait for it nor cost the win.
        if is_leaving && self.endgame.is_none() {
            self.endgame = quick_finish(self.board()).map(Endgame::Routine);
        }
        let leaves_a_win = is_leaving && self.is_routine();
        if leaves_a_win {
            self.finish();
        }
        let was_placeholder = mem::take(&mut self.is_placeholder);
        if self.session.start(link, grade) || was_placeholder {
            self.moved();
            cues.push(Cue::Play(Sound::Shuffle));
            cues.push(Cue::Say(msg!("log-solitaire-new", deal = link.deal.to_string())));
        } else {
            cues.push(Cue::Toast(msg!("solitaire-same-deal")));
        }
        if leaves_a_win {
            cues.push(Cue::Toast(msg!("solitaire-counted-won")));
        }
    }

    /// Plays out a routine game.
    fn finish(&mut self) {
        if let Some(Endgame::Routine(moves)) = self.endgame.take() {
            for play in moves {
                let _ = self.session.play(play);
            }
            self.moved();
        }
    }

    /// Makes the position that a review shows the game's own. The later moves can be redone.
    fn play_on(&mut self) {
        if let Some(turning_point) = &self.turning_point {
            self.go_back(turning_point.kept);
        }
    }

    fn undo_or_redo(&mut self, is_undo: bool, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let last = self.made().len().saturating_sub(1);
        let stepped = match self.replay {
            // The cards on the table are behind the game, and stay where they are.
            Some(replay) if is_undo => self.session.go_back(replay.at.min(last)),
            None if is_undo => self.session.go_back(last),
            _ => self.session.history.redo(),
        };
        if !stepped {
            return Err(msg!("solitaire-no-step", back = is_undo));
        }
        self.moved();
        cues.push(Cue::Play(Sound::Card));
        cues.push(Cue::Say(msg!("log-solitaire-step", back = is_undo)));
        Ok(())
    }

    pub(super) fn apply(&mut self, action: Action, cues: &mut Vec<Cue>) -> Result<(), Message> {
        if self.replay.is_none() && action.is_about_the_table() {
            self.play_on();
        }
        let shows_solution = self.replay.is_some_and(|replay| replay.kind == ReplayKind::Solution);
        match action {
            Action::Gesture(gesture) if self.is_playable() => {
                if let Some(play) = self.interpret(gesture, cues)? {
                    self.play(play, cues)?;
                }
            }
            Action::Play(play) if self.is_playable() => self.play(play, cues)?,
            Action::Undo | Action::Redo if shows_solution => self.replay = None,
            Action::Undo => self.undo_or_redo(true, cues)?,
            Action::Redo => self.undo_or_redo(false, cues)?,
            Action::Restart => self.go_back(0),
            Action::Cancel if self.replay.is_some() => self.replay = None,
            Action::Cancel => {
                self.cancel();
                self.is_placeholder = false;
            }
            Action::Ask(search @ Search::NewGame(..)) => self.ask(search, cues),
            Action::Ask(search) if self.is_unfinished() => self.ask(search, cues),
            Action::Found(result) => self.end_search(result, cues),
            Action::Endgame(endgame) => self.endgame = Some(endgame),
            Action::Par(par) if self.board().is_won() && self.par.is_none() => self.par = Some(par),
            Action::PlayOn if self.turning_point.is_some() => {
                self.play_on();
                self.notify(msg!("solitaire-can-win"), Some(Search::WinningMove));
            }
            Action::AnyDeal => self.take_any_deal(cues),
            Action::WantGrade(grade) => self.session.wanted_grade = grade,
            Action::Start(link) => self.start(link, None, cues),
            Action::Finish if self.is_playable() && self.is_routine() => {
                let at = self.made().len() + 1;
                self.finish();
                self.replay = Some(Replay { kind: ReplayKind::Finish, at, is_running: true });
            }
            Action::Peek => self.session.aided = true,
            Action::Show(replay) => self.show(replay, cues),
            Action::Tick => self.session.seconds = self.session.seconds.saturating_add(1),
            Action::SetGuided(is_on) => self.guide = is_on.then(|| Rc::new(guide::start())),
            Action::Guide(action) => {
                if let Some(game) = &mut self.guide {
                    guide::apply(Rc::make_mut(game), *action, cues)?;
                }
            }
            Action::Gesture(_)
            | Action::Play(_)
            | Action::Ask(_)
            | Action::Par(_)
            | Action::PlayOn
            | Action::Finish => {}
        }
        Ok(())
    }
}

impl Model for Solitaire {
    type Action = Action;

    const KEY: SaveKey = format::KEY;

    fn fresh(entropy: Seed) -> Self {
        let rules = Rules::default();
        let session = Session::new(DealLink::random(rules, entropy));
        let search = Some(Search::NewGame(rules, session.wanted_grade, entropy));
        Self { is_placeholder: true, search, ..Self::new(session) }
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(Session::open(data, DealLink::random(Rules::default(), entropy))?.map(Self::new))
    }

    fn save(&self) -> String {
        self.session.save()
    }

    fn is_placeholder(&self) -> bool {
        self.is_placeholder
    }

    fn absorb(&mut self, saved: &Self) -> bool {
        self.session.take_time(&saved.session)
    }

    fn adopt(&mut self, saved: Self) {
        *self = Self { guide: self.guide.take(), ..saved };
    }

    fn reduce(&mut self, action: Action, _: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.apply(action, cues)
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = match &self.guide {
            Some(guide) => guide.replay_due(conditions.settings).map(Action::in_guide),
            None => self.replay_due(conditions.settings),
        };
        // Two tabs must not both count the time.
        due.claim_lead();
        if conditions.is_leading && conditions.is_visible && self.clock_runs() {
            due.timer("clock", self.session.seconds, 1000, Action::Tick);
        }
        if self.board().is_won() {
            // A new game must not wait behind this.
            if self.par.is_none() && self.search.is_none() {
                due.job("par", JobRequest::new(&FindPar(self.so_far()), Action::Par));
            }
        } else if self.board().stock().is_empty() && self.endgame.is_none() {
            due.job("endgame", JobRequest::new(&FindEndgame(self.so_far()), Action::Endgame));
        }
        if let Some(job) = self.search_job() {
            due.job(SEARCH_JOB, job);
        }
        due
    }
}
