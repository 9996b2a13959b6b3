//! A chart and its indices, laid out so that a simulation finds each move in a few steps.

use std::hint::select_unpredictable;

use super::hand::Standing;
use super::watch::{OneHand, Watch};
use super::{Bet, Chart, Chips, Hand, Indices, Move, Phase, Round, Row, Spot, Table};

/// A pair can have two indices of its own, and two by its total.
const MOST_INDICES: usize = 4;
/// One for each standing, and then for a pair of each rank.
const ROWS: usize = Standing::COUNT + 16;
/// Above any index.
const NEVER: i16 = 1000;

/// Every move of a chart, and of a counter at any count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playbook {
    /// By the up card's rank. The rows for two cards come first, then any for three, and so on.
    rows: Vec<[Entry; 16]>,
    longest: u8,
    insures_from: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A power of two in size, and so found without a multiplication.
#[repr(align(64))]
struct Entry {
    indices: [i16; MOST_INDICES],
    /// By how many of those the count has reached.
    counted: [Wish; MOST_INDICES + 1],
    by_chart: Wish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Wish {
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

impl Playbook {
    /// The indices must be for the same rules as the chart.
    pub fn new(chart: &Chart, indices: &Indices) -> Self {
        let totals = Standing::all().map(|it| Row::of(it.total(), None));
        let pairs = (0..16)
            .map(|rank: u8| Row::Pair(rank.clamp(1, 10)))
            .map(|it| if chart.cell(it, 2).is_some() { it } else { it.unsplit() });
        let rows: Vec<Row> = totals.chain(pairs).collect();
        let hands =
            (2..=chart.longest()).flat_map(|cards| rows.iter().map(move |&row| (cards, row)));
        let row = |(cards, row)| {
            std::array::from_fn(|up| {
                Entry::new(chart, indices, (cards, row, (up as u8).clamp(1, 10)))
            })
        };
        let insurance = indices.all().iter().find(|index| index.row.is_none());
        Self {
            rows: hands.map(row).collect(),
            longest: chart.longest(),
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
        watch: &mut impl Watch,
        count: impl Fn(&Table, usize) -> Option<Fraction>,
        mut note: impl FnMut(&Table, Spot, Move),
    ) {
        const BETS: [Bet; Round::MAX_SEATS] = [Bet::new(0, Chips::whole(1)); Round::MAX_SEATS];
        if seats > 1 {
            table.open_round(&BETS[..seats], watch);
        } else {
            let (spot, watch) = (Spot::default(), &mut OneHand(watch));
            table.open_round(&BETS[..1], watch);
            // Most moves are a hit or a stand, which an unsplit hand may always make. Naming each
            // leaves the processor one guess to get wrong, not two.
            while table.round.phase != Phase::Over {
                let (hand, count) = (&table.round.seats[0].hands[0].hand, count(table, 0));
                let wish = self.wish(hand, hand.pair().is_some(), &table.round.dealer, count);
                let is_playing = matches!(table.round.phase, Phase::Playing(_));
                if is_playing && wish.moves[0] == Move::Stand {
                    note(table, spot, Move::Stand);
                    return table.apply(spot, Move::Stand, watch);
                } else if is_playing && wish.moves[0] == Move::Hit {
                    note(table, spot, Move::Hit);
                    table.apply(spot, Move::Hit, watch);
                } else {
                    let play = self.choose(table, spot, count);
                    if play == Move::Split {
                        break;
                    }
                    note(table, spot, play);
                    table.apply(spot, play, watch);
                }
            }
        }
        while let Some(spot) = table.round.turn() {
            let play = self.choose(table, spot, count(table, spot.seat));
            note(table, spot, play);
            table.apply(spot, play, watch);
        }
    }

    #[inline(always)]
    fn wish(&self, hand: &Hand, is_pair: bool, up: &Hand, count: Option<Fraction>) -> &Wish {
        let row = select_unpredictable(
            is_pair,
            Standing::COUNT + hand.first_rank(),
            hand.standing.place(),
        );
        let layer = if self.longest > 2 { hand.size().min(self.longest.into()) - 2 } else { 0 };
        let entry = &self.rows[layer * ROWS + row][up.first_rank()];
        count.map_or(&entry.by_chart, |count| {
            &entry.counted[entry.indices.iter().filter(|&&index| count.reaches(index)).count()]
        })
    }

    /// The best legal move for whoever is to act.
    #[inline(always)]
    fn choose(&self, table: &Table, spot: Spot, count: Option<Fraction>) -> Move {
        let hand = &table.round.seats[spot.seat].hands[spot.hand].hand;
        let is_legal = |play| table.check_play(spot, play).is_ok();
        let pair = hand.pair().filter(|_| is_legal(Move::Split));
        let wish = self.wish(hand, pair.is_some(), &table.round.dealer, count);
        match table.round.phase {
            Phase::Insurance(_) => self.insure(table, count),
            Phase::EarlySurrender(_) if wish.surrenders_early => Move::Surrender,
            Phase::EarlySurrender(_) => Move::PlayOn,
            Phase::Playing(_) | Phase::Over => {
                wish.moves.into_iter().find(|&play| is_legal(play)).unwrap_or(Move::Stand)
            }
        }
    }

    #[inline]
    fn insure(&self, table: &Table, count: Option<Fraction>) -> Move {
        match count.is_some_and(|count| count.reaches(self.insures_from)) {
            true if table.check(Move::EvenMoney).is_ok() => Move::EvenMoney,
            true => Move::Insure,
            false => Move::Decline,
        }
    }
}

impl Entry {
    fn new(chart: &Chart, all: &Indices, hand @ (_, row, up): (u8, Row, u8)) -> Self {
        let mut indices = [NEVER; MOST_INDICES];
        indices
            .iter_mut()
            .zip(all.bearing_on(row, up))
            .for_each(|(it, index)| *it = index.count.into());
        indices.sort_unstable();
        let wish = |all: &Indices, count: i16| {
            let mut moves = [Move::Stand; 4];
            for place in 0..moves.len() {
                moves[place] =
                    all.in_play(chart, hand, count.into(), &|it| !moves[..place].contains(&it));
            }
            Wish { moves, surrenders_early: all.surrenders_early(chart, row, up, count.into()) }
        };
        let least = |reached: usize| reached.checked_sub(1).map_or(-NEVER, |last| indices[last]);
        Self {
            indices,
            counted: std::array::from_fn(|reached| wish(all, least(reached))),
            by_chart: wish(&Indices::default(), 0),
        }
    }
}
