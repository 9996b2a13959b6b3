//! The search that grades deals. It is frozen: each date's deal is the first that it grades
//! medium, so stored dailies and challenge links replay through it. Any change to what it tries, or
//! in what order, would change some grades, and with them those deals.

mod players;
mod position;
mod score;
pub mod solver;

use serde::{Deserialize, Serialize};

use self::solver::solve;
use super::verdict::Verdict;
use crate::cards::{Random, Seed};
use crate::rouge_et_noir::{Board, Deal, Move, Rules};

const PLAYERS: usize = 12;
const EASY_WINS: usize = 4;
const DEPTH: usize = 3;
const PROOF_BUDGET: u64 = 400_000;

/// How hard a winnable deal is, by how many of twelve fair players win it without undoing. Each
/// looks three moves ahead, and weighs a position a little differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Four or more win.
    Easy,
    /// One to three win.
    Medium,
    /// None wins, but the solver does.
    Hard,
}

/// The grade of a position, unless it could not be proved winnable. The same on every platform.
pub fn grade(board: &Board) -> Option<Grade> {
    let (grade, win) = by_fair_play(board);
    win.or_else(|| solution(board)).map(|_| grade)
}

/// The win for which a position has its grade.
pub fn proof(board: &Board) -> Option<Vec<Move>> {
    solution(board).or_else(|| by_fair_play(board).1)
}

/// With the first win, if there is one.
fn by_fair_play(board: &Board) -> (Grade, Option<Vec<Move>>) {
    let mut random = Random::new(Seed::from(0));
    let players = (0..PLAYERS).map(|_| players::WEIGHTS.varied(&mut random, 50));
    let mut wins = players.filter_map(|it| players::win(board.clone(), &it, DEPTH)).take(EASY_WINS);
    let Some(first) = wins.next() else { return (Grade::Hard, None) };
    (if 1 + wins.count() == EASY_WINS { Grade::Easy } else { Grade::Medium }, Some(first))
}

fn solution(board: &Board) -> Option<Vec<Move>> {
    if let Verdict::Won(moves) = solve(board, PROOF_BUDGET) { Some(moves) } else { None }
}

/// The first deal of this grade among those that the seed draws.
pub fn find_deal(rules: Rules, wanted: Grade, seed: Seed) -> Deal {
    find_win(rules, wanted, seed, || {}).0
}

/// That deal and the win that proves it. `rejected` is called for each deal before it.
pub fn find_win(rules: Rules, wanted: Grade, seed: Seed, rejected: impl Fn()) -> (Deal, Vec<Move>) {
    let mut random = Random::new(seed);
    loop {
        let deal = Deal::random(&mut random);
        let board = Board::new(rules, deal);
        let (grade, win) = by_fair_play(&board);
        if grade == wanted
            && let Some(win) = win.or_else(|| solution(&board))
        {
            return (deal, win);
        }
        rejected();
    }
}
