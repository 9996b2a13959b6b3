//! Who has how many chips, who has won, and how that is told.

use baize::blackjack::{Bankroll, Chips};

use super::model::Tournament;
use crate::blackjack::table::Table;
use crate::blackjack::table::view::View;
use crate::prelude::*;

/// One line of the standings.
#[derive(Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: usize,
    /// From 1. Equal chips share it.
    pub rank: usize,
    pub chips: Chips,
}

pub fn is_broke(chips: Chips) -> bool {
    Bankroll::new(chips).is_broke()
}

impl Tournament {
    /// The richest first. Until a round's result is shown, as they stood before it.
    pub fn standings(&self) -> Vec<Standing> {
        let chips_of = if self.shows_result() { Table::chips } else { Table::opening_chips };
        let chips = |seat| chips_of(&self.table, seat);
        // By insertion, since the library's sort would add kilobytes to the program.
        let mut standings: Vec<Standing> = Vec::new();
        for seat in self.seats() {
            let rank = 1 + self.seats().filter(|&other| chips(other) > chips(seat)).count();
            let index = standings.partition_point(|line| line.rank <= rank);
            standings.insert(index, Standing { seat, rank, chips: chips(seat) });
        }
        standings
    }

    /// The table, with each seat's rank once anyone is ahead.
    pub fn view(&self, settings: &Settings) -> View {
        let mut view = self.form.view(&self.table, settings);
        let standings = self.standings();
        if standings.iter().any(|line| line.rank > 1) {
            for Standing { seat, rank, .. } in standings {
                view.seats[seat].rank = Some(rank);
            }
        }
        view
    }

    /// The seats that share the first rank.
    pub fn leaders(&self) -> impl Iterator<Item = usize> {
        self.standings().into_iter().filter(|line| line.rank == 1).map(|line| line.seat)
    }

    /// After the last round, or once it is decided.
    pub fn is_over(&self) -> bool {
        self.table.is_round_over() && (self.round >= self.terms.rounds || self.is_decided())
    }

    /// Whether fewer than two can bet.
    pub fn is_decided(&self) -> bool {
        self.seats().filter(|&seat| !is_broke(self.table.chips(seat))).count() < 2
    }

    pub fn verdict(&self) -> Message {
        let names: Vec<Message> = self.leaders().map(|seat| self.name(seat)).collect();
        let shared = names.len() > 1;
        msg!("party-won", shared = shared, names = Message::Joined(names, ", "))
    }

    pub(super) fn tell_standings(&self, cues: &mut Vec<Cue>) {
        let lines = self.standings().into_iter().map(|Standing { seat, chips, .. }| {
            Message::Joined(vec![self.name(seat), chips.message()], " ")
        });
        let list = Message::Joined(lines.collect(), ", ");
        cues.push(Cue::Say(Message::Joined(vec![msg!("party-standings"), list], ": ")));
        let out = self.bettors().into_iter().filter(|&seat| is_broke(self.table.chips(seat)));
        let out: Vec<Message> = out.map(|seat| msg!("party-out", name = self.name(seat))).collect();
        if !out.is_empty() {
            cues.push(Cue::Toast(Message::Joined(out, " ")));
        }
        if self.is_over() {
            cues.extend([Cue::Say(self.verdict()), Cue::Play(Sound::Fanfare)]);
        }
    }
}
