//! The lesson on Spanish 21 or Free Bet: where its chart parts from that of the player's usual game.

use std::mem::discriminant;

use baize::blackjack::strategy::{Mix, Strategy, surely};

use super::block::Block;
use crate::blackjack::mastery::cell::is_worth_learning;
use crate::blackjack::prelude::*;

/// A lesson has so many rules for plain hands, and one for each other sort.
const PLAIN_RULES: usize = 6;
/// Only a wrong move leads to a cell that is rarer than this.
const RAREST: f64 = 1e-6;

/// Someone who plays their usual chart, but for the blocks that they know.
pub struct Visitor<'a> {
    pub usual: &'a Chart,
    pub knows: &'a [Block],
}

impl Strategy for Visitor<'_> {
    fn mix(&self, hand: &Situation) -> Mix {
        let applies = |block: &&Block| block.applies(hand) && block.rows.contains(&hand.row());
        let known = self.knows.iter().filter(applies).max_by_key(|it| it.kind);
        let cards = HandKind::Cards(hand.cards);
        let usual = || usual_move(self.usual, cards, hand.row(), hand.up, &|it| hand.allows(it));
        surely(known.map_or_else(usual, |block| block.play))
    }
}

/// Someone whose table has no splitting plays a pair by its total.
fn usual_move(
    usual: &Chart,
    kind: HandKind,
    row: Row,
    up: u8,
    legal: &dyn Fn(Move) -> bool,
) -> Move {
    let row = if usual.cell(row, up).is_some() { row } else { row.unsplit() };
    usual.choose_as(kind, row, up, legal)
}

/// The blocks in which playing the `usual` chart costs most.
pub fn differences(chart: &Chart, usual: &Chart) -> Vec<Block> {
    let mut all: Vec<(Block, f64)> = Vec::new();
    for &kind in chart.kinds() {
        for (block, cost) in Row::all().flat_map(|row| in_row(chart, usual, kind, row)) {
            let is_alike = |(other, _): &&mut (Block, f64)| {
                (other.kind, other.play, &other.ups) == (kind, block.play, &block.ups)
                    && discriminant(&other.rows[0]) == discriminant(&block.rows[0])
            };
            match all.iter_mut().find(is_alike) {
                Some((other, sum)) => {
                    other.rows.extend(block.rows);
                    *sum += cost;
                }
                None => all.push((block, cost)),
            }
        }
    }
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (mut blocks, others): (Vec<_>, Vec<_>) =
        all.into_iter().map(|it| it.0).partition(|it| it.kind == HandKind::PLAIN);
    blocks.truncate(PLAIN_RULES);
    let plain = blocks.len();
    for block in others {
        if blocks[plain..].iter().all(|it| discriminant(&it.kind) != discriminant(&block.kind)) {
            blocks.push(block);
        }
    }
    blocks
}

/// A block for each move that the usual chart misses in one row, with about what that costs.
fn in_row(chart: &Chart, usual: &Chart, kind: HandKind, row: Row) -> Vec<(Block, f64)> {
    let mut blocks: Vec<(Block, f64)> = Vec::new();
    for up in Chart::UP_CARDS.into_iter().filter(|_| is_worth_learning(row)) {
        let cell = chart.own_cell(kind, row, up).filter(|cell| cell.chance() > RAREST);
        let Some(cell) = cell else { continue };
        let value = |play| cell.values().iter().find(|it| it.0 == play).map(|it| it.1);
        let (play, best) = cell.values()[0];
        let habit = usual_move(usual, kind, row, up, &|it| value(it).is_some());
        if habit == play || !is_own_rule(chart, kind, row, up) {
            continue;
        }
        let cost = cell.chance() * (best - value(habit).unwrap_or(best));
        match blocks.iter_mut().find(|it| it.0.play == play) {
            Some((block, sum)) => {
                block.ups.push(up);
                *sum += cost;
            }
            None => blocks.push((Block { kind, ..Block::of_cell(row, up, play) }, cost)),
        }
    }
    blocks
}

/// Whether a rule for this kind would say something of its own, and hold for any more cards.
fn is_own_rule(chart: &Chart, kind: HandKind, row: Row, up: u8) -> bool {
    let exception = |kind| chart.exception(kind, row, up);
    let holds =
        |longer: &HandKind| !kind.includes(*longer) || exception(*longer) == exception(kind);
    kind == HandKind::PLAIN || exception(kind).is_some() && chart.kinds().iter().all(holds)
}
