//! A ramp, which is a bet for each bucket of counts, and how it is put into words.

use std::ops::Range;

use baize::blackjack::counting::CountBuckets;

use super::plan::Plan;
use crate::blackjack::prelude::*;

/// What is put down for a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stake {
    pub hands: u8,
    /// On each of them. Nothing sits the round out.
    pub bet: u32,
}

impl Stake {
    pub fn in_words(self) -> Message {
        let bet = number(self.bet.into(), 0);
        match self {
            Self { bet: 0, .. } => msg!("lab-sit-out"),
            Self { hands: 1, .. } => bet,
            Self { hands, .. } => {
                Message::Joined(vec![number(hands.into(), 0), bet], "\u{a0}×\u{a0}")
            }
        }
    }
}

/// The stake in each bucket, for a plan whose bets are written out.
pub fn stakes(plan: &Plan) -> Vec<Stake> {
    let two = plan.simulation().first_with_two();
    let stake = |(bucket, &bet)| Stake { hands: 1 + u8::from(bucket >= two && bet > 0), bet };
    plan.bets.iter().flatten().enumerate().map(stake).collect()
}

/// The counts in a range of buckets, as in `≤ −4`, `+2`, `+3…+5` or `≥ +8`.
pub fn counts(buckets: &CountBuckets, range: Range<usize>) -> Message {
    let [least, _] = buckets.counts(range.start);
    let [_, most] = buckets.counts(range.end - 1);
    let count = |count: i32| signed(count.into(), 0);
    let beyond =
        |sign: &str, end| Message::Joined(vec![Message::Plain(sign.into()), count(end)], "\u{a0}");
    match (range.start == 0, range.end == buckets.all().end) {
        (true, true) => msg!("lab-any-count"),
        (true, false) => beyond("≤", most),
        (false, true) => beyond("≥", least),
        (false, false) if least == most => count(least),
        (false, false) => Message::Joined(vec![count(least), count(most)], "…"),
    }
}

/// The counts and the stake of each run of buckets that are bet alike.
pub fn summary(plan: &Plan) -> Vec<(Message, Message)> {
    let buckets = plan.buckets();
    let mut start = 0;
    let mut lines = Vec::new();
    for run in stakes(plan).chunk_by(Stake::eq) {
        lines.push((counts(&buckets, start..start + run.len()), run[0].in_words()));
        start += run.len();
    }
    lines
}
