//! Grades a shoe's counting, betting and playing apart. docs/counting.md gives the method.

use baize::blackjack::Table;
use baize::blackjack::odds::round_value;

use super::shoe::{Moment, ShoeRecord};
use crate::blackjack::counting::ramp::{self, Stake};
use crate::blackjack::mastery::Evidence;
use crate::blackjack::odds::{with_chart, with_indices};
use crate::blackjack::prelude::*;
use crate::blackjack::table::seats::OWNER;

/// Of a hand's result per unit bet, and between two hands at one table. Both are Stanford Wong's.
const VARIANCE: f64 = 1.32;
const COVARIANCE: f64 = 0.48;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub miscounts: Vec<Miscount>,
    pub bets: Vec<Mistake<Stake>>,
    pub plays: Vec<Misplay>,
    pub decisions: u32,
    /// For the mastery record.
    pub evidence: Vec<Evidence>,
}

impl Grade {
    /// In counting, in betting and in playing.
    pub fn error_counts(&self) -> [usize; 3] {
        [self.miscounts.len(), self.bets.len(), self.plays.len()]
    }
}

/// A round over which the player's count changed by another amount than the cards'.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miscount {
    /// From 1.
    pub round: usize,
    pub cards: Vec<Card>,
    /// In halves.
    pub change: i32,
    pub own_change: i32,
    /// In chips: what the bets and plays that followed the wrong count lost, until the next one.
    pub cost: f64,
}

/// A bet or a play that was wrong even for the count that the player held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake<T> {
    pub round: usize,
    /// Theirs, in halves.
    pub running: i32,
    pub unseen: usize,
    pub made: T,
    pub right: T,
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Misplay {
    /// None for insurance.
    pub row: Option<Row>,
    pub up: u8,
    pub mistake: Mistake<Move>,
}

/// It has no answer for a shoe that does not replay.
#[derive(Serialize, Deserialize)]
pub struct GradeShoe(pub ShoeRecord);

impl Job for GradeShoe {
    type Answer = Option<Grade>;

    const NAME: &str = "grade-shoe";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let shoe = &self.0;
        let rules = &shoe.plan.rules;
        with_chart(rules, |chart| {
            with_indices(rules, &shoe.plan.method, |indices| {
                let running = shoe.plan.method.system.start(rules.decks);
                let mut grader =
                    Grader { shoe, chart, indices, grade: Grade::default(), running, drift: 0 };
                shoe.replay(&mut |index, table, moment| match moment {
                    Moment::BeforeDeal => {
                        (context.report)(index as f64 / shoe.rounds.len() as f64);
                        grader.bet(index + 1, table);
                    }
                    Moment::BeforeMove(play) => grader.play(index + 1, table, play),
                    Moment::End => grader.count(index + 1, table),
                })?;
                Some(grader.grade)
            })
        })
    }
}

struct Grader<'a> {
    shoe: &'a ShoeRecord,
    chart: &'a Chart,
    indices: &'a Indices,
    grade: Grade,
    /// The true running count before the round, and how far the player's is above it.
    running: i32,
    drift: i32,
}

impl Grader<'_> {
    /// The true running count. Discards that a dry shoe has taken back in are not held against the
    /// player, who has counted them.
    fn running(&self, table: &Table) -> i32 {
        self.running + self.shoe.plan.method.system.sum(&face_up(table))
    }

    /// Takes in a round that is over, with this number from 1.
    fn count(&mut self, round: usize, table: &Table) {
        let own_count =
            self.shoe.rounds.get(round).map_or(self.shoe.own_count, |next| next.own_count);
        let change = self.running(table) - self.running;
        let own_change = own_count - self.drift - self.running;
        if own_change != change {
            let cards = face_up(table);
            self.grade.miscounts.push(Miscount { round, cards, change, own_change, cost: 0.0 });
        }
        self.running += change;
        self.drift = own_count - self.running;
    }

    /// The count, and those that a fair look at the tray might give instead.
    fn counts(&self, running: i32, table: &Table) -> [f64; 3] {
        let unseen = table.unseen_cards().len();
        let leeway = if table.rules().decks > 2 { 26 } else { 13 };
        let fewest = unseen.saturating_sub(leeway).max(unseen.min(13));
        [unseen, fewest, unseen + leeway]
            .map(|cards| self.shoe.plan.method.system.count(running, cards))
    }

    /// Finds nothing wrong in what suits the true count, and blames the last miscount for what
    /// suits only the player's own. `cost` is given what was right.
    fn check<T: Copy + PartialEq>(
        &mut self,
        round: usize,
        table: &Table,
        made: T,
        right: &dyn Fn(f64) -> T,
        cost: &dyn Fn(T) -> f64,
    ) -> Option<Mistake<T>> {
        let running = self.running(table);
        let [real, own] = [running, running + self.drift].map(|held| self.counts(held, table));
        let suits = |[_, first, last]: [f64; 3]| {
            let [least, most] = [first.min(last), first.max(last)].map(|end| end.floor() as i32);
            (least..=most).any(|count| right(count.into()) == made)
        };
        if suits(real) {
            return None;
        }
        if let Some(miscount) = self.grade.miscounts.last_mut()
            && suits(own)
        {
            miscount.cost += cost(right(real[0])).max(0.0);
            return None;
        }
        let right = right(own[0]);
        let running = running + self.drift;
        let unseen = table.unseen_cards().len();
        Some(Mistake { round, running, unseen, made, right, cost: cost(right).max(0.0) })
    }

    fn bet(&mut self, round: usize, table: &Table) {
        let plan = &self.shoe.plan;
        let made = self.shoe.rounds[round - 1].stake;
        let stakes = ramp::stakes(plan);
        let cost = |right: Stake| {
            let edge = round_value(table.rules(), &table.next_shoe()).unwrap_or_default();
            let worth = |Stake { hands, bet }| {
                let hands = f64::from(hands);
                let bet = f64::from(bet);
                let variance = hands * bet * bet * (VARIANCE + (hands - 1.0) * COVARIANCE);
                hands * bet * edge - variance * f64::from(plan.caution) / (2.0 * plan.bankroll())
            };
            worth(right) - worth(made)
        };
        let right = |count| stakes.get(plan.buckets().bucket(count)).copied().unwrap_or(made);
        let mistake = self.check(round, table, made, &right, &cost);
        self.grade.bets.extend(mistake);
    }

    fn play(&mut self, round: usize, table: &Table, play: Move) {
        let (Some(spot), Some(decision)) = (table.round().turn(), table.decision()) else { return };
        if table.round().seats()[spot.seat].bet().player != OWNER {
            return;
        }
        let Self { chart, indices, .. } = *self;
        let right = |count| indices.decide(chart, &decision, count).0;
        let cost = |right| decision.advice(chart).gain(right, play) * decision.bet.to_f64();
        let mistake = self.check(round, table, play, &right, &cost);
        // Only where the count leaves the chart alone does a move show what is known of the chart.
        let right = mistake.map_or(play, |mistake| mistake.right);
        if Some(right) == chart.play(table) {
            self.grade.evidence.extend(Evidence::at(chart, table, play));
        }
        if let Some(mistake) = mistake {
            let up = decision.question.up();
            self.grade.plays.push(Misplay { row: decision.row, up, mistake });
        }
        self.grade.decisions += 1;
    }
}

fn face_up(table: &Table) -> Vec<Card> {
    let hands = table.round().seats().iter().flat_map(|seat| seat.hands()).map(|held| &held.hand);
    hands.chain([table.round().dealer()]).flat_map(|hand| hand.cards()).copied().collect()
}
