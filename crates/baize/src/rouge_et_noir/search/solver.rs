//! The solver: a search for a win and a search for a proof of loss, in turns.

use super::beam::BeamSearch;
use super::code::Code;
use super::edge::Progress;
use super::grader;
use super::layout::Layout;
use super::prover::Prover;
use super::verdict::Verdict;
use crate::game::Game;
use crate::rouge_et_noir::{Board, Move};

/// Most games are won at the first attempt, which so many positions see to its end.
const HEAD_START: u64 = 10_000;
/// The prover's positions for each of the beam's, which cost more.
const PROVER_SHARE: u64 = 2;
/// After so many positions the grader is asked about a game that has not dealt yet, so that a deal
/// which it has proved winnable is never unknown.
const BEFORE_GRADER: u64 = 200_000;
/// The smallest stock that any preset starts with.
const WHOLE_STOCK: usize = 59;

/// Looks for a win, seeing the face-down cards and the stock, among about `budget` positions.
/// The answer is the same on every platform. A search of 200,000 or more from a fresh deal may
/// add the grader's, of up to 400,000.
pub fn solve(board: &Board, budget: u64) -> Verdict {
    solve_while(board, |positions| positions < budget)
}

/// Like [`solve`], for as long as `go_on` agrees. It is told the positions looked at so far.
pub fn solve_while(board: &Board, mut go_on: impl FnMut(u64) -> bool) -> Verdict {
    if board.is_won() {
        return Verdict::Won(Vec::new());
    }
    let stock = Code::stock(board);
    let start = Layout::of(board, |card| card);
    let mut beam = BeamSearch::new(start, &stock);
    let mut prover = Prover::new(start, &stock);
    let mut finds = true;
    let mut proves = true;
    let mut can_prove_loss = true;
    let mut asks_grader = stock.len() >= WHOLE_STOCK;
    while finds || proves {
        let positions = beam.positions + prover.positions;
        let beams_turn =
            PROVER_SHARE * beam.positions.saturating_sub(HEAD_START) <= prover.positions;
        let progress = if asks_grader && positions >= BEFORE_GRADER {
            asks_grader = false;
            grader::proof(board).map_or(Progress::Unfinished, Progress::Won)
        } else if positions > 0 && !go_on(positions) {
            return Verdict::Unknown;
        } else if finds && (beams_turn || !proves) {
            let progress = beam.work();
            finds = !matches!(progress, Progress::Exhausted);
            progress
        } else {
            let progress = prover.work();
            match progress {
                Progress::Exhausted if can_prove_loss => return Verdict::Lost,
                Progress::Exhausted => proves = false,
                Progress::Won(_) => can_prove_loss = false,
                Progress::Unfinished => proves = prover.has_room(),
            }
            progress
        };
        if let Progress::Won(moves) = progress
            && let Some(moves) = confirmed(board, moves)
        {
            return Verdict::Won(moves);
        }
    }
    // What is left is rare: mostly a game that only the prover's easier rules would win.
    let spent = beam.positions + prover.positions;
    drop((beam, prover));
    grader::solver::solve_while(board, |positions| go_on(spent + positions))
}

/// The moves as the real rules take them, if they win: a run may have left by itself.
pub fn confirmed(board: &Board, mut moves: Vec<Move>) -> Option<Vec<Move>> {
    let mut board = board.clone();
    moves.retain(|&play| board.play(play).is_ok());
    board.is_won().then_some(moves)
}
