//! The patience as the page holds it: the sitting, and all that passes with the moment.

use baize::cards::{Random, Seed};
use baize::game::History;
use baize::rouge_et_noir::{Board, Deal, Grade, Move, Outlook, Rules, quick_finish};

use super::address::DealLink;
use super::guide;
use super::pick::Lift;
use super::review::{Par, TurningPoint};
use super::sitting::Sitting;
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Hint,
    CanWin,
    WinningMove,
    TakeBack,
    /// Where the game was lost.
    Review,
    /// A new game: a deal of this grade, or without one any deal.
    Find(Rules, Option<Grade>, Seed),
}

impl Task {
    pub fn starts_a_game(self) -> bool {
        matches!(self, Self::Find(..))
    }
}

#[derive(Clone, Debug)]
pub struct NewGame {
    pub link: DealLink,
    pub grade: Option<Grade>,
    /// What proved it winnable.
    pub win: Option<Vec<Move>>,
}

impl From<DealLink> for NewGame {
    fn from(link: DealLink) -> Self {
        Self { link, grade: None, win: None }
    }
}

pub fn random_link(rules: Rules, seed: Seed) -> DealLink {
    DealLink { rules, deal: Deal::random(&mut Random::new(seed)) }
}

/// Something that the hint or the solver has to say, and what it could do next.
#[derive(Clone)]
pub struct News {
    pub words: Message,
    pub offer: Option<Task>,
}

impl News {
    pub fn plain(words: Message) -> Self {
        Self { words, offer: None }
    }

    pub fn setback(words: Message) -> Self {
        Self { words, offer: Some(Task::Review) }
    }
}

/// Whose moves a replay shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Played,
    /// Those of `Finish`, which are only paced and have no controls.
    Finishing,
    /// The win that a review has found.
    Solvers,
}

/// A moment of a game, shown without changing this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    pub at: usize,
    pub running: bool,
    pub line: Line,
}

#[derive(Clone)]
pub struct Patience {
    pub sitting: Sitting,
    /// No game was saved, so the one in `sitting` only stands in until a deal is found.
    pub placeholder: bool,
    pub picked: Option<Lift>,
    pub hint: Option<Move>,
    /// What the worker has made of this position.
    pub outlook: Option<Outlook>,
    pub task: Option<Task>,
    pub news: Option<News>,
    pub replay: Option<Replay>,
    /// While it is there, the table shows that position.
    pub turning: Option<TurningPoint>,
    pub par: Option<Par>,
    /// This is the guided game, which is never saved.
    pub guided: bool,
}

impl Patience {
    pub(super) fn new(sitting: Sitting) -> Self {
        let (picked, hint, outlook, task, news, replay, turning, par) = Default::default();
        let (placeholder, guided) = (false, false);
        Self {
            sitting,
            placeholder,
            picked,
            hint,
            outlook,
            task,
            news,
            replay,
            turning,
            par,
            guided,
        }
    }

    pub fn guided() -> Self {
        let mut sitting = Sitting::new(random_link(Rules::default(), Seed::from(0)));
        sitting.history = History::new(guide::opening());
        Self { guided: true, ..Self::new(sitting) }
    }

    pub fn board(&self) -> &Board {
        self.sitting.history.now()
    }

    pub fn made(&self) -> &[Move] {
        self.sitting.history.made()
    }

    /// From the start of the game.
    pub fn moves_of(&self, line: Line) -> &[Move] {
        match (line, &self.turning, &self.par) {
            (Line::Solvers, Some(TurningPoint { win, .. }), _)
            | (Line::Solvers, _, Some(Par { win, .. })) => win,
            (Line::Played | Line::Finishing | Line::Solvers, ..) => self.made(),
        }
    }

    /// Those that lead to the board on the table, which a replay or a review sets back.
    pub fn moves_shown(&self) -> &[Move] {
        match (self.replay, &self.turning) {
            (Some(replay), _) => &self.moves_of(replay.line)[..replay.at],
            (None, Some(turning)) => &self.made()[..turning.kept],
            (None, None) => self.made(),
        }
    }

    pub fn shown(&self) -> Board {
        if self.is_live() {
            return self.board().clone();
        }
        let earlier = History::replay(self.sitting.history.at(0), self.moves_shown());
        earlier.map_or_else(|_| self.board().clone(), |it| it.now().clone())
    }

    /// Whether the table shows the game as it stands.
    pub fn is_live(&self) -> bool {
        self.replay.is_none() && self.turning.is_none()
    }

    /// The move that stands out on the table.
    pub fn lit(&self) -> Option<Move> {
        match &self.turning {
            _ if self.replay.is_some() => None,
            Some(turning) => turning.culprit(&self.sitting.history),
            None if self.guided => guide::wanted(self.board(), self.made().len()).first().copied(),
            None => self.hint,
        }
    }

    /// Whether starting another game would give this one up.
    pub fn is_under_way(&self) -> bool {
        self.sitting.is_at_stake() && !self.is_routine()
    }

    pub fn is_routine(&self) -> bool {
        matches!(self.outlook, Some(Outlook::Routine(_)))
    }

    pub fn clock_runs(&self) -> bool {
        let begun = self.sitting.seconds > 0 || !self.sitting.history.made().is_empty();
        begun && !self.guided && self.turning.is_none() && !self.board().is_won()
    }

    /// Puts away whatever the player was in the middle of.
    pub(super) fn cancel(&mut self) {
        (self.picked, self.hint, self.task, self.news) = Default::default();
        (self.replay, self.turning) = (None, None);
    }

    /// Forgets whatever was about the position before.
    pub fn moved(&mut self) {
        self.cancel();
        (self.outlook, self.par) = (None, None);
        if self.guided && !self.board().is_won() {
            self.outlook = guide::rest(self.board(), self.made().len()).map(Outlook::Routine);
        }
    }

    pub fn start(&mut self, game: NewGame, cues: &mut Vec<Cue>) {
        let NewGame { link, grade, ref win } = game;
        self.cancel();
        let leaves = link != self.sitting.link() && self.sitting.is_at_stake();
        // The worker may be down, and leaving must neither wait for it nor cost the win.
        if leaves && self.outlook.is_none() {
            self.outlook = quick_finish(self.board()).map(Outlook::Routine);
        }
        let wins = leaves && self.is_routine();
        if wins {
            self.finish();
        }
        let deal = link.deal.to_string();
        if self.sitting.start(link, grade) | std::mem::take(&mut self.placeholder) {
            self.moved();
            cues.extend([
                Cue::Play(Sound::Shuffle),
                Cue::Say(msg!("log-patience-new", deal = deal)),
            ]);
        } else {
            cues.push(Cue::Remark(msg!("patience-same-deal")));
        }
        cues.extend(wins.then(|| Cue::Remark(msg!("patience-counted-won"))));
        win.iter().for_each(|win| self.sitting.wins.remember(win.clone()));
    }

    /// Plays out a routine game.
    pub(super) fn finish(&mut self) {
        if let Some(Outlook::Routine(moves)) = self.outlook.take() {
            moves.into_iter().for_each(|play| drop(self.sitting.play(play)));
            self.moved();
        }
    }
}
