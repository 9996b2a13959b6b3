//! What is to be done with each hand, and which hands that leads to.

use super::Composition;
use super::hands::{HANDS, HandId, Node};
use crate::blackjack::Rules;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// The better of hitting and standing.
    Open,
    /// The best of hitting, standing and doubling.
    OpenOrDouble,
    Stand,
    Hit,
    Double,
}

/// A choice for every hand.
pub(super) type Plan = Vec<Choice>;

/// A plan that leaves open whatever the rules do, for a hand that has been split or has not. It
/// doubles on no two cards: that is for the caller to weigh.
pub(super) fn open_plan(rules: &Rules, is_split: bool) -> Plan {
    let may_double = rules.double_after_split || !is_split;
    let choice = |&Node { total, size, .. }: &Node| match usize::from(size) {
        cards if !rules.plays_on(total, cards) => Choice::Stand,
        cards @ 3.. if may_double && rules.doubles(total, cards) => Choice::OpenOrDouble,
        _ => Choice::Open,
    };
    HANDS.iter().map(choice).collect()
}

/// The hands that a plan leads to, in order.
#[derive(Default)]
pub(super) struct Reach {
    /// Those on which a choice is made.
    pub played: Vec<u16>,
    /// Those that may be stood on against the dealer's draws.
    pub stood: Vec<u16>,
    /// Those that have won by their number of cards.
    pub charlies: Vec<u16>,
}

impl Reach {
    pub fn of(rules: &Rules, plan: &Plan, root: HandId, shoe: &Composition) -> Self {
        const PLAYED: u8 = 1;
        const STOOD: u8 = 2;
        let nodes = &HANDS[..];
        let mut reach = Self::default();
        let mut marks = vec![0; nodes.len()];
        marks[root] = PLAYED;
        for id in root..nodes.len() {
            if marks[id] == 0 {
                continue;
            }
            if marks[id] & PLAYED != 0 {
                reach.played.push(id as u16);
                let (own, drawn) = match plan[id] {
                    Choice::Open | Choice::OpenOrDouble => (STOOD, PLAYED),
                    Choice::Stand => (STOOD, 0),
                    Choice::Hit => (0, PLAYED),
                    Choice::Double => (0, STOOD),
                };
                marks[id] |= own;
                let hand = &nodes[id];
                if drawn != 0 {
                    for (rank, next) in hand.next().enumerate() {
                        marks[next] |= drawn * u8::from(shoe.0[rank] > hand.cards[rank].into());
                    }
                }
            }
            if marks[id] & STOOD != 0 {
                let is_charlie = rules.is_charlie(nodes[id].size.into());
                if is_charlie { &mut reach.charlies } else { &mut reach.stood }.push(id as u16);
            }
        }
        reach
    }
}
