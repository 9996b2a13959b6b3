//! The layouts that exchanges lead to. Any open run can end with the top of another in its chain,
//! if that is no higher than its base; and every such arrangement can be reached.

use arrayvec::ArrayVec;

use super::code::KING;
use super::layout::{COLUMNS, Layout, Tops};
use crate::rouge_et_noir::Move;

impl Layout {
    /// The columns that can take part in an exchange, the lowest base first. Whatever one of them
    /// ends with fits on each later one of its chain.
    fn exchanging(&self) -> ArrayVec<u8, COLUMNS> {
        let columns =
            (0..COLUMNS as u8).filter(|&it| (2..=KING).contains(&self.open(it).base.rank()));
        let mut columns: ArrayVec<u8, COLUMNS> = columns.collect();
        columns.sort_unstable_by_key(|&it| (self.open(it).base, self.keeps_well(it), it));
        columns
    }

    /// The layout of the class that has these tops.
    pub fn with_tops(mut self, tops: &Tops) -> Self {
        self.stacks.iter_mut().zip(tops).for_each(|(stack, &top)| stack.open.top = top);
        self
    }

    /// The same for the whole class: those that make the longest runs where they keep best.
    pub fn tidy_tops(&self) -> Tops {
        let columns = self.exchanging();
        let mut tops = self.tops();
        for (place, &column) in columns.iter().enumerate() {
            let top = |column: u8| tops[usize::from(column)];
            let fitting =
                columns[place..].iter().filter(|&&it| self.open(column).can_end_with(top(it)));
            let highest = fitting.max_by_key(|&&it| (top(it).rank(), top(it)));
            tops.swap(column.into(), highest.map_or(column, |&it| it).into());
        }
        tops
    }

    /// Tells `visit` of the tops of each layout of the class. Aces of one colour count as alike.
    pub fn each_arrangement(&self, visit: &mut impl FnMut(Tops)) {
        self.arrange(&self.exchanging(), self.tops(), visit);
    }

    fn arrange(&self, unsettled: &[u8], tops: Tops, visit: &mut impl FnMut(Tops)) {
        let Some((&column, rest)) = unsettled.split_first() else { return visit(tops) };
        let mut tried = 0;
        for &other in unsettled {
            let top = tops[usize::from(other)];
            let mut tops = tops;
            if self.open(column).can_end_with(top) && tried & top.bit() == 0 {
                tried |= top.bit();
                tops.swap(column.into(), other.into());
                self.arrange(rest, tops, visit);
            }
        }
    }

    /// The next exchange on the way to these tops. Each settles one more column.
    pub fn exchange_towards(&self, tops: &Tops) -> Option<Move> {
        let has = |it: u8| self.open(it).top.plain();
        let wants = |it: u8| tops[usize::from(it)].plain();
        let mut unsettled = self.exchanging().into_iter().filter(|&it| has(it) != wants(it));
        let first = unsettled.next()?;
        let other = unsettled.find(|&it| has(it) == wants(first))?;
        Some(if has(first) < has(other) {
            Move::Shift(first, other)
        } else {
            Move::Shift(other, first)
        })
    }
}
