//! The values of standing, hitting and doubling on every hand that can grow from one.
//!
//! Where the dealer's natural takes only the first bet, it counts as 0 in every value here. That
//! leaves each comparison as it is, and a [`Frame`] puts it right at the end.

use super::Composition;
use super::dealer::Dealer;
use super::hands::{HANDS, HandId, Node};
use super::plan::{Choice, Plan, Reach, Stake};
use crate::blackjack::{Move, Rules, Suiting};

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
    pub rules: Rules,
    up: u8,
    dealer: Dealer,
    /// Every card but the up card: each hand's own cards still count as here.
    shoe: [f64; 10],
    shoe_size: f64,
    /// The rank that makes a natural, where that counts as 0.
    ruled_out: Option<usize>,
    /// For one bet, at even money.
    stand: Vec<f64>,
    /// The chance that standing wins, which is a token's value. It is empty in a game with none.
    wins: Vec<f64>,
    /// Under the plan that was last followed.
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
            wins: vec![0.0; if rules.variant.has_tokens() { HANDS.len() } else { 0 }],
            planned: vec![0.0; HANDS.len()],
        }
    }

    /// Values the hands that `plan` leads to from `root`, and settles its open choices among them.
    pub fn of(rules: &Rules, up: u8, shoe: Composition, root: HandId, plan: &mut Plan) -> Self {
        let mut values = Self::new(rules, up);
        let reach = Reach::of(rules, std::slice::from_ref(plan), root, &shoe);
        values.work_out_stands(&shoe, &reach);
        values.follow(plan, &reach);
        values
    }

    /// The first half of that, for a known `reach`. A hand beyond it keeps a value that means
    /// nothing, and that no draw gives any weight.
    pub fn work_out_stands(&mut self, shoe: &Composition, reach: &Reach) {
        self.shoe = shoe.0.map(f64::from);
        self.shoe_size = shoe.size().into();
        let natural = if self.rules.spares_later_stakes() { 0.0 } else { -1.0 };
        self.dealer.value_stands(shoe, &reach.stood, natural, &mut self.stand, &mut self.wins);
        for id in reach.won.iter().map(|&id| usize::from(id)) {
            self.stand[id] = 1.0 + (natural - 1.0) * self.natural_chance(id);
        }
    }

    /// The second half.
    pub fn follow(&mut self, plan: &mut Plan, reach: &Reach) {
        if !plan.rescues.is_empty() {
            for id in reach.stood.iter().map(|&id| usize::from(id)) {
                plan.rescues[id].get_or_insert(self.rescue(id) > 2.0 * self.stand[id]);
            }
        }
        for id in reach.played.iter().rev().map(|&id| usize::from(id)) {
            (plan.choices[id], self.planned[id]) = self.choose(id, plan);
        }
    }

    #[inline]
    fn choose(&self, id: HandId, plan: &Plan) -> (Choice, f64) {
        let better = |a: (Choice, f64), b: (Choice, f64)| if b.1 > a.1 { b } else { a };
        let stand = || (Choice::Stand, self.stand(id, plan.stake));
        let hit = || (Choice::Hit, self.hit(id, plan.stake));
        let double = || (Choice::Double, self.double(id, plan));
        match plan.choices[id] {
            Choice::Stand => stand(),
            Choice::Hit => hit(),
            Choice::Double => double(),
            Choice::Open => better(stand(), hit()),
            Choice::OpenOrDouble => better(better(stand(), hit()), double()),
        }
    }

    pub fn planned(&self, id: HandId) -> f64 {
        self.planned[id]
    }

    /// With any bonus, as if the suits were mixed.
    #[inline]
    pub fn stand(&self, id: HandId, stake: Stake) -> f64 {
        let value = stake.loses * self.stand[id];
        if stake.wins > stake.loses {
            value + (stake.wins - stake.loses) * self.wins[id]
        } else if self.rules.variant.has_bonuses() && !stake.is_doubled() {
            value * self.pays(&HANDS[id])
        } else {
            value
        }
    }

    fn pays(&self, hand: &Node) -> f64 {
        if !self.rules.wins_outright(hand.total, hand.size.into()) {
            return 1.0;
        }
        let suiting = hand.has_only_bonus_cards().then_some(Suiting::Mixed);
        self.rules.pays(self.rules.outright_outcome(hand.size.into(), suiting, false))
    }

    #[inline]
    pub fn hit(&self, id: HandId, stake: Stake) -> f64 {
        self.draw(id, stake, |next| self.planned[next])
    }

    pub fn double(&self, id: HandId, plan: &Plan) -> f64 {
        self.double_with(id, plan.stake, |next| u8::from(plan.rescues(next)).into())
    }

    /// `rescues` gives the chance that the player rescues each hand that the double may make.
    #[inline]
    pub fn double_with(&self, id: HandId, stake: Stake, rescues: impl Fn(HandId) -> f64) -> f64 {
        let hand = &HANDS[id];
        let stake = stake.doubled(self.rules.is_free(Move::Double, hand.total, hand.size.into()));
        self.draw(id, stake, |next| match (self.stand(next, stake), rescues(next)) {
            (stand, 0.0) => stand,
            (stand, share) => stand + share * (self.rescue(next) - stand),
        })
    }

    pub fn rescue(&self, id: HandId) -> f64 {
        self.natural_chance(id) - 1.0
    }

    /// The chance that a hand draws a card with these points, and the dealer has no natural.
    pub fn chance_of_drawing(&self, id: HandId, points: u8) -> f64 {
        let wanted = HANDS[id].next().nth(usize::from(points) - 1);
        let is_drawn =
            |next| if Some(next) == wanted { 1.0 - self.natural_chance(next) } else { 0.0 };
        self.draw(id, Stake::TOKEN, is_drawn)
    }

    /// The value of taking one card, and then losing the stake or having what `after` gives.
    #[inline]
    pub fn draw(&self, id: HandId, stake: Stake, after: impl Fn(HandId) -> f64) -> f64 {
        let hand = &HANDS[id];
        let size = self.shoe_size - f64::from(hand.size);
        if size <= f64::from(u8::from(self.rules.spares_later_stakes())) {
            return 0.0;
        }
        let mut sum = 0.0;
        let mut busts = size;
        for (rank, next) in hand.next().enumerate() {
            let left = self.left(hand, rank);
            sum += left * after(next);
            busts -= left;
        }
        if let Some(rank) = self.ruled_out {
            // Of the pairs of a busting card and a hole card, leave out those with a natural.
            let own = if rank >= hand.safe_ranks() { 1.0 } else { 0.0 };
            busts -= self.left(hand, rank) * (busts - own) / (size - 1.0);
        }
        (sum - stake.loses * busts) / size
    }

    /// The dealer's, once this hand's cards are out.
    fn natural_chance(&self, id: HandId) -> f64 {
        let hand = &HANDS[id];
        let left = natural_rank(self.up).map_or(0.0, |rank| self.left(hand, rank));
        left / (self.shoe_size - f64::from(hand.size)).max(1.0)
    }

    #[inline]
    fn left(&self, hand: &Node, rank: usize) -> f64 {
        self.shoe[rank] - f64::from(hand.cards[rank])
    }
}
