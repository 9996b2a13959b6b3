//! A board reduced to what searching needs, small enough to copy millions of times a second.
//! It repeats the rules for speed, so nothing found with it is believed until a `Board` agrees.

use arrayvec::ArrayVec;

use crate::cards::{Card, Colour, Rank};
use crate::rouge_et_noir::{Board, Move, Rules};

/// A card as `rank × 2 + colour`, plus the flags below. Flags make a card match nothing.
pub(super) type Code = u8;

/// Tells an ace's suit within its colour, where the left foundations need one ace of each suit.
const SECOND_SUIT: Code = 32;
const FACE_DOWN: Code = 64;
/// A card that the fair player cannot see.
const UNKNOWN: Code = 30;
const KING: u8 = 13;

pub(super) const fn rank(code: Code) -> u8 {
    code >> 1 & 15
}

pub(super) const fn is_face_down(code: Code) -> bool {
    code & FACE_DOWN != 0
}

pub(super) const fn is_unknown(code: Code) -> bool {
    code & 31 == UNKNOWN
}

/// Whether `over` builds on `under`, if both were face up.
pub(super) const fn builds(over: Code, under: Code) -> bool {
    (over & 31 ^ 1) + 2 == under & 31
}

/// What stays the same throughout a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Setting {
    rules: Rules,
    /// The next card last.
    stock: Vec<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    /// The columns end to end, then zeros.
    cards: [Code; 104],
    /// Where each column starts, and where the last ends.
    starts: [u8; 11],
    /// The height of each left foundation.
    pub left: [u8; 4],
    /// The runs removed, by their King's colour.
    right: [u8; 2],
    pub stock: u8,
}

/// A legal move, with the number of cards that it takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub play: Move,
    pub count: u8,
}

pub(super) type Steps = ArrayVec<Step, 112>;

fn code(card: Card, rules: Rules) -> Code {
    let place = Board::SUITS.iter().position(|&suit| suit == card.suit()).unwrap_or_default();
    let second = rules.alternates() && card.rank() == Rank::ACE && place % 2 == 1;
    card.rank().number() * 2
        + u8::from(card.colour() == Colour::Black)
        + if second { SECOND_SUIT } else { 0 }
}

impl Position {
    /// Unless it `sees_all`, the face-down cards and the stock are left unknown.
    pub fn of(board: &Board, sees_all: bool) -> (Self, Setting) {
        let rules = board.rules();
        let unseen = |card| if sees_all { code(card, rules) } else { UNKNOWN };
        let height = |place: usize| board.foundations()[place].len() as u8;
        let mut position = Self {
            cards: [0; 104],
            starts: [0; 11],
            left: [0, 1, 2, 3].map(height),
            right: [4, 6].map(|place| (height(place) + height(place + 1)) / KING),
            stock: board.stock().len() as u8,
        };
        let mut end = 0;
        for (column, start) in board.columns().iter().zip(&mut position.starts[1..]) {
            for (depth, tile) in column.tiles().iter().enumerate() {
                let hidden = depth < column.hidden();
                position.cards[end] =
                    if hidden { unseen(tile.card) | FACE_DOWN } else { code(tile.card, rules) };
                end += 1;
            }
            *start = end as u8;
        }
        (
            position,
            Setting {
                rules,
                stock: board.stock().iter().rev().map(|it| unseen(it.card)).collect(),
            },
        )
    }

    #[inline]
    pub fn column(&self, column: u8) -> &[Code] {
        let column = usize::from(column);
        &self.cards[self.starts[column].into()..self.starts[column + 1].into()]
    }

    pub fn is_won(&self) -> bool {
        self.starts[10] == 0 && self.stock == 0
    }

    pub fn hash(&self) -> u64 {
        let mix = |hash: u64, word: u64| {
            let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 29
        };
        let mut tail = [0; 16];
        tail[..10].copy_from_slice(&self.starts[1..]);
        tail[10..14].copy_from_slice(&self.left);
        (tail[14], tail[15]) = (self.right[0] * 3 + self.right[1], self.stock);
        let words = self.cards.as_chunks().0.iter().chain(tail.as_chunks().0);
        words.fold(1, |hash, &word| mix(hash, u64::from_le_bytes(word)))
    }

    fn run_length(&self, column: u8) -> u8 {
        let pairs = self.column(column).windows(2).rev();
        let links =
            pairs.take_while(|pair| !is_face_down(pair[0]) && builds(pair[1], pair[0])).count();
        links as u8 + u8::from(!self.column(column).is_empty())
    }

    fn foundation_for(&self, card: Code, rules: Rules) -> Option<usize> {
        let rank = rank(card);
        let flips = rules.alternates() && rank.is_multiple_of(2);
        let first = 2 * usize::from(card & 1 ^ u8::from(flips));
        if rules.alternates() && rank == 1 {
            return Some(first + usize::from(card & SECOND_SUIT != 0))
                .filter(|&it| self.left[it] == 0);
        }
        (first..first + 2).find(|&place| self.left[place] + 1 == rank)
    }

    fn can_remove(&self, column: u8) -> bool {
        // A run's ace has its King's colour.
        self.column(column).last().is_some_and(|&ace| {
            rank(ace) == 1
                && self.right[usize::from(ace & 1)] < 2
                && self.run_length(column) == KING
        })
    }

    /// Every legal move but a deal; or, unless `all`, those that have a purpose.
    pub fn steps(&self, setting: &Setting, all: bool) -> Steps {
        let mut steps = Steps::new();
        let runs: [u8; 10] = std::array::from_fn(|column| self.run_length(column as u8));
        let tops: [Code; 10] =
            std::array::from_fn(|column| self.column(column as u8).last().map_or(0, |&it| it));
        // An empty column takes a King, like a rank above it.
        let ranks = tops.map(|top| if top == 0 { KING + 1 } else { rank(top) });
        for from in 0..10 {
            let (column, run, top) =
                (self.column(from), runs[usize::from(from)], tops[usize::from(from)]);
            if run == 0 || is_unknown(top) {
                continue;
            }
            if run == KING && self.can_remove(from) {
                steps.push(Step { play: Move::Remove(from), count: KING });
            }
            if self.foundation_for(top, setting.rules).is_some() {
                steps.push(Step { play: Move::Found(from), count: 1 });
            }
            // Once the stock is gone, empty columns are all alike.
            let mut wants_space = self.stock > 0 && all || usize::from(run) < column.len();
            let needs = ranks.map(|target| target.wrapping_sub(rank(top)));
            let mut in_reach = needs
                .iter()
                .rev()
                .fold(0_u16, |set, count| set << 1 | u16::from(count.wrapping_sub(1) < run));
            while in_reach != 0 {
                let to = in_reach.trailing_zeros() as u8;
                in_reach &= in_reach - 1;
                let (target, count) = (tops[usize::from(to)], needs[usize::from(to)]);
                let (rest, lifted) = column.split_at(column.len() - usize::from(count));
                let wanted = if target == 0 {
                    let wanted = wants_space;
                    wants_space &= all && self.stock > 0;
                    wanted
                } else {
                    // Splitting a run must make a longer one, or free a card for a foundation.
                    builds(lifted[0], target)
                        && (all
                            || count == run
                            || runs[usize::from(to)] > run - count
                            || self.foundation_for(rest[rest.len() - 1], setting.rules).is_some())
                };
                if wanted {
                    steps.push(Step { play: Move::Shift(from, to), count });
                }
            }
        }
        steps
    }

    pub fn deal_step(&self) -> Option<Step> {
        (self.stock > 0).then_some(Step { play: Move::Deal, count: self.stock.min(10) })
    }

    pub fn after(mut self, step: Step, setting: &Setting) -> Self {
        match step.play {
            Move::Deal => self.deal(step.count, setting),
            Move::Remove(from) => self.remove_run(from),
            Move::Shift(from, to) => self.shift(from, to, step.count),
            Move::Found(from) => {
                let top = self.column(from)[self.column(from).len() - 1];
                if let Some(place) = self.foundation_for(top, setting.rules) {
                    self.left[place] += 1;
                }
                self.discard(from, 1);
            }
        }
        while !setting.rules.runs_by_hand
            && let Some(column) = (0..10).find(|&column| self.can_remove(column))
        {
            self.remove_run(column);
        }
        self
    }

    fn deal(&mut self, count: u8, setting: &Setting) {
        let (before, mut end) = (*self, 0);
        for column in 0..10 {
            let cards = before.column(column);
            self.cards[end..end + cards.len()].copy_from_slice(cards);
            end += cards.len();
            if column < count {
                self.stock -= 1;
                self.cards[end] = setting.stock[usize::from(self.stock)];
                end += 1;
            }
            self.starts[usize::from(column) + 1] = end as u8;
        }
    }

    fn shift(&mut self, from: u8, to: u8, count: u8) {
        let (source, target) = (usize::from(from) + 1, usize::from(to) + 1);
        let (source_end, target_end) =
            (usize::from(self.starts[source]), usize::from(self.starts[target]));
        if source < target {
            self.cards[source_end - usize::from(count)..target_end].rotate_left(count.into());
            self.starts[source..target].iter_mut().for_each(|start| *start -= count);
        } else {
            self.cards[target_end..source_end].rotate_right(count.into());
            self.starts[target..source].iter_mut().for_each(|start| *start += count);
        }
        self.turn_up(from);
    }

    fn remove_run(&mut self, from: u8) {
        let ace = self.cards[usize::from(self.starts[usize::from(from) + 1]) - 1];
        self.right[usize::from(ace & 1)] += 1;
        self.discard(from, KING);
    }

    fn discard(&mut self, from: u8, count: u8) {
        let (source, size) = (usize::from(from) + 1, usize::from(count));
        let (end, last) = (usize::from(self.starts[source]), usize::from(self.starts[10]));
        self.cards.copy_within(end..last, end - size);
        self.cards[last - size..last].fill(0);
        self.starts[source..].iter_mut().for_each(|start| *start -= count);
        self.turn_up(from);
    }

    fn turn_up(&mut self, column: u8) {
        if !self.column(column).is_empty() {
            self.cards[usize::from(self.starts[usize::from(column) + 1]) - 1] &= !FACE_DOWN;
        }
    }
}
