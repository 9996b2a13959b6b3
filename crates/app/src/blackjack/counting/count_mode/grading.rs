//! Grades a shoe's counting, betting and playing apart. docs/counting.md gives the method.

use baize::blackjack::odds::round_value;
use baize::blackjack::{Chart, Indices, Move, Row, Table};
use baize::cards::Card;
use serde::{Deserialize, Serialize};

use super::shoe::{Moment, Shoe};
use crate::blackjack::casino::jobs::{with_chart, with_indices};
use crate::blackjack::counting::lab::rungs::Stake;
use crate::blackjack::mastery::Evidence;
use crate::shared::job::{Context, Job, Lane};

/// Of a hand's result per unit bet, and between two hands against one dealer, as Stanford Wong gives them.
const VARIANCE: f64 = 1.32;
const COVARIANCE: f64 = 0.48;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub slips: Vec<Slip>,
    pub bets: Vec<Miss<Stake>>,
    /// Each with its row, unless it is insurance, and its up card.
    pub plays: Vec<(Option<Row>, u8, Miss<Move>)>,
    pub decisions: u32,
    pub evidence: Vec<Evidence>,
}

/// A round over which the player's count changed by another amount than the cards'.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// From 1.
    pub round: usize,
    pub cards: Vec<Card>,
    /// In halves.
    pub change: i32,
    pub own_change: i32,
    /// Of the bets and plays that were right for the wrong count, until the next slip. In chips.
    pub cost: f64,
}

/// A bet or a play that was wrong even for the count that the player held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss<T> {
    pub round: usize,
    /// Theirs, in halves.
    pub running: i32,
    pub unseen: usize,
    pub made: T,
    pub right: T,
    pub cost: f64,
}

/// It has no answer for a shoe that does not replay.
#[derive(Serialize, Deserialize)]
pub struct GradeShoe(pub Shoe);

impl Job for GradeShoe {
    type Answer = Option<Grade>;

    const NAME: &str = "grade-shoe";
    const LANE: Lane = Lane::Long;

    fn run(self, context: &Context) -> Self::Answer {
        let (shoe, rules) = (&self.0, &self.0.plan.rules);
        with_chart(rules, |chart| {
            with_indices(rules, &shoe.plan.method, |indices| {
                let running = shoe.plan.method.system.start(rules.decks);
                let mut grader =
                    Grader { shoe, chart, indices, grade: Grade::default(), running, drift: 0 };
                shoe.replay(&mut |round, table, moment| match moment {
                    Moment::Betting => {
                        (context.report)(round as f64 / shoe.rounds.len() as f64);
                        grader.bet(round, table);
                    }
                    Moment::Playing(play) => grader.play(round + 1, table, play),
                    Moment::Over => grader.count(round + 1, table),
                })?;
                Some(grader.grade)
            })
        })
    }
}

struct Grader<'a> {
    shoe: &'a Shoe,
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
        let said = self.shoe.rounds.get(round).map_or(self.shoe.said, |it| it.said);
        let change = self.running(table) - self.running;
        let own_change = said - self.drift - self.running;
        if own_change != change {
            self.grade.slips.push(Slip {
                round,
                cards: face_up(table),
                change,
                own_change,
                cost: 0.0,
            });
        }
        self.running += change;
        self.drift = said - self.running;
    }

    /// The count, and those that a fair look at the tray might give instead.
    fn counts(&self, running: i32, table: &Table) -> [f64; 3] {
        let (unseen, leeway) =
            (table.unseen_cards().len(), if table.rules().decks > 2 { 26 } else { 13 });
        let fewest = unseen.saturating_sub(leeway).max(unseen.min(13));
        [unseen, fewest, unseen + leeway].map(|it| self.shoe.plan.method.system.count(running, it))
    }

    /// Finds nothing wrong in what suits the true count, and blames the last slip for what suits
    /// only the player's own. `cost` is given what was right.
    fn judge<T: Copy + PartialEq>(
        &mut self,
        round: usize,
        table: &Table,
        made: T,
        right: &dyn Fn(f64) -> T,
        cost: &dyn Fn(T) -> f64,
    ) -> Option<Miss<T>> {
        let running = self.running(table);
        let [truly, own] = [running, running + self.drift].map(|it| self.counts(it, table));
        let suits = |[_, first, last]: [f64; 3]| {
            let [least, most] = [first.min(last), first.max(last)].map(|it| it.floor() as i32);
            (least..=most).any(|count| right(count.into()) == made)
        };
        if suits(truly) {
            return None;
        }
        if let Some(slip) = self.grade.slips.last_mut().filter(|_| suits(own)) {
            slip.cost += cost(right(truly[0])).max(0.0);
            return None;
        }
        let (running, unseen, right) =
            (running + self.drift, table.unseen_cards().len(), right(own[0]));
        Some(Miss { round, running, unseen, made, right, cost: cost(right).max(0.0) })
    }

    fn bet(&mut self, rounds: usize, table: &Table) {
        let (plan, played, stakes) =
            (&self.shoe.plan, &self.shoe.rounds[rounds], self.shoe.stakes());
        let cost = |right: Stake| {
            let edge = round_value(table.rules(), &table.next_shoe()).unwrap_or_default();
            let worth = |Stake { hands, bet }| {
                let (hands, bet) = (f64::from(hands), f64::from(bet));
                let variance = hands * bet * bet * (VARIANCE + (hands - 1.0) * COVARIANCE);
                hands * bet * edge - variance * f64::from(plan.caution) / (2.0 * plan.bankroll())
            };
            worth(right) - worth(played.stake)
        };
        let right =
            |count| stakes.get(plan.ladder().bucket(count)).copied().unwrap_or(played.stake);
        let miss = self.judge(rounds + 1, table, played.stake, &right, &cost);
        self.grade.bets.extend(miss);
    }

    fn play(&mut self, round: usize, table: &Table, play: Move) {
        let is_own =
            table.round().turn().is_some_and(|it| table.round().seats()[it.seat].bet().player == 0);
        let Some(decision) = table.decision().filter(|_| is_own) else { return };
        let (chart, indices) = (self.chart, self.indices);
        let right = |count| indices.decide(chart, &decision, count).0;
        let cost = |right| decision.advice(chart).gain(right, play) * decision.bet.to_f64();
        let miss = self.judge(round, table, play, &right, &cost);
        // Only where the count leaves the chart alone does a move show what is known of the chart.
        let usual = Indices::default().decide(chart, &decision, 0.0).0;
        let is_telling = miss.map_or(play == usual, |it| it.right == usual);
        self.grade.evidence.extend(Evidence::at(chart, table, play).filter(|_| is_telling));
        self.grade.plays.extend(miss.map(|it| (decision.row, decision.question.up(), it)));
        self.grade.decisions += 1;
    }
}

fn face_up(table: &Table) -> Vec<Card> {
    let hands = table.round().seats().iter().flat_map(|seat| seat.hands()).map(|it| &it.hand);
    hands.chain([table.round().dealer()]).flat_map(|hand| hand.cards()).copied().collect()
}
