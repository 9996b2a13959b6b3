//! Tries everything, depth-first, to prove a game lost.
//!
//! It plays an easier game than the real one: runs wait to be removed, and an ace of either suit
//! starts a left foundation. Then each step is open to a whole class of layouts, and whatever is
//! lost in the easier game is lost in the real one.

use super::code::Code;
use super::deadlock::is_deadlocked;
use super::edge::{Edge, Progress, moves_along};
use super::layout::{COLUMNS, Layout, Step, Tops};
use super::seen::Seen;

/// As many hashes as a table of 38 MB holds without growing.
const MOST_SEEN: usize = 3_600_000;
/// The positions that it looks at in one go.
const BATCH: usize = 2_000;

pub struct Prover<'a> {
    stock: &'a [Code],
    /// The positions looked at so far.
    pub positions: u64,
    seen: Seen,
    /// From the start to the layout being looked at, each but the first with the edge to it.
    line: Vec<(Layout, Option<Edge>)>,
    /// The edges yet to try, each with the place in the line that it starts from.
    untried: Vec<(usize, Edge)>,
}

impl<'a> Prover<'a> {
    pub fn new(start: Layout, stock: &'a [Code]) -> Self {
        let mut prover = Self {
            stock,
            positions: 0,
            seen: Seen::default(),
            line: Vec::new(),
            untried: Vec::new(),
        };
        prover.enter(Layout { by_hand: true, suited: false, ..start }, None);
        prover
    }

    pub fn has_room(&self) -> bool {
        self.seen.len() < MOST_SEEN
    }

    /// Goes on a little, also after a win.
    pub fn work(&mut self) -> Progress {
        for _ in 0..BATCH {
            let Some((place, edge)) = self.untried.pop() else { return Progress::Exhausted };
            self.positions += 1;
            self.line.truncate(place + 1);
            let mut next = self.line[place].0;
            match edge {
                Edge::Step(step) => next.take(step, drop),
                Edge::Deal(tops) => {
                    next = next.with_tops(&tops);
                    next.deal(self.stock);
                }
            }
            if self.enter(next, Some(edge)) && next.is_won() {
                let edges = self.line.iter().filter_map(|&(_, edge)| edge);
                return Progress::Won(moves_along(self.line[0].0, self.stock, edges));
            }
        }
        Progress::Unfinished
    }

    /// Adds a layout to the line, unless nothing new can come of it.
    fn enter(&mut self, layout: Layout, edge: Option<Edge>) -> bool {
        if !self.seen.insert(layout.hash()) || is_deadlocked(&layout) {
            return false;
        }
        let place = self.line.len();
        self.line.push((layout, edge));
        let mut add = |edge| self.untried.push((place, edge));
        if layout.stock > 0 {
            layout.each_arrangement(&mut |tops: Tops| add(Edge::Deal(tops)));
            // Which column a King stands in decides what is dealt on it.
            for from in
                (0..COLUMNS as u8).filter(|&it| layout.stacks[usize::from(it)].is_settled_king())
            {
                layout.spaces().for_each(|to| add(Edge::Step(Step::KingToEmpty(from, to))));
            }
        }
        layout.steps().into_iter().for_each(|step| add(Edge::Step(step)));
        true
    }
}
