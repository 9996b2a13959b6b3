//! The last session at the table: its result, its luck and its mistakes.

use crate::blackjack::casino::entry::Entry;
use crate::blackjack::casino::review::{Revisited, mistake_at};
use crate::blackjack::mastery::INSURANCE;
use crate::blackjack::notation::{self, Notation};
use crate::blackjack::prelude::*;

/// A longer pause ends a session.
const PAUSE_MINUTES: u32 = 60;
/// The rounds of version 1 have no time, and this many of them count as one session.
const UNDATED_ROUNDS: usize = 50;

pub struct Session<'a> {
    pub rounds: &'a [Entry],
    /// What they added to the bankroll, and how much of that came from side bets, if any were made.
    pub net: Chips,
    pub sides: Option<Chips>,
    /// Over the rounds that have been graded: what the chart would have made of these bets, what
    /// mistakes took from that, and all the rest.
    pub expected: Chips,
    pub cost: Chips,
    pub luck: Chips,
}

impl<'a> Session<'a> {
    /// `history` is oldest first.
    pub fn of(history: &'a [Entry]) -> Self {
        let follows = |a: &Entry, b: &Entry| match (a.round.minute, b.round.minute) {
            (Some(a), Some(b)) => a.abs_diff(b) <= PAUSE_MINUTES,
            (a, b) => a == b,
        };
        let mut rounds = history.chunk_by(follows).next_back().unwrap_or_default();
        if rounds.last().is_some_and(|it| it.round.minute.is_none()) {
            rounds = &rounds[rounds.len().saturating_sub(UNDATED_ROUNDS)..];
        }
        let graded = || rounds.iter().filter_map(|it| it.round.valuation);
        Self {
            rounds,
            net: rounds.iter().map(|it| it.round.result()).sum(),
            sides: rounds.iter().filter_map(Entry::side_result).reduce(|sum, it| sum + it),
            expected: graded().map(|it| it.expected + it.sides + it.cost).sum(),
            cost: graded().map(|it| it.cost).sum(),
            luck: rounds.iter().map(|it| it.round.luck()).sum(),
        }
    }

    /// The latest first.
    pub fn rounds_with_mistakes(&self) -> Vec<Entry> {
        let rounds = self.rounds.iter().rev();
        rounds.filter(|it| it.round.cost_of_mistakes().is_some()).cloned().collect()
    }
}

/// The bankroll before the first round and after each, and what it would be with average luck. The
/// second follows the first through resets, so the gap between them is luck alone.
pub fn bankroll_lines(rounds: &[Entry]) -> [Vec<f64>; 2] {
    let mut real = Vec::from_iter(rounds.first().map(|it| it.round.opening_bankroll().to_f64()));
    let mut expected = real.clone();
    let mut luck = Chips::ZERO;
    for Entry { round, .. } in rounds {
        luck += round.luck();
        real.push(round.bankroll.to_f64());
        expected.push((round.bankroll - luck).to_f64());
    }
    [real, expected]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The address of a practice table at that very decision.
    pub replay: String,
    #[serde(with = "notation")]
    pub hand: Vec<Card>,
    /// Only the up card.
    #[serde(with = "notation")]
    pub dealer: Vec<Card>,
    pub cell: u16,
    pub play: Move,
    pub best: Move,
    /// In chips, on average.
    pub cost: f64,
}

/// `chart` must be the one for the round's rules.
pub fn mistakes(entry: &Entry, chart: &Chart) -> Vec<Mistake> {
    let standard = entry.setup.standard.unwrap_or_default();
    let mut found = Vec::new();
    entry.revisit(chart, |Revisited { table, decision, advice, play, made, .. }| {
        let round = table.round();
        let fault = match &entry.round.mistakes {
            Some(listed) => mistake_at(listed, made),
            // As the releases that kept no list graded it.
            None => (advice.mistake(play, standard))
                .map(|cost| (advice.best(standard), cost * decision.bet.to_f64())),
        };
        let Some(((best, cost), spot)) = fault.zip(round.turn()) else { return };
        let moves = entry.round.moves[..made].to_vec().write();
        let cell = decision.row.and_then(|row| row.cell(decision.question.up()));
        found.push(Mistake {
            replay: format!("{}&moves={moves}", entry.link()),
            hand: round.seats()[spot.seat].hands()[spot.hand].hand.cards().into(),
            dealer: round.dealer().cards()[..1].into(),
            cell: cell.unwrap_or(INSURANCE),
            play,
            best,
            cost,
        });
    });
    found
}
