//! Looks for a win by beam search: the best few layouts go on a step together. When they have no
//! more steps, the best of all that were met are dealt on. An attempt that fails is followed by a
//! wider one, which sees the cards a little differently.

use std::cmp::Reverse;

use super::code::Code;
use super::deadlock::is_deadlocked;
use super::judge::{JUDGE, Worth};
use super::layout::{COLUMNS, Layout, Tops};
use super::seen::Seen;
use super::stack::scramble;
use super::way::{Progress, Way, moves_along};
use crate::rouge_et_noir::Move;

const FIRST_WIDTH: usize = 4;
/// Beyond this, another attempt does more good than a wider one.
const WIDEST: usize = 400;
/// An attempt's liking for a column is up to 128 times this, in the units of [`Worth`].
const NOISE: i32 = 8;

#[derive(Clone, Copy)]
struct Node {
    layout: Layout,
    worth: Worth,
    /// The place among the trails of the last way to it.
    trail: Option<u32>,
}

pub struct Finder<'a> {
    start: Layout,
    stock: &'a [Code],
    /// The positions looked at in all attempts.
    pub positions: u64,
    attempt: u64,
    width: usize,
    /// Whether this attempt has left out a layout for want of width.
    has_dropped: bool,
    beam: Vec<Node>,
    /// What the beam has held since the last deal.
    met: Vec<Node>,
    seen: Seen,
    /// Each way that the beam took, with the place of the one before.
    trails: Vec<(Option<u32>, Way)>,
}

impl<'a> Finder<'a> {
    pub fn new(start: Layout, stock: &'a [Code]) -> Self {
        Self::attempt(start, stock, 0, FIRST_WIDTH)
    }

    fn attempt(start: Layout, stock: &'a [Code], attempt: u64, width: usize) -> Self {
        let (positions, has_dropped, met, seen, trails) = Default::default();
        let beam = vec![Node { layout: start, worth: JUDGE.worth(&start), trail: None }];
        Self { start, stock, positions, attempt, width, has_dropped, beam, met, seen, trails }
    }

    /// Moves the beam on once. To run out of layouts proves nothing, since it does not try every
    /// exchange before a deal.
    pub fn work(&mut self) -> Progress {
        let (beam, dealt_width) = (std::mem::take(&mut self.beam), 2 * self.width);
        if !beam.is_empty() {
            let steps = |layout: &Layout| layout.steps().into_iter().map(Way::Step).collect();
            self.beam = self.advance(&beam, self.width, &steps);
            self.met.extend(beam.into_iter().filter(|node| node.layout.stock > 0));
            self.has_dropped |= keep_best(&mut self.met, dealt_width, |node| node.worth);
        } else if !self.met.is_empty() {
            let (met, stock, tidies) =
                (std::mem::take(&mut self.met), self.stock, self.attempt % 2 == 1);
            let deals = |layout: &Layout| {
                let tops = if tidies { layout.tidy_tops() } else { layout.tops() };
                before_deal(&layout.with_tops(&tops), stock).map(Way::Deal).collect()
            };
            self.seen.clear();
            self.beam = self.advance(&met, dealt_width, &deals);
        } else if self.has_dropped {
            let width = (self.width + self.width / 4).min(WIDEST);
            let next = Self::attempt(self.start, self.stock, self.attempt + 1, width);
            *self = Self { positions: self.positions, ..next };
        } else {
            return Progress::Exhausted;
        }
        let won = self.beam.first().filter(|node| node.layout.is_won());
        won.map_or(Progress::Unfinished, |node| Progress::Won(self.moves(node)))
    }

    /// The best new layouts that these ways lead to, the best first.
    fn advance(
        &mut self,
        beam: &[Node],
        width: usize,
        ways: &dyn Fn(&Layout) -> Vec<Way>,
    ) -> Vec<Node> {
        let mut leads = Vec::new();
        for node in beam {
            for way in ways(&node.layout) {
                self.positions += 1;
                let next = way.follow(node.layout, self.stock, drop);
                if self.seen.insert(next.hash()) && !is_deadlocked(&next) {
                    leads.push((self.worth(&next), node, way));
                }
            }
        }
        self.has_dropped |= keep_best(&mut leads, width, |&(worth, ..)| worth);
        let follow = |(worth, from, way): (Worth, &Node, Way)| {
            let trail = Some(self.trails.len() as u32);
            self.trails.push((from.trail, way));
            Node { layout: way.follow(from.layout, self.stock, drop), worth, trail }
        };
        leads.into_iter().map(follow).collect()
    }

    /// Later attempts add a liking of their own for each column, which lasts as long as it does.
    fn worth(&self, layout: &Layout) -> Worth {
        let (worth, salt) = (JUDGE.worth(layout), scramble(self.attempt));
        if self.attempt == 0 || worth == Worth::WON {
            return worth;
        }
        let likings = layout.stacks.iter().map(|it| i32::from(scramble(it.key() ^ salt) as i8));
        Worth(worth.0 + NOISE * likings.sum::<i32>())
    }

    fn moves(&self, end: &Node) -> Vec<Move> {
        let at = |place: Option<u32>| place.map(|it| self.trails[it as usize]);
        let back = std::iter::successors(at(end.trail), |&(before, _)| at(before));
        let ways: Vec<Way> = back.map(|(_, way)| way).collect();
        moves_along(self.start, self.stock, ways.into_iter().rev())
    }
}

/// Tells whether any was dropped. Equals stay in order, so that every platform keeps the same.
fn keep_best<T>(items: &mut Vec<T>, count: usize, worth: fn(&T) -> Worth) -> bool {
    let drops = items.len() > count;
    items.sort_by_cached_key(|item| Reverse(worth(item)));
    items.truncate(count);
    drops
}

/// The tops as they are, and after each exchange that lets a card of the deal build where it falls.
fn before_deal(layout: &Layout, stock: &[Code]) -> impl Iterator<Item = Tops> {
    let dealt = (0..COLUMNS as u8).zip(stock[..layout.stock.into()].iter().rev());
    let catches = dealt.filter_map(|(column, card)| {
        let (run, parent) = (layout.open(column), card.parent());
        let other = layout.find(|it| it.top == parent && it.can_end_with(run.top))?;
        let mut tops = layout.tops();
        tops.swap(column.into(), other.into());
        (run.top != parent && run.can_end_with(parent)).then_some(tops)
    });
    [layout.tops()].into_iter().chain(catches)
}
