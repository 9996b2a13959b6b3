//! A flawless counter in the last seat of a real table.

use std::cell::Cell;

use super::System;
use crate::blackjack::move_table::{Fraction, MoveTable};
use crate::blackjack::simulation::bottomless_table;
use crate::blackjack::{Event, Move, Rules, Spot, Table};
use crate::cards::{Card, Seed};

pub(super) struct Counter<'a> {
    table: Table,
    moves: &'a MoveTable,
    /// By each card's code.
    tags: [i8; Card::CODES],
    is_balanced: bool,
    start: i32,
    running: i32,
}

impl<'a> Counter<'a> {
    /// Each `stream` of a seed has shuffles of its own.
    pub fn new(
        rules: Rules,
        system: &System,
        moves: &'a MoveTable,
        seed: Seed,
        stream: u32,
    ) -> Self {
        let start = system.start(rules.decks);
        let mut tags = [0; Card::CODES];
        Card::DECK.into_iter().for_each(|card| tags[card.code()] = system.tag(card) as i8);
        Self {
            table: bottomless_table(rules, seed, stream),
            moves,
            tags,
            is_balanced: system.is_balanced(),
            start,
            running: start,
        }
    }

    /// The count that the next round is bet by.
    #[inline]
    pub fn count(&mut self) -> f64 {
        let shoe = self.table.shoe();
        let unseen = if shoe.shuffle_due() {
            self.running = self.start;
            shoe.size()
        } else {
            shoe.remaining().len()
        };
        f64::from(26 * self.running) / f64::from(divisor(self.is_balanced, unseen))
    }

    /// Plays a round of one chip a seat, and returns what the seats after the `others` won, in
    /// hundredths. `on_move` sees each of their decisions, with the running count and the cards unseen.
    #[inline(always)]
    pub fn round(
        &mut self,
        others: usize,
        hands: usize,
        mut on_move: impl FnMut(&Table, Spot, Move, i32, usize),
    ) -> i64 {
        let Self { moves, ref tags, is_balanced, start, running: before, .. } = *self;
        let running = Cell::new(before);
        let mut see = |event| match event {
            Event::Dealt(_, card) | Event::DealerDealt(card) | Event::HoleTurned(card) => {
                running.set(running.get() + i32::from(tags[card.code()]));
            }
            // Only the cards on the table are still out.
            Event::DiscardsShuffled => running.set(running.get() - before + start),
            _ => {}
        };
        let unseen = |table: &Table| {
            table.shoe().remaining().len() + usize::from(table.round().has_hole_card())
        };
        let count = |table: &Table, seat| {
            (seat >= others)
                .then(|| Fraction(26 * running.get(), divisor(is_balanced, unseen(table))))
        };
        let note = |table: &Table, spot: Spot, play| {
            if spot.seat >= others {
                on_move(table, spot, play, running.get(), unseen(table));
            }
        };
        moves.play_round(&mut self.table, others + hands, &mut see, count, note);
        self.running = running.get();
        self.table.round().seats()[others..others + hands]
            .iter()
            .map(|seat| seat.net().hundredths())
            .sum()
    }
}

/// As in [`System::count`], which is 26 times the running count over this.
#[inline]
fn divisor(is_balanced: bool, unseen: usize) -> i32 {
    if is_balanced { unseen.max(1) as i32 } else { 52 }
}
