//! Best-first search, restarted often with other weights: a search that has gone wrong early
//! seldom recovers, and another that sees the cards a little differently is cheap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::position::{Position, Setting, Step};
use super::score::Weights;
use crate::cards::{Random, Seed};
use crate::game::History;
use crate::rouge_et_noir::search::seen::Seen;
use crate::rouge_et_noir::search::verdict::Verdict;
use crate::rouge_et_noir::{Board, Move};

const WEIGHTS: Weights =
    Weights([112, 30, 160, 48, 0, 90, 25, 130, 38, 45, -3, -30, 13, 18, -8, -64, -48, -45]);

/// The positions that the shortest attempt may look at.
const SHORT_ATTEMPT: u64 = 25_000;
/// The most that any attempt may, which keeps memory under 128 MB.
const LONG_ATTEMPT: u64 = 1_500_000;
const MOST_NODES: usize = 1 << 18;

/// Looks for a win, seeing the face-down cards and the stock, among about `budget` positions.
/// The answer is the same on every platform.
pub fn solve(board: &Board, budget: u64) -> Verdict {
    solve_while(board, |positions| positions < budget)
}

/// Looks for a win for as long as `go_on` agrees. It is told the positions looked at so far.
pub fn solve_while(board: &Board, mut go_on: impl FnMut(u64) -> bool) -> Verdict {
    let mut search = Search::new(board);
    let mut random = Random::new(Seed::from(0));
    let mut cornered = false;
    for attempt in 1_u64.. {
        // Now and then a long attempt tries every move, which alone can prove a loss.
        let thorough = cornered || attempt % 160 == 0;
        let length = if thorough { LONG_ATTEMPT } else { SHORT_ATTEMPT };
        let weights = if attempt == 1 { WEIGHTS } else { WEIGHTS.varied(&mut random, 80) };
        match search.attempt(&weights, thorough, length, &mut go_on) {
            Ending::Won(moves)
                if History::replay(board.clone(), &moves).is_ok_and(|it| it.now().is_won()) =>
            {
                return Verdict::Won(moves);
            }
            Ending::Exhausted if thorough => return Verdict::Lost,
            Ending::Stopped => break,
            ending => cornered = matches!(ending, Ending::Exhausted),
        }
    }
    Verdict::Unknown
}

enum Ending {
    Won(Vec<Move>),
    Exhausted,
    TooLong,
    Stopped,
}

/// A position that has been expanded, with the way there.
struct Node {
    position: Position,
    columns: [i32; 10],
    parent: u32,
    play: Move,
}

/// A position in a queue: its cost, then its parent, newest first among equals, and its step.
type Lead = (Reverse<i32>, u32, Step);

struct Search {
    start: Position,
    setting: Setting,
    positions: u64,
    nodes: Vec<Node>,
    seen: Seen,
    /// One for each number of deals left, taken in turn. In a single queue a deal, which always
    /// looks worse at first, would wait for ever.
    queues: [BinaryHeap<Lead>; 8],
}

impl Search {
    fn new(board: &Board) -> Self {
        let (start, setting) = Position::of(board, true);
        Self {
            start,
            setting,
            positions: 0,
            nodes: Vec::new(),
            seen: Seen::default(),
            queues: Default::default(),
        }
    }

    fn attempt(
        &mut self,
        weights: &Weights,
        thorough: bool,
        length: u64,
        go_on: &mut impl FnMut(u64) -> bool,
    ) -> Ending {
        self.nodes.clear();
        self.seen.clear();
        self.queues.iter_mut().for_each(BinaryHeap::clear);
        self.seen.insert(self.start.hash());
        let (limit, mut turn) = (self.positions + length, 0);
        let mut node = Node {
            position: self.start,
            columns: weights.columns(&self.start),
            parent: 0,
            play: Move::Deal,
        };
        loop {
            let (position, columns, id) = (node.position, node.columns, self.nodes.len() as u32);
            self.nodes.push(node);
            if position.is_won() {
                return Ending::Won(self.path());
            }

            for step in
                position.steps(&self.setting, thorough).into_iter().chain(position.deal_step())
            {
                let next = position.after(step, &self.setting);
                self.positions += 1;
                if self.seen.insert(next.hash()) {
                    let cost =
                        weights.total(&next, &weights.columns_after(&position, columns, &next));
                    self.queues[usize::from(next.stock.div_ceil(10))].push((
                        Reverse(cost),
                        id,
                        step,
                    ));
                }
            }
            if id % 256 == 0 && !go_on(self.positions) {
                return Ending::Stopped;
            }
            let lead = (1..=8)
                .map(|ahead| (turn + 8 - ahead) % 8)
                .find_map(|it| Some((it, self.queues[it].pop()?)));
            let Some((queue, (_, parent, step))) = lead else { return Ending::Exhausted };
            if self.positions > limit || self.nodes.len() == MOST_NODES {
                return Ending::TooLong;
            }
            let from = &self.nodes[parent as usize];
            let position = from.position.after(step, &self.setting);
            let columns = weights.columns_after(&from.position, from.columns, &position);
            (node, turn) = (Node { position, columns, parent, play: step.play }, queue);
        }
    }

    /// The moves to the newest node.
    fn path(&self) -> Vec<Move> {
        let ids = std::iter::successors(Some(self.nodes.len() - 1), |&id| {
            Some(self.nodes[id].parent as usize)
        });
        let mut moves: Vec<Move> =
            ids.take_while(|&id| id > 0).map(|id| self.nodes[id].play).collect();
        moves.reverse();
        moves
    }
}
