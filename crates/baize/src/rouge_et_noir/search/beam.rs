//! Looks for a win by beam search: the best few layouts go on a step together. When they have no
//! more steps, the best of all that were met are dealt on. An attempt that fails is followed by a
//! wider one, which sees the cards a little differently.

use std::cmp::Reverse;

use super::code::Code;
use super::deadlock::is_deadlocked;
use super::edge::{Edge, Progress, moves_along};
use super::evaluator::{EVALUATOR, Value};
use super::layout::{COLUMNS, Layout, Tops};
use super::seen::Seen;
use super::stack::scramble;
use crate::rouge_et_noir::Move;

const FIRST_WIDTH: usize = 4;
/// Beyond this, another attempt does more good than a wider one.
const WIDEST: usize = 400;
/// An attempt's bias for a column is up to 128 times this, in the units of [`Value`].
const NOISE: i32 = 8;

#[derive(Clone, Copy)]
struct Node {
    layout: Layout,
    value: Value,
    /// The place in `trails` of the last edge to it.
    trail: Option<u32>,
}

pub struct BeamSearch<'a> {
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
    /// Each edge that the beam took, with the place of the one before.
    trails: Vec<(Option<u32>, Edge)>,
}

impl<'a> BeamSearch<'a> {
    pub fn new(start: Layout, stock: &'a [Code]) -> Self {
        Self::attempt(start, stock, 0, FIRST_WIDTH)
    }

    fn attempt(start: Layout, stock: &'a [Code], attempt: u64, width: usize) -> Self {
        let beam = vec![Node { layout: start, value: EVALUATOR.value(&start), trail: None }];
        Self {
            start,
            stock,
            positions: 0,
            attempt,
            width,
            has_dropped: false,
            beam,
            met: Vec::new(),
            seen: Seen::default(),
            trails: Vec::new(),
        }
    }

    /// Moves the beam on once. To run out of layouts proves nothing, since it does not try every
    /// exchange before a deal.
    pub fn work(&mut self) -> Progress {
        let beam = std::mem::take(&mut self.beam);
        let dealt_width = 2 * self.width;
        if !beam.is_empty() {
            let steps = |layout: &Layout| layout.steps().into_iter().map(Edge::Step).collect();
            self.beam = self.advance(&beam, self.width, &steps);
            self.met.extend(beam.into_iter().filter(|node| node.layout.stock > 0));
            self.has_dropped |= keep_best(&mut self.met, dealt_width, |node| node.value);
        } else if !self.met.is_empty() {
            let met = std::mem::take(&mut self.met);
            let stock = self.stock;
            let tidies = self.attempt % 2 == 1;
            let deals = |layout: &Layout| {
                let tops = if tidies { layout.tidy_tops() } else { layout.tops() };
                before_deal(&layout.with_tops(&tops), stock).map(Edge::Deal).collect()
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

    /// The best new layouts that these edges lead to, the best first.
    fn advance(
        &mut self,
        beam: &[Node],
        width: usize,
        edges: &dyn Fn(&Layout) -> Vec<Edge>,
    ) -> Vec<Node> {
        let mut leads = Vec::new();
        for node in beam {
            for edge in edges(&node.layout) {
                self.positions += 1;
                let next = edge.follow(node.layout, self.stock, drop);
                if self.seen.insert(next.hash()) && !is_deadlocked(&next) {
                    leads.push((self.value(&next), node, edge));
                }
            }
        }
        self.has_dropped |= keep_best(&mut leads, width, |&(value, ..)| value);
        let follow = |(value, from, edge): (Value, &Node, Edge)| {
            let trail = Some(self.trails.len() as u32);
            self.trails.push((from.trail, edge));
            Node { layout: edge.follow(from.layout, self.stock, drop), value, trail }
        };
        leads.into_iter().map(follow).collect()
    }

    /// Later attempts add a random bias for each column, which lasts as long as it does.
    fn value(&self, layout: &Layout) -> Value {
        let value = EVALUATOR.value(layout);
        let salt = scramble(self.attempt);
        if self.attempt == 0 || value == Value::WON {
            return value;
        }
        let biases = layout.stacks.iter().map(|it| i32::from(scramble(it.key() ^ salt) as i8));
        Value(value.0 + NOISE * biases.sum::<i32>())
    }

    fn moves(&self, end: &Node) -> Vec<Move> {
        let at = |place: Option<u32>| place.map(|it| self.trails[it as usize]);
        let back = std::iter::successors(at(end.trail), |&(before, _)| at(before));
        let edges: Vec<Edge> = back.map(|(_, edge)| edge).collect();
        moves_along(self.start, self.stock, edges.into_iter().rev())
    }
}

/// Tells whether any was dropped. Equals stay in order, so that every platform keeps the same.
fn keep_best<T>(items: &mut Vec<T>, count: usize, value: fn(&T) -> Value) -> bool {
    let drops = items.len() > count;
    items.sort_by_cached_key(|item| Reverse(value(item)));
    items.truncate(count);
    drops
}

/// The tops as they are, and after each exchange that lets a card of the deal build where it falls.
fn before_deal(layout: &Layout, stock: &[Code]) -> impl Iterator<Item = Tops> {
    let dealt = (0..COLUMNS as u8).zip(stock[..layout.stock.into()].iter().rev());
    let catches = dealt.filter_map(|(column, card)| {
        let run = layout.open(column);
        let parent = card.parent();
        let other = layout.find(|it| it.top == parent && it.can_end_with(run.top))?;
        let mut tops = layout.tops();
        tops.swap(column.into(), other.into());
        (run.top != parent && run.can_end_with(parent)).then_some(tops)
    });
    [layout.tops()].into_iter().chain(catches)
}
