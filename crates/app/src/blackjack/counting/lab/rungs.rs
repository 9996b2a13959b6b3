//! A ramp in brief: each bet, with the counts at which it is made.

use std::ops::Range;

use baize::blackjack::counting::CountBuckets;
use serde::{Deserialize, Serialize};

use super::plan::Plan;
use crate::shared::message::{Message, number, signed};

/// What is put down for a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stake {
    pub hands: u8,
    /// On each of them. Nothing sits the round out.
    pub bet: u32,
}

impl Stake {
    pub fn in_words(self) -> Message {
        match (self.bet, self.hands) {
            (0, _) => msg!("lab-sit-out"),
            (bet, 1) => number(bet.into(), 0),
            (bet, hands) => Message::Joined(
                [hands.into(), bet.into()].map(|it| number(it, 0)).into(),
                "\u{a0}×\u{a0}",
            ),
        }
    }
}

pub fn stakes(plan: &Plan, bets: &[u32]) -> Vec<Stake> {
    let two = plan.trial().first_with_two();
    let stake = |(step, &bet)| Stake { hands: 1 + u8::from(step >= two && bet > 0), bet };
    bets.iter().enumerate().map(stake).collect()
}

/// As in `≤ −4`, `+2`, `+3 … +5` or `≥ +8`.
pub fn counts(ladder: &CountBuckets, steps: Range<usize>) -> Message {
    let [least, most] = [ladder.counts(steps.start)[0], ladder.counts(steps.end - 1)[1]];
    let count = |it: i32| signed(it.into(), 0);
    let beyond =
        |sign: &str, it| Message::Joined(vec![Message::Plain(sign.into()), count(it)], "\u{a0}");
    match (steps.start == 0, steps.end == ladder.steps()) {
        (true, true) => msg!("lab-any-count"),
        (true, false) => beyond("≤", most),
        (false, true) => beyond("≥", least),
        (false, false) if least == most => count(least),
        (false, false) => Message::Joined(vec![count(least), count(most)], "…"),
    }
}

/// The counts and the stake of each run of steps that are bet alike.
pub fn rungs(plan: &Plan, bets: &[u32]) -> Vec<[Message; 2]> {
    let (ladder, mut end) = (plan.ladder(), 0);
    let rung = |run: &[Stake]| {
        end += run.len();
        [counts(&ladder, end - run.len()..end), run[0].in_words()]
    };
    stakes(plan, bets).chunk_by(|a, b| a == b).map(rung).collect()
}
