//! A quick proof that a layout without a stock is lost.

use super::code::{Code, KING, Run};
use super::layout::{COLUMNS, Layout};

/// Whether some run could never leave its place, even if nothing were ever used up: if a card once
/// exposed could take any number of runs, a column once empty any number of Kings, and a left
/// foundation any card that it had once been ready for. The real game allows no more than that.
///
/// A card that is not known might be the one to help, so there must be none.
pub fn is_deadlocked(layout: &Layout) -> bool {
    if layout.stock > 0 {
        return false;
    }
    let mut reach = Reach { heights: layout.left, ..Reach::default() };
    // The runs of each column that have not left.
    let mut stuck = [0; COLUMNS];
    for (stack, runs) in layout.stacks.iter().zip(&mut stuck) {
        reach.open(stack.open);
        *runs = stack.buried().len() + usize::from(!stack.is_empty());
    }
    loop {
        let before = (reach, stuck);
        reach.spread(layout);
        for (stack, runs) in layout.stacks.iter().zip(&mut stuck) {
            let run = |place: usize| *stack.buried().get(place).unwrap_or(&stack.open);
            while *runs > 0 && reach.frees(run(*runs - 1).base, *runs == 1, layout) {
                *runs -= 1;
                reach.open(runs.checked_sub(1).map(run).unwrap_or_default());
            }
        }
        if stuck == [0; COLUMNS] || (reach, stuck) == before {
            return stuck != [0; COLUMNS];
        }
    }
}

/// What could ever be so. The sets are of [`Code::bit`], and only grow.
#[derive(Clone, Copy, Default, PartialEq)]
struct Reach {
    /// With [`Code::NONE`] for an empty column.
    exposed: u32,
    bases: u32,
    /// Cards that lie in an open run on the card that they build on.
    built: u32,
    /// Cards that a left foundation would take.
    ready: u32,
    heights: [u8; 4],
}

impl Reach {
    fn open(&mut self, run: Run) {
        self.exposed |= run.top.bit();
        self.bases |= run.base.bit();
        self.built |= run.built();
    }

    /// A card's parent is two bits higher.
    fn spread(&mut self, layout: &Layout) {
        self.built |= self.bases & self.exposed >> 2;
        for (place, height) in self.heights.iter_mut().enumerate() {
            while *height < KING {
                let next = layout.card_for(place, *height + 1).bit();
                self.ready |= next;
                if self.exposed & next == 0 {
                    break;
                }
                *height += 1;
            }
        }
        self.exposed |= (self.exposed & self.ready & self.built) << 2;
    }

    fn frees(&self, base: Code, is_on_floor: bool, layout: &Layout) -> bool {
        let is_exposed = |card: Code| self.exposed & card.bit() != 0;
        let can_move = match base.rank() {
            KING => !is_on_floor && is_exposed(Code::NONE) || layout.can_remove(base, self.built),
            _ => is_exposed(base.parent()),
        };
        can_move || is_exposed(base) && self.ready & base.bit() != 0
    }
}
