use serde::{Deserialize, Serialize};

use super::{Verdict, fair, solve};
use crate::cards::{Random, Seed};
use crate::rouge_et_noir::{Board, Deal, Rules};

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
    Some(by_fair_play(board)).filter(|&grade| grade != Grade::Hard || is_solved(board))
}

fn by_fair_play(board: &Board) -> Grade {
    let mut random = Random::new(Seed::from(0));
    let players = (0..PLAYERS).map(|_| fair::WEIGHTS.varied(&mut random, 50));
    match players
        .filter(|weights| fair::wins(board.clone(), weights, DEPTH))
        .take(EASY_WINS)
        .count()
    {
        0 => Grade::Hard,
        EASY_WINS => Grade::Easy,
        _ => Grade::Medium,
    }
}

fn is_solved(board: &Board) -> bool {
    matches!(solve(board, PROOF_BUDGET), Verdict::Won(_))
}

/// The first deal of this grade among those that the seed draws.
pub fn find_deal(rules: Rules, wanted: Grade, seed: Seed) -> Deal {
    let mut random = Random::new(seed);
    loop {
        let deal = Deal::random(&mut random);
        let board = Board::new(rules, deal);
        if by_fair_play(&board) == wanted && (wanted != Grade::Hard || is_solved(&board)) {
            return deal;
        }
    }
}
