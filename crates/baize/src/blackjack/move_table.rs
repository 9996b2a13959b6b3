//! A chart and its indices, laid out so that a simulation finds each move in a few steps.

use std::hint::select_unpredictable;

use super::choosing::{ByChart, ByCount, Chooser, Matchup};
use super::hand::PackedTotal;
use super::listener::{Listener, OneHand};
use super::{Bet, Chart, Chips, HandKind, Indices, Move, Phase, Round, Row, Spot, Table};

/// A pair can have two indices of its own, and two by its total.
const MOST_INDICES: usize = 4;
/// One for each total, and then for a pair of each rank.
const ROWS: usize = PackedTotal::COUNT + 16;
/// Above any index.
const NEVER: i16 = 1000;

/// A counter's strategy, with every move at every count worked out in advance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTable {
    /// By the up card's rank. The rows for each of the `kinds` come in turn.
    rows: Vec<[Entry; 16]>,
    kinds: Vec<HandKind>,
    insures_from: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A power of two in size, and so found without a multiplication.
#[repr(align(64))]
struct Entry {
    indices: [i16; MOST_INDICES],
    /// By how many of those the count has reached.
    counted: [Preference; MOST_INDICES + 1],
    by_chart: Preference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Preference {
    /// Best first.
    moves: [Move; 4],
    surrenders_early: bool,
}

/// A count, not yet divided.
#[derive(Clone, Copy)]
pub(super) struct Fraction(pub i32, pub i32);

impl Fraction {
    #[inline]
    fn reaches(self, index: i16) -> bool {
        self.0 >= i32::from(index) * self.1
    }
}

impl MoveTable {
    /// Combines a chart with indices for the same rules. With `Indices::default()`, it keeps to the
    /// chart at any count.
    pub fn new(chart: &Chart, indices: &Indices) -> Self {
        let totals = PackedTotal::all().map(|packed| Row::of(packed.total(), None));
        let pairs = (0..16)
            .map(|rank: u8| Row::Pair(rank.clamp(1, 10)))
            .map(|pair| if chart.cell(pair, 2).is_some() { pair } else { pair.unsplit() });
        let rows: Vec<Row> = totals.chain(pairs).collect();
        let hands = chart.kinds().iter().flat_map(|&kind| rows.iter().map(move |&row| (kind, row)));
        let row = |(kind, row)| {
            std::array::from_fn(|rank| {
                Entry::new(chart, indices, Matchup { kind, row, up: (rank as u8).clamp(1, 10) })
            })
        };
        let insurance = indices.all().iter().find(|index| index.row.is_none());
        Self {
            rows: hands.map(row).collect(),
            kinds: chart.kinds().into(),
            insures_from: insurance.map_or(NEVER, |index| index.count.into()),
        }
    }

    /// Deals and plays a round of one chip on each of so many seats, at a table that takes any bet
    /// and any move's stake. Where `count` gives one for a seat, it plays by that; otherwise by the
    /// chart. `note` hears each move before it is made.
    #[inline(always)]
    pub(super) fn play_round(
        &self,
        table: &mut Table,
        seats: usize,
        listener: &mut impl Listener,
        count: impl Fn(&Table, usize) -> Option<Fraction>,
        mut note: impl FnMut(&Table, Spot, Move),
    ) {
        const BETS: [Bet; Round::MAX_SEATS] = [Bet::new(0, Chips::whole(1)); Round::MAX_SEATS];
        if seats > 1 || !table.rules.is_ordinary() {
            table.open_round(&BETS[..seats], listener);
        } else {
            let spot = Spot::default();
            let listener = &mut OneHand(listener);
            table.open_round(&BETS[..1], listener);
            // Most moves are a hit or a stand, which an unsplit hand may always make. Naming each
            // leaves the processor one guess to get wrong, not two.
            while table.round.phase != Phase::Over {
                let hand = &table.round.seats[0].hands[0].hand;
                let count = count(table, 0);
                let preference = self.preference(table, spot, hand.pair().is_some(), count);
                let is_playing = matches!(table.round.phase, Phase::Playing(_));
                if is_playing && preference.moves[0] == Move::Stand {
                    note(table, spot, Move::Stand);
                    return table.apply(spot, Move::Stand, listener);
                } else if is_playing && preference.moves[0] == Move::Hit {
                    note(table, spot, Move::Hit);
                    table.apply(spot, Move::Hit, listener);
                } else {
                    let play = self.choose(table, spot, count);
                    if play == Move::Split {
                        break;
                    }
                    note(table, spot, play);
                    table.apply(spot, play, listener);
                }
            }
        }
        while let Some(spot) = table.round.turn() {
            let play = self.choose(table, spot, count(table, spot.seat));
            note(table, spot, play);
            table.apply(spot, play, listener);
        }
    }

    #[inline(always)]
    fn preference(
        &self,
        table: &Table,
        spot: Spot,
        is_pair: bool,
        count: Option<Fraction>,
    ) -> &Preference {
        let hand = &table.round.seats[spot.seat].hands[spot.hand].hand;
        let row = select_unpredictable(
            is_pair,
            PackedTotal::COUNT + hand.first_rank(),
            hand.packed.place(),
        );
        let layer = if self.kinds.len() > 1 { table.hand_kind(spot).place(&self.kinds) } else { 0 };
        let entry = &self.rows[layer * ROWS + row][table.round.dealer.first_rank()];
        count.map_or(&entry.by_chart, |count| {
            &entry.counted[entry.indices.iter().filter(|&&index| count.reaches(index)).count()]
        })
    }

    /// The best legal move for whoever is to act.
    #[inline(always)]
    pub(super) fn choose(&self, table: &Table, spot: Spot, count: Option<Fraction>) -> Move {
        let hand = &table.round.seats[spot.seat].hands[spot.hand].hand;
        let is_pair = hand.pair().is_some() && table.check_play(spot, Move::Split).is_ok();
        let preference = self.preference(table, spot, is_pair, count);
        let chooser = LookedUp { preference, count, insures_from: self.insures_from };
        chooser.choose(table.round.phase.into(), |play| table.check(play).is_ok())
    }
}

/// What the table holds for one hand at one count.
struct LookedUp<'a> {
    preference: &'a Preference,
    count: Option<Fraction>,
    insures_from: i16,
}

impl Chooser for LookedUp<'_> {
    #[inline]
    fn insures(&self) -> bool {
        self.count.is_some_and(|count| count.reaches(self.insures_from))
    }

    #[inline]
    fn surrenders_early(&self) -> bool {
        self.preference.surrenders_early
    }

    #[inline(always)]
    fn play(&self, legal: impl Fn(Move) -> bool) -> Move {
        self.preference.moves.into_iter().find(|&play| legal(play)).unwrap_or(Move::Stand)
    }
}

impl Entry {
    fn new(chart: &Chart, indices: &Indices, hand: Matchup) -> Self {
        let mut counts = [NEVER; MOST_INDICES];
        for (count, index) in counts.iter_mut().zip(indices.bearing_on(hand.row, hand.up)) {
            *count = index.count.into();
        }
        counts.sort_unstable();
        let counted = std::array::from_fn(|reached| {
            let count = reached.checked_sub(1).map_or(-NEVER, |last| counts[last]).into();
            Preference::of(&ByCount { chart, indices, count, hand })
        });
        Self { indices: counts, counted, by_chart: Preference::of(&ByChart { chart, hand }) }
    }
}

impl Preference {
    fn of(chooser: &impl Chooser) -> Self {
        let mut moves = [Move::Stand; 4];
        for place in 0..moves.len() {
            moves[place] = chooser.play(|play| !moves[..place].contains(&play));
        }
        Self { moves, surrenders_early: chooser.surrenders_early() }
    }
}
