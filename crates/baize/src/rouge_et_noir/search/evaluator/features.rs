//! What the evaluator notices in a layout. Each feature is a row of weights. None tells the layouts of
//! a class apart, and none tells red from black.

use crate::rouge_et_noir::search::code::{Code, KING, Run};
use crate::rouge_et_noir::search::layout::{COLUMNS, Layout};
use crate::rouge_et_noir::search::stack::Stack;

/// A row for each combination of a few counts. A count beyond its size is taken as the last.
#[derive(Clone, Copy)]
struct Table<const N: usize> {
    first: usize,
    sizes: [usize; N],
}

impl<const N: usize> Table<N> {
    const fn end(self) -> usize {
        let mut rows = 1;
        let mut place = 0;
        while place < N {
            rows *= self.sizes[place];
            place += 1;
        }
        self.first + rows
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Table<M> {
        Table { first: self.end(), sizes }
    }

    #[inline(always)]
    fn row(self, counts: [usize; N]) -> usize {
        let counts = counts.into_iter().zip(self.sizes);
        self.first + counts.fold(0, |row, (count, size)| row * size + count.min(size - 1))
    }
}

/// The sizes of [`Survey::wait`], [`Survey::supply`] and [`Survey::demand`].
const WAITS: usize = 7;
const SUPPLIES: usize = 6;
const DEMANDS: usize = 4;

// "Cover" is the number of runs that lie on a run or a card.

/// A run on a King on the floor: its length if it is covered, and its cover.
const KINGS_RUN: Table<2> = Table { first: 0, sizes: [13, 4] };
/// Any other run: its base's rank, its cover, and whether it is on the floor.
const BASE: Table<3> = KINGS_RUN.then([13, 4, 2]);
/// How far its base outranks the lowest card under it, and its cover.
const BURIAL: Table<2> = BASE.then([16, 2]);
/// Its base's wait, the supply of what that builds on, and its cover.
const WAY_OUT: Table<3> = BURIAL.then([WAITS, SUPPLIES, 3]);
/// Its base against the card that it lies on: the ranks between, and whether they share a chain.
const GAP: Table<2> = WAY_OUT.then([13, 2]);
/// A covered run: its top's rank, and its cover.
const TOP: Table<2> = GAP.then([13, 3]);
/// Its top's wait, the demand for it, its cover, and whether its like is exposed already.
const TOP_USE: Table<4> = TOP.then([WAITS, DEMANDS, 3, 2]);
/// Its length and its cover.
const LENGTH: Table<2> = TOP_USE.then([8, 2]);
/// A column: its unknown cards and its known runs.
const SHAPE: Table<2> = LENGTH.then([9, 8]);
/// What is on its floor, its runs, and whether the last deal will spare it.
const FLOOR: Table<3> = SHAPE.then([3, 9, 2]);
/// Each kind of card: its rank, how many are exposed, and how many are in open runs.
const KIND: Table<3> = FLOOR.then([13, 3, 3]);
/// An exposed kind: the demand for it and its wait.
const LANDING: Table<2> = KIND.then([DEMANDS, WAITS]);
/// A left foundation: its height, and the supply of its next card and of the one after.
const PILE: Table<3> = LANDING.then([14, 5, 3]);
/// The heights of a pair of them.
const PAIR: Table<2> = PILE.then([14, 14]);
/// A chain: the ranks that its open runs hold, and its runs removed.
const CHAIN: Table<2> = PAIR.then([14, 3]);
/// The empty columns, and the Kings that need one.
const SPACES: Table<2> = CHAIN.then([4, 6]);
/// The deals left, and whether a card is about to turn.
const STAGE: Table<2> = SPACES.then([8, 2]);
/// Whether the left foundations alternate colours.
const VARIANT: Table<1> = STAGE.then([2]);

pub const FEATURES: usize = VARIANT.end();

/// Where each kind of card lies, and which are wanted. The sets are of [`Code::bit`].
#[derive(Default)]
struct Survey {
    /// By cover, the last for three or more: the tops of runs, their cards, and what their bases
    /// build on.
    tops: [u32; 4],
    cards: [u32; 4],
    wanted: [u32; 4],
    /// The kinds that are exposed twice, and in two open runs.
    twice: [u32; 2],
    waits: [u8; 32],
    spaces: usize,
    /// The columns that one move would empty.
    near_spaces: usize,
}

impl Survey {
    fn of(layout: &Layout) -> Self {
        let mut survey = Self::default();
        for stack in &layout.stacks {
            survey.twice[0] |= survey.tops[0] & stack.open.top.bit();
            survey.twice[1] |= survey.cards[0] & stack.open.bits();
            survey.spaces += usize::from(stack.is_empty());
            survey.near_spaces +=
                usize::from(stack.buried().is_empty() && !stack.is_settled_king());
            for (cover, run) in
                [&stack.open].into_iter().chain(stack.buried().iter().rev()).enumerate()
            {
                let cover = cover.min(3);
                survey.tops[cover] |= run.top.bit();
                survey.cards[cover] |= run.bits();
                survey.wanted[cover] |= run.base.bit() << 2;
            }
        }
        for card in Code::all() {
            let ahead = |place: usize| card.rank().wrapping_sub(layout.left[place] + 1);
            let [one, other] = layout.foundations_for(card).map(ahead);
            survey.waits[card.index()] = match one.min(other) {
                soon @ 0..4 => soon,
                4..7 => 4,
                7..KING => 5,
                KING.. => 6,
            };
        }
        survey
    }

    /// How soon a left foundation will take the card: 0 for now, 6 for never.
    fn wait(&self, card: Code) -> usize {
        self.waits[card.index()].into()
    }

    /// How near the card is to being exposed: 0 if it is, 5 if none is in sight.
    fn supply(&self, card: Code) -> usize {
        let [open, near, further, deep] = self.tops;
        let inside = self.cards[0] | self.cards[1];
        first_with(card, [open, near, further, inside, deep | self.cards[2] | self.cards[3]])
    }

    /// How little cover the nearest card like it has: 0 if it is exposed.
    fn reach(&self, card: Code) -> usize {
        let [open, near, further, _] = self.cards;
        first_with(card, [self.tops[0], open, near, further])
    }

    /// How little cover there is on the nearest run that would build on the card.
    fn demand(&self, card: Code) -> usize {
        let [open, near, further, deep] = self.wanted;
        first_with(card, [open, near, further | deep])
    }
}

/// The place of the first set that has the card, or else their number.
#[inline(always)]
fn first_with<const N: usize>(card: Code, sets: [u32; N]) -> usize {
    let places = sets.iter().rev().fold(1, |places, set| places << 1 | set >> card.index() & 1);
    places.trailing_zeros() as usize
}

/// Tells `note` of each feature's row.
#[inline(always)]
pub fn features(layout: &Layout, note: &mut impl FnMut(usize)) {
    let survey = Survey::of(layout);
    let covered_by_last_deal = (usize::from(layout.stock) + COLUMNS - 1) % COLUMNS + 1;
    let mut kings = 0;
    for (column, stack) in layout.stacks.iter().enumerate().filter(|it| !it.1.is_empty()) {
        kings += of_stack(stack, column >= covered_by_last_deal, &survey, note);
    }
    for card in Code::all() {
        let has = |set: u32| usize::from(set & card.bit() != 0);
        let exposed = has(survey.tops[0]) + has(survey.twice[0]);
        let open = has(survey.cards[0]) + has(survey.twice[1]);
        note(KIND.row([usize::from(card.rank()) - 1, exposed, open]));
    }
    for card in layout.tops().into_iter().filter(|it| it.is_card()) {
        note(LANDING.row([survey.demand(card), survey.wait(card)]));
    }
    for (place, &height) in layout.left.iter().enumerate() {
        let reach = |rank: u8| survey.reach(layout.card_for(place, rank.min(KING)));
        note(PILE.row([height.into(), reach(height + 1), reach(height + 2).saturating_sub(1)]));
    }
    for &[one, other] in layout.left.as_chunks().0 {
        note(PAIR.row([one.max(other).into(), one.min(other).into()]));
    }
    for (chain, removed) in (0..).zip(layout.right) {
        let held = survey.cards[0] & Run::whole(chain).bits();
        note(CHAIN.row([held.count_ones() as usize, removed.into()]));
    }
    note(SPACES.row([survey.spaces, kings]));
    note(STAGE.row([layout.deals_left(), usize::from(survey.tops[0] & Code::UNKNOWN.bit() != 0)]));
    note(VARIANT.row([layout.alternates.into()]));
}

/// Returns the number of its Kings that need an empty column.
#[inline(always)]
fn of_stack(
    stack: &Stack,
    is_spared: bool,
    survey: &Survey,
    note: &mut impl FnMut(usize),
) -> usize {
    let runs = stack.buried().len() + 1;
    let mut under = Code::NONE;
    let mut lowest = None::<u8>;
    let mut unknown = 0;
    let mut kings = 0;
    for (depth, &run) in stack.buried().iter().chain([&stack.open]).enumerate() {
        let Run { base, top } = run;
        let cover = runs - 1 - depth;
        if base == Code::UNKNOWN {
            unknown += 1;
            continue;
        }
        let rank = base.rank();
        let is_king = base.rank() == KING;
        if is_king && depth == 0 {
            note(KINGS_RUN.row([if cover > 0 { usize::from(run.len()) - 1 } else { 0 }, cover]));
        } else {
            let supply = match is_king {
                true if survey.spaces > 0 => 0,
                true => 3 - survey.near_spaces.min(2),
                false => survey.supply(base.parent()),
            };
            kings += usize::from(is_king);
            note(BASE.row([usize::from(rank) - 1, cover, usize::from(depth == 0)]));
            note(WAY_OUT.row([survey.wait(base), supply, cover]));
            if let Some(lowest) = lowest {
                note(BURIAL.row([(rank + 3).saturating_sub(lowest).into(), cover]));
                let is_same_chain = under.chain() == base.chain();
                note(
                    GAP.row([(rank + 6).saturating_sub(under.rank()).into(), is_same_chain.into()]),
                );
            }
        }
        if cover > 0 {
            let is_exposed = survey.tops[0] & top.bit() != 0;
            note(TOP.row([usize::from(top.rank()) - 1, cover - 1]));
            note(TOP_USE.row([survey.wait(top), survey.demand(top), cover - 1, is_exposed.into()]));
            note(LENGTH.row([usize::from(run.len()) - 1, cover - 1]));
        }
        under = top;
        lowest = Some(lowest.unwrap_or(KING).min(top.rank()));
    }
    let floor = stack.buried().first().unwrap_or(&stack.open).base.rank();
    note(SHAPE.row([unknown, runs - unknown]));
    note(FLOOR.row([floor.saturating_sub(KING - 1).into(), runs - 1, is_spared.into()]));
    kings
}
