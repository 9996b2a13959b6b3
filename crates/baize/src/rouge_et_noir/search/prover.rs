//! Tries everything, depth-first, to prove a game lost.
//!
//! It plays an easier game than the real one: runs wait to be removed, and an ace of either suit
//! starts a left foundation. Then each step is open to a whole family of layouts, and whatever is
//! lost in the easier game is lost in the real one.

use super::code::Code;
use super::deadlock::is_deadlocked;
use super::layout::{COLUMNS, Layout, Step, Tops};
use super::seen::Seen;
use super::way::{Progress, Way, moves_along};

/// As many hashes as a table of 38 MB holds without growing.
const MOST_SEEN: usize = 3_600_000;
/// The positions that it looks at in one go.
const STINT: usize = 2_000;

pub struct Prover<'a> {
    stock: &'a [Code],
    /// The positions looked at so far.
    pub positions: u64,
    seen: Seen,
    /// From the start to the layout being looked at, each but the first with the way to it.
    line: Vec<(Layout, Option<Way>)>,
    /// The ways yet to try, each with the place in the line that it starts from.
    untried: Vec<(usize, Way)>,
}

impl<'a> Prover<'a> {
    pub fn new(start: Layout, stock: &'a [Code]) -> Self {
        let (positions, seen, line, untried) = Default::default();
        let mut prover = Self { stock, positions, seen, line, untried };
        prover.enter(Layout { by_hand: true, suited: false, ..start }, None);
        prover
    }

    pub fn has_room(&self) -> bool {
        self.seen.len() < MOST_SEEN
    }

    /// Goes on a little, also after a win.
    pub fn work(&mut self) -> Progress {
        for _ in 0..STINT {
            let Some((place, way)) = self.untried.pop() else { return Progress::Exhausted };
            self.positions += 1;
            self.line.truncate(place + 1);
            let mut next = self.line[place].0;
            match way {
                Way::Step(step) => next.take(step, drop),
                Way::Deal(tops) => {
                    next = next.with_tops(&tops);
                    next.deal(self.stock);
                }
            }
            if self.enter(next, Some(way)) && next.is_won() {
                let ways = self.line.iter().filter_map(|&(_, way)| way);
                return Progress::Won(moves_along(self.line[0].0, self.stock, ways));
            }
        }
        Progress::Unfinished
    }

    /// Adds a layout to the line, unless nothing new can come of it.
    fn enter(&mut self, layout: Layout, way: Option<Way>) -> bool {
        if !self.seen.insert(layout.hash()) || is_deadlocked(&layout) {
            return false;
        }
        let place = self.line.len();
        self.line.push((layout, way));
        let mut add = |way| self.untried.push((place, way));
        if layout.stock > 0 {
            layout.each_arrangement(&mut |tops: Tops| add(Way::Deal(tops)));
            // Which column a King stands in decides what is dealt on it.
            for from in (0..COLUMNS as u8).filter(|&it| layout.stacks[usize::from(it)].is_crowned())
            {
                layout.spaces().for_each(|to| add(Way::Step(Step::Crown(from, to))));
            }
        }
        layout.steps().into_iter().for_each(|step| add(Way::Step(step)));
        true
    }
}
