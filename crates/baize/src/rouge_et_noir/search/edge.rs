//! The edges of the solver's graph: from one layout to the next, with every card known.

use super::code::Code;
use super::layout::{Layout, Step, Tops};
use crate::rouge_et_noir::Move;

/// Where a batch of searching has got to.
pub enum Progress {
    /// These moves win, by the search's own rules.
    Won(Vec<Move>),
    Unfinished,
    /// Nothing is left to try.
    Exhausted,
}

#[derive(Clone, Copy, Debug)]
pub enum Edge {
    Step(Step),
    /// A deal on the layout of the class that has these tops.
    Deal(Tops),
}

impl Edge {
    /// Tells `made` of each move. A run that leaves by itself ends the exchanges before a deal.
    pub fn follow(self, mut layout: Layout, stock: &[Code], mut made: impl FnMut(Move)) -> Layout {
        match self {
            Self::Step(step) => layout.take(step, made),
            Self::Deal(tops) => {
                let removed = layout.right;
                while layout.right == removed
                    && let Some(exchange) = layout.exchange_towards(&tops)
                {
                    layout.make(exchange);
                    made(exchange);
                }
                layout.deal(stock);
                made(Move::Deal);
            }
        }
        layout
    }
}

/// The moves that these edges come to, one after another.
pub fn moves_along(start: Layout, stock: &[Code], edges: impl Iterator<Item = Edge>) -> Vec<Move> {
    let mut moves = Vec::new();
    edges.fold(start, |layout, edge| edge.follow(layout, stock, |play| moves.push(play)));
    moves
}
