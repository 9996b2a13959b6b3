//! What the study pages ask of the odds engine.

use super::session::{self, Mistake};
use crate::blackjack::casino::entry::Entry;
use crate::blackjack::odds::{with_chart, with_indices};
use crate::blackjack::prelude::*;

pub const JOBS: &[Runner] =
    &[Runner::of::<DrawChart>(), Runner::of::<DeriveIndices>(), Runner::of::<ListMistakes>()];

#[derive(Serialize, Deserialize)]
pub struct DrawChart(pub Rules);

impl Job for DrawChart {
    type Answer = Chart;

    const NAME: &str = "draw-chart";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_chart(&self.0, Chart::clone)
    }
}

#[derive(Serialize, Deserialize)]
pub struct DeriveIndices(pub Rules, pub Method);

impl Job for DeriveIndices {
    type Answer = Indices;

    const NAME: &str = "derive-indices";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        with_indices(&self.0, &self.1, Indices::clone)
    }
}

/// Every mistake in these rounds, the costliest first.
#[derive(Serialize, Deserialize)]
pub struct ListMistakes(pub Vec<Entry>);

impl Job for ListMistakes {
    type Answer = Vec<Mistake>;

    const NAME: &str = "list-mistakes";
    const LANE: Lane = Lane::Quick;

    fn run(self, _: &Context) -> Self::Answer {
        let find =
            |entry: &Entry| with_chart(&entry.setup.rules, |chart| session::mistakes(entry, chart));
        let mut mistakes: Vec<Mistake> = self.0.iter().flat_map(find).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes
    }
}
