//! A column as a stack of runs.

use super::code::{Code, KING, Run};

/// A column gets 15 cards from the deck at most, and each can start a run.
const MOST_BURIED: usize = 14;

/// A face-down card is a run by itself, since it is turned alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack {
    /// The run that can be moved.
    pub open: Run,
    buried: [Run; MOST_BURIED],
    depth: u8,
    /// A hash of the buried runs.
    key: u64,
}

impl Stack {
    /// From the floor up.
    pub fn buried(&self) -> &[Run] {
        &self.buried[..self.depth.into()]
    }

    pub fn is_empty(&self) -> bool {
        self.open.top == Code::NONE
    }

    /// Whether it is one run from a King, which has nowhere better to go.
    pub fn is_settled_king(&self) -> bool {
        self.depth == 0 && self.open.base.rank() == KING
    }

    /// Puts a card on top, as the stock does.
    pub fn receive(&mut self, card: Code) {
        if card.parent() == self.open.top {
            self.open.top = card;
        } else {
            self.cover(card);
        }
    }

    /// Starts a new run, even with a card that builds.
    pub fn cover(&mut self, card: Code) {
        if !self.is_empty() {
            self.buried[usize::from(self.depth)] = self.open;
            self.key ^= run_key(self.open, self.depth);
            self.depth += 1;
        }
        self.open = Run::single(card);
    }

    /// Takes off the open run, and so opens the next.
    pub fn lift(&mut self) -> Run {
        let mut next = Run::default();
        if self.depth > 0 {
            self.depth -= 1;
            next = std::mem::take(&mut self.buried[usize::from(self.depth)]);
            self.key ^= run_key(next, self.depth);
        }
        std::mem::replace(&mut self.open, next)
    }

    /// Stands for everything but the top of the open run.
    pub fn key(&self) -> u64 {
        self.key ^ u64::from(self.open.base.byte())
    }
}

fn run_key(run: Run, depth: u8) -> u64 {
    scramble(u32::from_le_bytes([run.base.byte(), run.top.byte(), depth, 1]).into())
}

/// Spreads each bit over the whole word.
pub const fn scramble(word: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = word.wrapping_mul(ODD);
    let twice = (once ^ once >> 32).wrapping_mul(ODD);
    twice ^ twice >> 29
}
