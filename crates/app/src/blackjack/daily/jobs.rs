//! Picking ten rounds, and grading how they were played.

use std::vec::IntoIter;

use baize::blackjack::{Advice, Chart, Decision, Move, Standard};

use super::picking;
use crate::blackjack::odds::with_chart;
use crate::prelude::*;

pub const JOBS: &[Runner] = &[Runner::of::<PickRounds>(), Runner::of::<GradeRounds>()];

/// The moves' letters, by their numbers in a challenge.
pub const CHOICES: &str = "HSDPRYEN";

#[derive(Serialize, Deserialize)]
pub struct PickRounds(pub Seed);

impl Job for PickRounds {
    type Answer = Vec<u32>;

    const NAME: &str = "pick-ten";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_chart(&picking::rules(), |chart| picking::pick(chart, self.0))
    }
}

/// A move, and all that the coach knows of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GradedMove {
    pub hand: Vec<Card>,
    pub up: Card,
    pub decision: Decision,
    pub advice: Advice,
    pub play: Move,
}

impl GradedMove {
    /// In hundredths of a chip, if it was a mistake.
    pub fn cost(&self) -> Option<u32> {
        let share = self.advice.mistake(self.play, Standard::Chart)?;
        Some(((share * self.decision.bet.hundredths() as f64).round() as u32).max(1))
    }
}

/// Each round's moves.
pub type Graded = Vec<Vec<GradedMove>>;

#[derive(Serialize, Deserialize)]
pub struct GradeRounds {
    pub shoes: Vec<u32>,
    pub choices: Vec<u8>,
}

impl Job for GradeRounds {
    type Answer = Option<Graded>;

    const NAME: &str = "grade-ten";
    const LANE: Lane = Lane::Quick;

    fn run(self, context: &Context) -> Self::Answer {
        let mut choices = self.choices.into_iter();
        let graded = with_chart(&picking::rules(), |chart| {
            let grade = |&shoe| {
                (context.report)(0.0);
                grade(shoe, &mut choices, chart)
            };
            self.shoes.iter().map(grade).collect::<Option<_>>()
        });
        if choices.next().is_none() { graded } else { None }
    }
}

fn grade(shoe: u32, choices: &mut IntoIter<u8>, chart: &Chart) -> Option<Vec<GradedMove>> {
    let mut table = picking::dealt(shoe);
    let mut moves = Vec::new();
    while let (Some(spot), Some(decision)) = (table.round().turn(), table.decision()) {
        let play = Move::from_letter(CHOICES.chars().nth(choices.next()?.into())?)?;
        let hand = table.round().seats()[0].hands()[spot.hand].hand.cards().to_vec();
        let up = table.round().dealer().cards()[0];
        table.play(play, |_| {}).ok()?;
        moves.push(GradedMove { hand, up, advice: decision.advice(chart), decision, play });
    }
    Some(moves)
}
