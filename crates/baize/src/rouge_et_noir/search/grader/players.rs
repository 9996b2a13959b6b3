//! The grader's fair players, who see only the face-up cards. Each looks at every purposeful line
//! of a few moves and heads for the best position by the shortest way, or deals if none is better.

use super::position::{Position, Setting, is_unknown};
use super::score::Weights;
use crate::game::Game;
use crate::rouge_et_noir::search::seen::Seen;
use crate::rouge_et_noir::{Board, Move};

pub(super) const WEIGHTS: Weights =
    Weights([112, 72, 200, 58, 0, 0, -30, 128, 38, 36, -3, -30, 19, 9, -9, -80, -8, -60]);

/// What each move costs that comes before turning up a card. Without it the player tidies for too
/// long on too little knowledge, and wins a third fewer games.
const DELAY_COST: i32 = 100;

struct View {
    position: Position,
    setting: Setting,
}

impl View {
    fn of(board: &Board) -> Self {
        let (position, setting) = Position::of(board, false);
        Self { position, setting }
    }

    fn choose(&self, weights: &Weights, depth: usize) -> Option<Move> {
        let mut seen = Seen::from_iter([self.position.hash()]);
        let mut best =
            (weights.cost(&self.position), self.position.deal_step().map(|step| step.play));
        // The positions so many moves away, each with the first move towards it.
        let mut level = vec![(self.position, None)];
        for distance in 0..depth as i32 {
            for (position, first) in std::mem::take(&mut level) {
                for step in position.steps(&self.setting, false) {
                    let (next, first) =
                        (position.after(step, &self.setting), first.or(Some(step.play)));
                    if !seen.insert(next.hash()) {
                        continue;
                    }
                    let mut cost = weights.cost(&next);
                    // Once a card turns up, it is better to look at it than to plan on.
                    if (0..10).any(|it| next.column(it).last().is_some_and(|&top| is_unknown(top)))
                    {
                        cost += DELAY_COST * distance;
                    } else {
                        level.push((next, first));
                    }
                    if cost < best.0 {
                        best = (cost, first);
                    }
                }
            }
        }
        best.1
    }
}

/// The moves of a fair player with these weights, if they win without undoing.
pub(super) fn win(mut board: Board, weights: &Weights, depth: usize) -> Option<Vec<Move>> {
    let play = || View::of(&board).choose(weights, depth).filter(|&play| board.play(play).is_ok());
    let moves = std::iter::from_fn(play).collect();
    board.is_won().then_some(moves)
}
