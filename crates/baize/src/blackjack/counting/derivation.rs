//! What the exact odds say of the average shoe at each count.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::first_hand::FirstHand;
use super::{Play, System, true_count};
use crate::blackjack::odds::{Composition, Question, round_value};
use crate::blackjack::{Move, Row, Rules, Total, points};
use crate::cards::Card;

/// No index is looked for beyond what is like this true count in Hi-Lo, either way.
const WIDEST: f64 = 10.0;
/// The size of the average shoe: large, so that whole cards can give it any proportions.
const AVERAGE_CARDS: f64 = 20_800.0;

/// A system at a table. The *lean* of a shoe is how far the tags of its unseen cards fall short of
/// a new shoe's, for each deck of them. For a balanced system that is the true count.
#[derive(Clone, Copy)]
pub(super) struct CountModel {
    pub rules: Rules,
    pub system: System,
}

/// How the count goes with the lean at one place in the shoe.
#[derive(Clone, Copy)]
struct Depth {
    /// The count with no lean.
    zero: f64,
    /// How far a point of lean moves it.
    decks: f64,
}

impl Depth {
    fn count_at(self, lean: f64) -> f64 {
        self.zero + lean * self.decks
    }

    fn lean_at(self, count: f64) -> f64 {
        (count - self.zero) / self.decks
    }

    fn reach(self, system: &System) -> RangeInclusive<i8> {
        let end = |lean: f64| self.count_at(lean * system.scale()).round().clamp(-120.0, 120.0);
        end(-WIDEST) as i8..=end(WIDEST) as i8
    }
}

impl CountModel {
    /// Gives the lean for a running count and a number of unseen cards.
    pub fn leaning(&self) -> impl Fn(i32, usize) -> f64 + use<> {
        let end = self.system.end();
        let per_deck = f64::from(self.system.per_deck());
        move |running, unseen| (per_deck - true_count(end - running, unseen)) / 2.0
    }

    /// The count at a lean, which for an unbalanced system is that halfway to the cut card.
    pub fn count_at(&self, lean: f64) -> f64 {
        self.halfway().count_at(lean)
    }

    pub fn lean_at(&self, count: f64) -> f64 {
        self.halfway().lean_at(count)
    }

    fn halfway(&self) -> Depth {
        self.depth(f64::from(self.rules.shuffle_at) / 200.0)
    }

    /// With this share of the shoe dealt.
    fn depth(&self, dealt: f64) -> Depth {
        if self.system.is_balanced() {
            return Depth { zero: 0.0, decks: 1.0 };
        }
        let decks = f64::from(self.rules.decks) * (1.0 - dealt);
        let zero = (f64::from(self.system.end()) - f64::from(self.system.per_deck()) * decks) / 2.0;
        Depth { zero, decks }
    }

    /// The counts at which an index may lie.
    pub fn reach(&self) -> RangeInclusive<i8> {
        self.halfway().reach(&self.system)
    }

    /// The unseen cards, on average, at a lean and with the cards in `gone` on the table. Each
    /// card's share moves in proportion to its tag.
    pub fn average_shoe(&self, gone: &[u8], lean: f64) -> Composition {
        let deck = Composition::decks(1);
        let left = Composition::decks(self.rules.decks);
        let left = left.without(gone).unwrap_or_default();
        let rank = |card| usize::from(points(card)) - 1;
        let share = |card| left.chance(points(card)) / f64::from(deck.counts()[rank(card)]);
        let tag = |card| f64::from(self.system.tag(card)) / 2.0;
        // A balanced count says nothing of the cards that it leaves out.
        let is_balanced = self.system.is_balanced();
        let moves = |card: &Card| !is_balanced || tag(*card) != 0.0;
        let sum = |of: &dyn Fn(f64) -> f64| -> f64 {
            Card::DECK.into_iter().filter(moves).map(|card| share(card) * of(tag(card))).sum()
        };
        let mean = sum(&|tag| tag) / sum(&|_| 1.0);
        let wanted = (f64::from(self.system.per_deck()) / 2.0 - lean) / 52.0;
        let tilt = (wanted - sum(&|tag| tag)) / sum(&|tag| (tag - mean).powi(2));
        let mut shares = [0.0; 10];
        for card in Card::DECK {
            let change = if moves(&card) { tilt * (tag(card) - mean) } else { 0.0 };
            shares[rank(card)] += share(card) * (1.0 + change).max(0.0);
        }
        Composition::new(shares.map(|share| (AVERAGE_CARDS * share).round() as u16))
    }

    /// How much more the play's move for high counts is worth than its other, at a lean.
    pub fn gain(&self, play: &Play, lean: f64) -> f64 {
        let gain = |hand: &[u8; 2]| {
            self.hand_gain(play, hand, self.average_shoe(&[hand[0], hand[1], play.up], lean))
        };
        let weight = |hand: &[u8; 2]| if hand[1] == 10 { 4.0 } else { 1.0 };
        let hands = two_card_hands(play.row);
        let sum: f64 = hands.iter().filter_map(|hand| Some(weight(hand) * gain(hand)?)).sum();
        sum / hands.iter().map(weight).sum::<f64>()
    }

    /// The same for one hand, with these cards unseen.
    pub fn hand_gain(&self, play: &Play, hand: &[u8; 2], unseen: Composition) -> Option<f64> {
        let odds = Question::new(self.rules, hand, play.up, unseen).ok()?.odds();
        let is_early = odds.play_on.is_some() && play.involves(Move::Surrender);
        let value = |chosen| match chosen {
            Move::Surrender if is_early => Some(-0.5),
            _ if is_early => odds.play_on,
            _ => odds.value(chosen),
        };
        Some(value(play.above)? - value(play.below)?)
    }

    /// The count from which the play's move for high counts is made, if the rules allow both moves.
    pub fn index(&self, play: &Play) -> Option<i8> {
        let [first, second] = *two_card_hands(play.row).first()?;
        let doubles = self.rules.doubling.allows(Total::default().plus(first).plus(second));
        let is_open = |it| self.rules.offers(it) && (it != Move::Double || doubles);
        if !is_open(play.above) || !is_open(play.below) {
            return None;
        }
        if self.system.is_balanced() {
            return self.turning_count(play, self.halfway());
        }
        // A running count drifts through the shoe, so every shoe starts at one that would be extreme
        // halfway. A play that leaves the chart on that side is judged where such counts come up.
        let first = FirstHand::new(*self, *play);
        let starts_low = self.system.per_deck() > 0;
        let depth = if first.leaves_below == starts_low { self.depth(0.0) } else { self.halfway() };
        Some(first.spare(self.turning_count(play, depth)?))
    }

    /// The whole count nearest to where the two moves are worth the same.
    fn turning_count(&self, play: &Play, depth: Depth) -> Option<i8> {
        let (least, most) = depth.reach(&self.system).into_inner();
        let counts: Vec<i8> = (least - 1..=most).collect();
        let place = counts
            .partition_point(|&count| self.gain(play, depth.lean_at(f64::from(count) + 0.5)) < 0.0);
        if place > 0 { counts.get(place).copied() } else { None }
    }
}

pub(super) fn two_card_hands(row: Option<Row>) -> Vec<[u8; 2]> {
    match row {
        None => vec![[7, 8]],
        Some(Row::Pair(points)) => vec![[points; 2]],
        Some(Row::Soft(total)) => vec![[1, total.saturating_sub(11)]],
        Some(Row::Hard(total)) => (2..=10)
            .filter_map(|low| Some([low, total.checked_sub(low)?]))
            .filter(|&[low, high]| low < high && high <= 10)
            .collect(),
    }
}

/// How the value of a round goes with the count, as a straight line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Slope {
    /// For each point of the count.
    pub gain: f64,
    /// The count at which a round is worth what a new shoe's is.
    pub neutral: f64,
    /// The whole points that are most like one of Hi-Lo's true count.
    pub stride: i32,
}

impl Slope {
    pub fn new(rules: &Rules, system: &System) -> Self {
        let model = CountModel { rules: *rules, system: *system };
        let value = |lean| round_value(rules, &model.average_shoe(&[], lean)).unwrap_or_default();
        let high = 4.0 * system.scale();
        let neutral = model.count_at(0.0);
        let points = model.count_at(high) - neutral;
        Self {
            gain: (value(high) - value(0.0)) / points,
            neutral,
            stride: ((points / 4.0).round() as i32).max(1),
        }
    }
}

/// What the value of a round from a full shoe gains when one ace, one two and so on is taken out.
#[doc(hidden)]
pub fn effects_of_removal(rules: &Rules) -> [f64; 10] {
    let shoe = Composition::decks(rules.decks);
    let value = |gone: &[u8]| shoe.without(gone).and_then(|it| round_value(rules, &it).ok());
    let full = value(&[]).unwrap_or_default();
    std::array::from_fn(|rank| value(&[rank as u8 + 1]).unwrap_or_default() - full)
}
