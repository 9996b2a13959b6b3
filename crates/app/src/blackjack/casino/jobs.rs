//! The casino's work for the worker.

use baize::blackjack::Standard;

use super::entry::Entry;
use super::review::Review;
use crate::blackjack::method::Method;
use crate::blackjack::odds::{Advise, ValueRound, ValueSide, with_chart, with_indices};
use crate::prelude::*;

pub const JOBS: &[Runner] = &[
    Runner::of::<Advise>(),
    Runner::of::<ValueRound>(),
    Runner::of::<ValueSide>(),
    Runner::of::<ReviewRound>(),
];

/// It has no answer for a round that does not replay.
#[derive(Serialize, Deserialize)]
pub struct ReviewRound(pub Entry, pub Standard, pub Option<Method>);

impl Job for ReviewRound {
    type Answer = Option<Review>;

    const NAME: &str = "review-round";
    const LANE: Lane = Lane::Long;

    fn run(self, _: &Context) -> Self::Answer {
        let Self(entry, standard, method) = self;
        with_chart(&entry.setup.rules, |chart| match method {
            Some(method) if entry.round.is_counted() => {
                with_indices(&entry.setup.rules, &method, |indices| {
                    entry.review(standard, chart, Some((&method.system, indices)))
                })
            }
            _ => entry.review(standard, chart, None),
        })
    }
}
