//! The values of standing, hitting and doubling on every hand that can grow from one.
//!
//! Where the dealer's natural takes only the first bet, it counts as 0 in every value here. That
//! leaves each comparison as it is, and a [`Frame`] puts it right at the end.

use super::Composition;
use super::dealer::Dealer;
use super::hands::{HANDS, HandId, Node};
use super::plan::{Choice, Plan, Reach};
use crate::blackjack::Rules;

/// The chance that the dealer's second card, drawn from `unseen`, makes a natural.
pub(super) fn natural_chance(up: u8, unseen: &Composition) -> f64 {
    natural_rank(up).map_or(0.0, |rank| unseen.chance(rank as u8 + 1))
}

fn natural_rank(up: u8) -> Option<usize> {
    match up {
        1 => Some(9),
        10 => Some(0),
        _ => None,
    }
}

/// Turns one of the [`Values`] into what a player at some moment can expect.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The chance that a peek lets the hand get that far.
    pub played: f64,
    /// The chance of a natural that is still to come, and that was counted as 0.
    risk: f64,
}

impl Frame {
    pub fn new(rules: &Rules, natural: f64, before_peek: bool) -> Self {
        match (rules.spares_later_stakes(), rules.hole_card && !before_peek) {
            (_, true) => Self { played: 1.0 - natural, risk: 0.0 },
            (true, false) => Self { played: 1.0, risk: natural },
            (false, false) => Self { played: 1.0, risk: 0.0 },
        }
    }

    pub fn value(self, value: f64) -> f64 {
        self.given_peek(value) - self.risk
    }

    pub fn given_peek(self, value: f64) -> f64 {
        if self.played > 0.0 { value / self.played } else { 0.0 }
    }
}

pub(super) struct Values {
    rules: Rules,
    up: u8,
    dealer: Dealer,
    /// Every card but the up card: each hand's own cards still count as here.
    shoe: [f64; 10],
    shoe_size: f64,
    /// The rank that makes a natural, where that counts as 0.
    ruled_out: Option<usize>,
    stand: Vec<f64>,
    planned: Vec<f64>,
}

impl Values {
    /// With nothing worked out yet.
    pub fn new(rules: &Rules, up: u8) -> Self {
        Self {
            rules: *rules,
            up,
            dealer: Dealer::new(rules, up),
            shoe: [0.0; 10],
            shoe_size: 0.0,
            ruled_out: if rules.spares_later_stakes() { natural_rank(up) } else { None },
            stand: vec![0.0; HANDS.len()],
            planned: vec![0.0; HANDS.len()],
        }
    }

    /// Values the hands that `plan` leads to from `root`, and settles its open choices among them.
    pub fn of(rules: &Rules, up: u8, shoe: Composition, root: HandId, plan: &mut Plan) -> Self {
        let mut values = Self::new(rules, up);
        values.work_out(&shoe, &Reach::of(rules, plan, root, &shoe), plan);
        values
    }

    /// The same for a known `reach`. A hand beyond it keeps a value that means nothing, and that
    /// no draw gives any weight.
    pub fn work_out(&mut self, shoe: &Composition, reach: &Reach, plan: &mut Plan) {
        self.shoe = shoe.0.map(f64::from);
        self.shoe_size = shoe.size().into();
        let natural = if self.rules.spares_later_stakes() { 0.0 } else { -1.0 };
        self.dealer.value_stands(shoe, &reach.stood, natural, &mut self.stand);
        let nodes = &HANDS[..];
        for id in reach.charlies.iter().map(|&id| usize::from(id)) {
            let left = natural_rank(self.up).map_or(0.0, |rank| self.left(&nodes[id], rank));
            let chance = left / (self.shoe_size - f64::from(nodes[id].size)).max(1.0);
            self.stand[id] = 1.0 - chance + natural * chance;
        }
        for id in reach.played.iter().rev().map(|&id| usize::from(id)) {
            (plan[id], self.planned[id]) = self.choose(&nodes[id], self.stand[id], plan[id]);
        }
    }

    #[inline]
    fn choose(&self, hand: &Node, stand: f64, choice: Choice) -> (Choice, f64) {
        let better = |a: (Choice, f64), b: (Choice, f64)| if b.1 > a.1 { b } else { a };
        let stand = (Choice::Stand, stand);
        let hit = || (Choice::Hit, self.draw(hand, &self.planned));
        let double = || (Choice::Double, 2.0 * self.draw(hand, &self.stand));
        match choice {
            Choice::Stand => stand,
            Choice::Hit => hit(),
            Choice::Double => double(),
            Choice::Open => better(stand, hit()),
            Choice::OpenOrDouble => better(better(stand, hit()), double()),
        }
    }

    pub fn planned(&self, id: HandId) -> f64 {
        self.planned[id]
    }

    pub fn stand(&self, id: HandId) -> f64 {
        self.stand[id]
    }

    pub fn hit(&self, id: HandId) -> f64 {
        self.draw(&HANDS[id], &self.planned)
    }

    pub fn double(&self, id: HandId) -> f64 {
        2.0 * self.draw(&HANDS[id], &self.stand)
    }

    /// The value of taking one card, and then having what `after` gives.
    #[inline]
    pub fn draw(&self, hand: &Node, after: &[f64]) -> f64 {
        let size = self.shoe_size - f64::from(hand.size);
        if size <= f64::from(u8::from(self.rules.spares_later_stakes())) {
            return 0.0;
        }
        let mut sum = 0.0;
        let mut busts = size;
        for (rank, next) in hand.next().enumerate() {
            let left = self.left(hand, rank);
            sum += left * after[next];
            busts -= left;
        }
        if let Some(rank) = self.ruled_out {
            // Of the pairs of a busting card and a hole card, leave out those with a natural.
            let own = if rank >= hand.safe_ranks() { 1.0 } else { 0.0 };
            busts -= self.left(hand, rank) * (busts - own) / (size - 1.0);
        }
        (sum - busts) / size
    }

    #[inline]
    fn left(&self, hand: &Node, rank: usize) -> f64 {
        self.shoe[rank] - f64::from(hand.cards[rank])
    }
}
