//! Telling a dead end and a routine finish from a game that is still open.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::edge::Progress;
use super::layout::{Layout, Step};
use super::prover::Prover;
use super::seen::Seen;
use super::shorten::shorten;
use super::solver::{confirmed, solve};
use super::verdict::Verdict;
use crate::game::Game;
use crate::rouge_et_noir::{Board, Column, Move};

/// The positions that any search here may look at.
const BUDGET: u64 = 20_000;

/// What the face-up cards alone say about the end of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Endgame {
    /// There is still a game to play.
    Open,
    /// Moves can only shuttle cards about: none can ever turn a card or reach a foundation.
    Stuck,
    /// Nothing is hidden or buried under a higher card, and these moves finish the game.
    Routine(Vec<Move>),
}

/// Whether nothing is hidden or buried under a higher card, which a routine finish needs.
fn may_be_routine(board: &Board) -> bool {
    let is_in_order = |column: &Column| {
        column.hidden() == 0 && column.tiles().is_sorted_by_key(|it| Reverse(it.card.rank()))
    };
    board.stock().is_empty() && !board.is_won() && board.columns().iter().all(is_in_order)
}

/// Any moves that finish a routine game. It does without the evaluator, so a page can afford it.
pub fn quick_finish(board: &Board) -> Option<Vec<Move>> {
    if !may_be_routine(board) {
        return None;
    }
    let mut prover = Prover::new(Layout::of(board, |card| card), &[]);
    while prover.positions < BUDGET {
        match prover.work() {
            Progress::Won(moves) => {
                if let Some(moves) = confirmed(board, moves) {
                    return Some(moves);
                }
            }
            Progress::Unfinished => {}
            Progress::Exhausted => break,
        }
    }
    None
}

/// The moves of someone who follows the hint, if they win.
fn hinted_finish(board: &Board) -> Option<Vec<Move>> {
    let mut board = board.clone();
    let next = || board.view().hint().filter(|&play| board.play(play).is_ok());
    let moves = std::iter::from_fn(next).collect();
    board.is_won().then_some(moves)
}

/// Tells a dead end and a routine finish from a game that is still open.
pub fn endgame(board: &Board) -> Endgame {
    if !board.stock().is_empty() || board.is_won() {
        return Endgame::Open;
    }
    if may_be_routine(board)
        && let Verdict::Won(moves) = solve(board, BUDGET)
    {
        // Moves are the score of a daily, so taking the finish must not cost any.
        let solved = shorten(board, moves);
        let hinted = hinted_finish(board).map(|moves| shorten(board, moves));
        return Endgame::Routine(hinted.filter(|it| it.len() < solved.len()).unwrap_or(solved));
    }
    let mut open = vec![Layout::of(board, |_| Code::UNKNOWN)];
    let mut seen = Seen::default();
    while let Some(layout) = open.pop() {
        for step in layout.steps() {
            let next = layout.after(step);
            let only_shifts = matches!(step, Step::Build(_) | Step::KingToEmpty(..));
            if !only_shifts
                || next.right != layout.right
                || next.turning().is_some()
                || seen.len() as u64 > BUDGET
            {
                return Endgame::Open;
            }
            if seen.insert(next.hash()) {
                open.push(next);
            }
        }
    }
    Endgame::Stuck
}
