//! Looking back over a game: replays, the move that lost it, and how a win compares.

use baize::game::History;
use baize::rouge_et_noir::{Board, Move};

use super::narration::past_move;
use super::{Action, Solitaire};
use crate::prelude::*;
use crate::shared::settings::PACE;

const FINISH_STEP_MS: u32 = 130;
const REPLAY_STEP_MS: u32 = 650;

/// A moment of a game, shown without changing the one in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Replay {
    pub kind: ReplayKind,
    /// How many moves have been shown.
    pub at: usize,
    pub is_running: bool,
}

/// Whose moves a replay shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayKind {
    Played,
    /// Those that finish a routine game, which are only paced and have no controls.
    Finish,
    /// The solver's win.
    Solution,
}

/// Where a game stopped being winnable, as far as is known.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The moves after which a win is known. The next is the one in question.
    pub kept: usize,
    /// Whether the game is proved lost after that next one.
    pub is_proved: bool,
    /// From the start, by way of the moves kept.
    pub win: Vec<Move>,
}

impl TurningPoint {
    pub fn losing_move(&self, history: &History<Board>) -> Option<Move> {
        history.made().get(self.kept).copied()
    }

    pub fn text(&self, history: &History<Board>) -> Message {
        let play = self.losing_move(history).map(|play| past_move(&history.at(self.kept), play));
        let play = play.unwrap_or_default();
        msg!("solitaire-turning", number = self.kept + 1, play = play, proved = self.is_proved)
    }
}

/// What a won game is compared with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Par {
    /// The solver's win, without idle moves.
    pub win: Vec<Move>,
    /// The solver has found none, and this is the player's own.
    pub is_own: bool,
    /// How many of the player's own moves could have been left out.
    pub idle: usize,
}

impl Solitaire {
    /// All of a replay's moves, from the start of the game.
    pub fn replay_moves(&self, kind: ReplayKind) -> &[Move] {
        match (kind, &self.turning_point, &self.par) {
            (ReplayKind::Solution, Some(TurningPoint { win, .. }), _)
            | (ReplayKind::Solution, _, Some(Par { win, .. })) => win,
            _ => self.made(),
        }
    }

    /// The moves that lead to the board on the table, which a replay or a review sets back.
    pub fn shown_moves(&self) -> &[Move] {
        match (self.replay, &self.turning_point) {
            (Some(replay), _) => &self.replay_moves(replay.kind)[..replay.at],
            (None, Some(turning_point)) => &self.made()[..turning_point.kept],
            (None, None) => self.made(),
        }
    }

    pub fn shown_board(&self) -> Board {
        if !self.is_live()
            && let Ok(earlier) = History::replay(self.session.history.at(0), self.shown_moves())
        {
            return earlier.now().clone();
        }
        self.board().clone()
    }

    /// Whether the table shows the game as it stands.
    pub fn is_live(&self) -> bool {
        self.replay.is_none() && self.turning_point.is_none()
    }

    pub(super) fn show(&mut self, replay: Replay, cues: &mut Vec<Cue>) {
        self.session.saw_solution |= replay.kind == ReplayKind::Solution;
        let is_over = replay.at > self.replay_moves(replay.kind).len();
        self.replay = if is_over { None } else { Some(replay) };
        cues.push(Cue::Play(if is_over { Sound::Fanfare } else { Sound::Card }));
    }

    /// The next step of a replay that is running.
    pub(super) fn replay_due(&self, settings: &Settings) -> Due<Action> {
        let mut due = Due::default();
        if let Some(replay) = self.replay.filter(|replay| replay.is_running) {
            let delay = match replay.kind {
                ReplayKind::Finish => settings.get(&PACE).scale(FINISH_STEP_MS),
                ReplayKind::Played | ReplayKind::Solution => REPLAY_STEP_MS,
            };
            let next = Replay { at: replay.at + 1, ..replay };
            due.timer("replay", next.at as u32, delay, Action::Show(next));
        }
        due
    }
}
