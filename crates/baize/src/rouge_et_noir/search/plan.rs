//! The hint's plans: the best that can be done before the next unknown card is seen.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::deadlock::is_deadlocked;
use super::evaluator::{Evaluator, Value};
use super::layout::{Layout, Step};
use super::seen::Seen;

/// It ends with a card about to turn, with a deal, or with the game won. Without a stock it may
/// also end where the search did.
pub struct Plan {
    pub steps: Vec<Step>,
    pub end: Layout,
    pub value: Value,
}

/// A layout that has been met, with the one before it and the step from there.
struct Trail {
    layout: Layout,
    came: Option<(usize, Step)>,
}

/// Searches best-first, going on from `effort` layouts at most, and gives its plans from the best
/// down. There are none if every line is a dead end.
pub fn plans(
    start: &Layout,
    evaluator: &Evaluator,
    effort: usize,
) -> impl Iterator<Item = Plan> + use<> {
    let knows_all = start.knows_all();
    let mut seen = Seen::from_iter([start.hash()]);
    let mut trails = vec![Trail { layout: *start, came: None }];
    // Among equals the one met first leads, which is the nearest.
    let first = (evaluator.value(start), Reverse(0));
    let mut open = BinaryHeap::from([first]);
    let mut ends = BinaryHeap::from_iter((start.stock > 0).then_some(first));
    for _ in 0..effort {
        let Some((_, Reverse(from))) = open.pop() else { break };
        let layout = trails[from].layout;
        for step in layout.steps() {
            let next = layout.after(step);
            if !seen.insert(next.hash()) || knows_all && is_deadlocked(&next) {
                continue;
            }
            let lead = (evaluator.value(&next), Reverse(trails.len()));
            trails.push(Trail { layout: next, came: Some((from, step)) });
            let stops = next.turning().is_some() || next.is_won();
            if stops || next.stock > 0 {
                ends.push(lead);
            }
            if !stops {
                open.push(lead);
            }
        }
        if ends.peek().is_some_and(|&(value, _)| value == Value::WON) {
            break;
        }
    }
    if start.stock == 0 {
        ends.extend(open.pop());
    }
    std::iter::from_fn(move || {
        let (value, Reverse(end)) = ends.pop()?;
        let back = std::iter::successors(trails[end].came, |&(from, _)| trails[from].came);
        let mut steps: Vec<Step> = back.map(|(_, step)| step).collect();
        steps.reverse();
        Some(Plan { steps, end: trails[end].layout, value })
    })
}
