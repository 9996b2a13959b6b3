//! What many trips come to: a few figures, and how their results are spread.

use baize::blackjack::trip::TripResult;

use crate::blackjack::prelude::*;

/// About how many bars a spread has.
const BARS: i64 = 24;
/// One trip in so many is as good as a good one, or as bad as a bad one.
pub const NOTABLE: usize = 10;
/// One trip in so many needs more than is advised.
pub const UNCOVERED: usize = 20;

/// The net results of some trips, in rising order.
pub struct Trips(Vec<TripResult>);

impl FromIterator<TripResult> for Trips {
    fn from_iter<I: IntoIterator<Item = TripResult>>(results: I) -> Self {
        let mut results = Vec::from_iter(results);
        results.sort_unstable_by_key(|result| result.net);
        Self(results)
    }
}

impl Trips {
    /// The result that one trip in so many falls short of, and the one that as many pass.
    fn extremes(&self, one_in: usize) -> [Chips; 2] {
        let place = self.0.len() / one_in;
        [place, self.0.len() - 1 - place].map(|place| self.0[place].net)
    }

    fn mean(&self, of: impl Fn(&TripResult) -> f64) -> f64 {
        self.0.iter().map(of).sum::<f64>() / self.0.len() as f64
    }
}

/// The bars of one or more spreads, with nothing won or lost between two of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    /// In whole chips.
    pub bar_width: i64,
    /// How many bars are of losses, and how many of wins. The outer two take in all beyond them.
    pub losses: i64,
    pub wins: i64,
}

impl Axis {
    pub fn spanning(all: &[Trips]) -> Self {
        let extremes = || all.iter().flat_map(|trips| trips.extremes(100)).map(Chips::whole_part);
        let (lost, won) = (-extremes().fold(-1, i64::min), extremes().fold(1, i64::max));
        // One system's rare windfall would squeeze all the others into a bar or two.
        let won = if all.len() > 1 { won.min(2 * lost) } else { won };
        let mut widths = (0..).flat_map(|zeros| [1, 2, 5].map(|it| it * 10_i64.pow(zeros)));
        let bar_width = widths.find(|width| 3 * width * BARS >= 2 * (lost + won)).unwrap_or(1);
        let bars = |chips: i64| (chips + bar_width - 1) / bar_width;
        Self { bar_width, losses: bars(lost), wins: bars(won) }
    }

    /// Breaking even counts with the least losses.
    fn bar(&self, net: Chips) -> usize {
        let hundredths = if net == Chips::ZERO { -1 } else { net.hundredths() };
        let bar = hundredths.div_euclid(100 * self.bar_width);
        (bar.clamp(-self.losses, self.wins - 1) + self.losses) as usize
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// The average: the exact edge on what was bet, and the worth of the moves that could not be
    /// afforded. So it has little of the trips' luck.
    pub loss: f64,
    /// The house's, on the main bet.
    pub edge: f64,
    /// The average sum of first bets.
    pub wagered: f64,
    /// See [`NOTABLE`].
    pub bad: Chips,
    pub good: Chips,
    /// Shares of the trips.
    pub ahead: f64,
    pub broke: f64,
    pub axis: Axis,
    /// The share in each of its bars.
    pub spread: Vec<f64>,
}

impl Outlook {
    /// `values` are those of a chip on the main bet, and on the side bet.
    pub fn of(trips: &Trips, axis: Axis, [main, side]: [f64; 2]) -> Self {
        let wagered = trips.mean(|it| it.wagered.to_f64());
        let [bad, good] = trips.extremes(NOTABLE);
        let share =
            |is_such: &dyn Fn(&TripResult) -> bool| trips.mean(|it| u8::from(is_such(it)).into());
        let bars = 0..(axis.losses + axis.wins) as usize;
        Self {
            loss: trips.mean(|it| it.forgone - side * it.side_wagered.to_f64()) - main * wagered,
            edge: -main,
            wagered,
            bad,
            good,
            ahead: share(&|it| it.net > Chips::ZERO),
            broke: share(&|it| it.is_broke),
            axis,
            spread: bars.map(|bar| share(&|it| axis.bar(it.net) == bar)).collect(),
        }
    }
}

/// How much covers all but one in [`UNCOVERED`] of these trips, which had no limit. It is rounded
/// up to two figures.
pub fn enough_for(unlimited: impl Iterator<Item = TripResult>) -> Chips {
    let mut needs: Vec<i64> = unlimited.map(|it| it.needed.to_f64().ceil() as i64).collect();
    needs.sort_unstable();
    let needed = needs[needs.len() - 1 - needs.len() / UNCOVERED].max(1);
    let step = 10_i64.pow(needed.ilog10().saturating_sub(1));
    Chips::whole((needed + step - 1) / step * step)
}
