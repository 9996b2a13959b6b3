//! What is to be done with each hand, and which hands that leads to.

use super::Composition;
use super::hands::{HANDS, HandId, Node};
use crate::blackjack::Rules;

/// What lies on a hand, in bets: how many it stands to win, and how many to lose.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stake {
    pub wins: f64,
    pub loses: f64,
}

impl Stake {
    pub const BET: Self = Self { wins: 1.0, loses: 1.0 };
    pub const TOKEN: Self = Self { wins: 1.0, loses: 0.0 };

    pub fn doubled(self, is_free: bool) -> Self {
        Self { wins: self.wins + 1.0, loses: self.loses + f64::from(u8::from(!is_free)) }
    }

    pub fn is_doubled(self) -> bool {
        self.wins > 1.0
    }
}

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

/// A choice for every hand, under one stake.
#[derive(Clone)]
pub(super) struct Plan {
    pub stake: Stake,
    pub choices: Vec<Choice>,
    /// Whether a double that ends on each hand is rescued, once that is settled. It is empty in a
    /// game with no rescue.
    pub rescues: Vec<Option<bool>>,
}

impl Plan {
    /// One that leaves open whatever the rules do, for a hand that has been split or has not. It
    /// doubles on no two cards: that is for the caller to weigh.
    pub fn open(rules: &Rules, stake: Stake, is_split: bool) -> Self {
        let may_double = rules.double_after_split || !is_split;
        let choice = |&Node { total, size, .. }: &Node| match usize::from(size) {
            cards if !rules.plays_on(total, cards) => Choice::Stand,
            cards @ 3.. if may_double && rules.doubles(total, cards) => Choice::OpenOrDouble,
            _ => Choice::Open,
        };
        let rescues = if rules.variant.has_rescue() { HANDS.len() } else { 0 };
        Self { stake, choices: HANDS.iter().map(choice).collect(), rescues: vec![None; rescues] }
    }

    pub fn rescues(&self, id: HandId) -> bool {
        self.rescues.get(id) == Some(&Some(true))
    }
}

/// The hands that any of some plans leads to, in order.
#[derive(Default)]
pub(super) struct Reach {
    /// Those on which a choice is made.
    pub played: Vec<u16>,
    /// Those that may be stood on against the dealer's draws.
    pub stood: Vec<u16>,
    /// Those that win outright.
    pub won: Vec<u16>,
}

impl Reach {
    pub fn of(rules: &Rules, plans: &[Plan], root: HandId, shoe: &Composition) -> Self {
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
            let hand = &nodes[id];
            if marks[id] & PLAYED != 0 {
                reach.played.push(id as u16);
                // The suits may make a hit worth while where the plan has none.
                let may_be_suited =
                    rules.variant.has_bonuses() && hand.size == 2 && hand.has_only_bonus_cards();
                let mut drawn = PLAYED * u8::from(may_be_suited);
                for plan in plans {
                    let (own, next) = match plan.choices[id] {
                        Choice::Open | Choice::OpenOrDouble => (STOOD, PLAYED),
                        Choice::Stand => (STOOD, 0),
                        Choice::Hit => (0, PLAYED),
                        Choice::Double => (0, STOOD),
                    };
                    marks[id] |= own;
                    drawn |= next;
                }
                if drawn != 0 {
                    for (rank, next) in hand.next().enumerate() {
                        marks[next] |= drawn * u8::from(shoe.0[rank] > hand.cards[rank].into());
                    }
                }
            }
            if marks[id] & STOOD != 0 {
                let has_won = rules.wins_outright(hand.total, hand.size.into());
                if has_won { &mut reach.won } else { &mut reach.stood }.push(id as u16);
            }
        }
        reach
    }
}
