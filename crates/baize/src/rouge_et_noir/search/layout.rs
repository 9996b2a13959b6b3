//! A board as the hint and the solver search it. It repeats the rules for speed, so no win found
//! with it is believed until a `Board` agrees.
//!
//! Moving part of a run exchanges the tops of two open runs, and can always be taken back. Layouts
//! that differ only by such exchanges are one *class*: they have one hash and the same [`Step`]s,
//! none of which can be taken back. Searching classes leaves out nearly all the shuttling.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::code::{Code, KING, Run};
use super::stack::{Stack, scramble};
use crate::rouge_et_noir::{Board, Move, board};

pub const COLUMNS: usize = board::COLUMNS as usize;

/// A move other than a deal, with whatever exchanges must come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// This column's whole run goes on a card that it builds on.
    Build(u8),
    /// The first column's run, led by a King, goes to the second, which is empty.
    KingToEmpty(u8, u8),
    /// The base of this column's run goes to a left foundation.
    FoundBase(u8),
    /// This card goes to a left foundation, off the card that it builds on.
    FoundTop(Code),
    /// This column's run is completed, and removed.
    Remove(u8),
}

pub type Steps = ArrayVec<Step, 64>;

/// The card on top of each column.
pub type Tops = [Code; COLUMNS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub stacks: [Stack; COLUMNS],
    /// The height of each left foundation.
    pub left: [u8; 4],
    /// The runs removed from each chain.
    pub right: [u8; 2],
    /// The cards left to deal.
    pub stock: u8,
    pub alternates: bool,
    /// Whether each left foundation needs the ace of its own suit.
    pub suited: bool,
    pub by_hand: bool,
}

impl Layout {
    /// `hide` is given each face-down card, and returns what is known of it.
    pub fn of(board: &Board, hide: fn(Code) -> Code) -> Self {
        let rules = board.rules();
        let stacks = std::array::from_fn(|place| {
            let column = &board.columns()[place];
            let mut stack = Stack::default();
            for (depth, tile) in column.tiles().iter().enumerate() {
                let code = Code::of(tile.card, rules);
                match depth {
                    _ if depth < column.hidden() => stack.cover(hide(code)),
                    _ if depth == column.hidden() => stack.cover(code),
                    _ => stack.receive(code),
                }
            }
            stack
        });
        let height = |place: usize| board.foundations()[place].len() as u8;
        Self {
            stacks,
            left: [0, 1, 2, 3].map(height),
            right: [6, 4].map(|place| (height(place) + height(place + 1)) / KING),
            stock: board.stock().len() as u8,
            alternates: rules.alternates(),
            suited: rules.alternates(),
            by_hand: rules.runs_by_hand,
        }
    }

    pub fn deals_left(&self) -> usize {
        usize::from(self.stock).div_ceil(COLUMNS)
    }

    pub fn is_won(&self) -> bool {
        self.stock == 0 && self.stacks.iter().all(Stack::is_empty)
    }

    pub fn buried_runs(&self) -> usize {
        self.stacks.iter().map(|stack| stack.buried().len()).sum()
    }

    pub fn tops(&self) -> Tops {
        std::array::from_fn(|column| self.stacks[column].open.top)
    }

    pub fn open(&self, column: u8) -> Run {
        self.stacks[usize::from(column)].open
    }

    /// The first column whose open run is like this.
    pub fn find(&self, is_wanted: impl Fn(Run) -> bool) -> Option<u8> {
        (0..COLUMNS as u8).find(|&column| is_wanted(self.open(column)))
    }

    /// Whether no face-down card is unknown.
    pub fn knows_all(&self) -> bool {
        let floors = self.stacks.iter().map(|stack| stack.buried().first().unwrap_or(&stack.open));
        floors.into_iter().all(|run| run.base != Code::UNKNOWN)
    }

    /// The column in which a card is about to be seen.
    pub fn turning(&self) -> Option<u8> {
        self.find(|run| run.top == Code::UNKNOWN)
    }

    /// The same for a whole class. Once the stock is gone, the order of the columns is nothing.
    pub fn hash(&self) -> u64 {
        let [a, b, c, d] = self.left;
        let rest = u64::from_le_bytes([a, b, c, d, self.right[0], self.right[1], self.stock, 1]);
        self.stacks.iter().zip(1_u64..).fold(scramble(rest), |sum, (stack, place)| {
            let place = if self.stock > 0 { place << 8 } else { 0 };
            let top = TOP_KEYS[usize::from(stack.open.top.byte() % 64)];
            sum.wrapping_add(scramble(stack.key() ^ place)).wrapping_add(top)
        })
    }

    /// The two left foundations that cards like this one are for.
    pub fn foundations_for(&self, card: Code) -> [usize; 2] {
        let is_second_pair = if self.alternates { card.chain() == 0 } else { card.is_black() };
        [0, 1].map(|place| 2 * usize::from(is_second_pair) + place)
    }

    /// The card of this rank that a left foundation takes.
    pub fn card_for(&self, place: usize, rank: u8) -> Code {
        let first = Code::new(rank, 0);
        Code::new(rank, u8::from(self.foundations_for(first)[0] / 2 != place / 2))
    }

    /// Whether this King's run can be completed from the `built` cards, and has a place to go.
    pub fn can_remove(&self, king: Code, built: u32) -> bool {
        let needed = Run::whole(king.chain()).built();
        built & needed == needed && self.right[usize::from(king.chain())] < 2
    }

    fn foundation_for(&self, card: Code) -> Option<usize> {
        let places = self.foundations_for(card);
        let fits = |place: &usize| self.left[*place] + 1 == card.rank();
        if self.suited && card.rank() == 1 {
            return Some(places[usize::from(card.is_second_suit())]).filter(fits);
        }
        places.into_iter().find(fits)
    }

    /// Every way out of the class but a deal, in an order that is the class's own. A King that
    /// has a column to itself is left there.
    pub fn steps(&self) -> Steps {
        let mut steps = Steps::new();
        // The cards on top, and those that some open run has on the card that they build on.
        let mut tops = 0;
        let mut built = 0;
        for Stack { open, .. } in &self.stacks {
            tops |= open.top.bit();
            built |= open.built();
        }
        for (stack, column) in self.stacks.iter().zip(0..) {
            let base = stack.open.base;
            if !base.is_card() {
                continue;
            }
            if tops & base.parent().bit() != 0 && base.rank() < KING {
                steps.push(Step::Build(column));
            }
            if tops & base.bit() != 0 && self.foundation_for(base).is_some() {
                steps.push(Step::FoundBase(column));
            }
            if base.rank() == KING {
                if self.can_remove(base, built) {
                    steps.push(Step::Remove(column));
                }
                if !stack.is_settled_king() {
                    steps.extend(self.spaces().map(|to| Step::KingToEmpty(column, to)));
                }
            }
        }
        let loose = self.stacks.iter().map(|stack| stack.open).filter(|run| run.base.rank() > 1);
        let mut founded: ArrayVec<Code, COLUMNS> = (loose.map(|run| run.top))
            .filter(|&top| built & top.bit() != 0 && self.foundation_for(top).is_some())
            .collect();
        founded.sort_unstable();
        steps.extend(founded.chunk_by(Code::eq).map(|same| Step::FoundTop(same[0])));
        steps
    }

    /// The empty columns that differ: all of them until the stock is gone, and then any one.
    pub fn spaces(&self) -> impl Iterator<Item = u8> {
        let empty = (0..COLUMNS as u8).filter(|&it| self.stacks[usize::from(it)].is_empty());
        empty.take(if self.stock > 0 { COLUMNS } else { 1 })
    }

    /// The next move of one of its steps, and whether that is the last. Otherwise it is an exchange
    /// that brings the last nearer.
    pub fn next_move(&self, step: Step) -> (Move, bool) {
        let find = |is_wanted: &dyn Fn(Run) -> bool| self.find(is_wanted).unwrap_or_default();
        match step {
            Step::KingToEmpty(from, to) => (Move::Shift(from, to), true),
            Step::Build(from) => {
                let parent = self.open(from).base.parent();
                let targets = (0..COLUMNS as u8).filter(|&to| self.open(to).top == parent);
                (
                    Move::Shift(from, targets.max_by_key(|&to| self.keeps_well(to)).unwrap_or(0)),
                    true,
                )
            }
            Step::FoundBase(from) => match self.open(from) {
                Run { base, top } if base == top => (Move::Found(from), true),
                Run { base, .. } => (Move::Shift(from, find(&|run| run.top == base)), false),
            },
            Step::FoundTop(card) => match self.find(|run| run.top == card && run.base != card) {
                Some(from) => (Move::Found(from), true),
                None => {
                    let from =
                        find(&|run| run.holds_parent_of(card) && run.top.rank() < card.rank());
                    (Move::Shift(from, find(&|run| run.top == card)), false)
                }
            },
            Step::Remove(to) => match self.open(to).top {
                top if top.rank() == 1 => (Move::Remove(to), true),
                top => {
                    let sources =
                        (0..COLUMNS as u8).filter(|&it| self.open(it).bits() & top.bit() != 0);
                    let longest = sources.min_by_key(|&from| self.open(from).top.rank());
                    (Move::Shift(longest.unwrap_or_default(), to), false)
                }
            },
        }
    }

    /// Higher for a column where a run keeps better: on a King on the floor, or over little.
    pub fn keeps_well(&self, column: u8) -> impl Ord + use<> {
        let stack = &self.stacks[usize::from(column)];
        (stack.is_settled_king(), stack.open.base.rank(), Reverse(stack.buried().len()))
    }

    /// Takes a step, telling `made` of each move. A run that leaves by itself cuts it short.
    pub fn take(&mut self, step: Step, mut made: impl FnMut(Move)) {
        loop {
            let (play, is_last) = self.next_move(step);
            let removed = self.right;
            self.make(play);
            made(play);
            if is_last || self.right != removed {
                return;
            }
        }
    }

    pub fn after(mut self, step: Step) -> Self {
        self.take(step, drop);
        self
    }

    /// Makes a legal move other than a deal.
    pub fn make(&mut self, play: Move) {
        let Some(from) = play.source() else { return };
        let run = self.open(from);
        let whole = match play {
            Move::Shift(_, to) => {
                let target = &mut self.stacks[usize::from(to)];
                if target.is_empty() {
                    target.open.base = run.base;
                }
                let uncovered = std::mem::replace(&mut target.open.top, run.top);
                self.stacks[usize::from(from)].open.top = uncovered;
                uncovered == Code::NONE || uncovered == run.base.parent()
            }
            Move::Found(_) => {
                if let Some(place) = self.foundation_for(run.top) {
                    self.left[place] += 1;
                }
                self.stacks[usize::from(from)].open.top = run.top.parent();
                run.len() == 1
            }
            Move::Remove(_) | Move::Deal => {
                self.right[usize::from(run.base.chain())] += 1;
                true
            }
        };
        if whole {
            self.stacks[usize::from(from)].lift();
        }
        self.remove_complete_runs();
    }

    /// Deals from the end of `stock`, which holds at least the cards that are left.
    pub fn deal(&mut self, stock: &[Code]) {
        let cards = stock[..self.stock.into()].iter().rev();
        self.stacks.iter_mut().zip(cards).for_each(|(stack, &card)| stack.receive(card));
        self.stock = self.stock.saturating_sub(COLUMNS as u8);
        self.remove_complete_runs();
    }

    fn remove_complete_runs(&mut self) {
        let can_leave =
            |run: Run| run.len() == KING && self.right[usize::from(run.base.chain())] < 2;
        if !self.by_hand
            && let Some(column) = self.find(can_leave)
        {
            self.make(Move::Remove(column));
        }
    }
}

const TOP_KEYS: [u64; 64] = {
    let mut keys = [0; 64];
    let mut code = 0;
    while code < keys.len() {
        keys[code] = scramble(!(code as u64));
        code += 1;
    }
    keys
};
