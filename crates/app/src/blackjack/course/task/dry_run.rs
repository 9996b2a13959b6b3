//! A round that is played through unseen, to tell whether it suits a step.

use baize::blackjack::{Bet, Event, Move, PlayerHand, Table};
use baize::cards::{Card, Random};

use super::{Goal, Question, Task, fresh_table};
use crate::blackjack::course::syllabus::Syllabus;
use crate::blackjack::table::recorder;
use crate::blackjack::table::seats::FIRST_BET;

pub struct DryRun {
    pub table: Table,
    pub ended: Table,
    pub moves: Vec<Move>,
    pub events: Vec<Event>,
}

impl DryRun {
    /// `choose` is also told how many moves have been made, and gives up by giving none.
    pub fn new(
        table: Table,
        mut choose: impl FnMut(&Table, usize) -> Option<Move>,
    ) -> Option<Self> {
        let mut ended = table.clone();
        let mut moves = Vec::new();
        let mut events = Vec::new();
        ended.deal(&[Bet::new(0, FIRST_BET)], recorder(&mut events)).ok()?;
        while ended.round().turn().is_some() {
            let play = choose(&ended, moves.len())?;
            ended.play(play, recorder(&mut events)).ok()?;
            moves.push(play);
        }
        Some(Self { table, ended, moves, events })
    }

    /// A round by the chart with nothing in it that a newcomer has not met, unless that is `also`.
    pub fn plain(syllabus: &Syllabus, also: Move, random: &mut Random) -> Option<Self> {
        let is_plain = |play: &Move| [Move::Hit, Move::Stand, also].contains(play);
        let table = fresh_table(syllabus.rules, &[], random)?;
        Self::new(table, |table, _| syllabus.chart.play(table).filter(is_plain))
    }

    pub fn own_hand(&self) -> &PlayerHand {
        &self.ended.round().seats()[0].hands()[0]
    }

    pub fn dealer_cards(&self) -> &[Card] {
        self.ended.round().dealer().cards()
    }

    /// How many events it takes until so many of a kind have happened.
    pub fn events_until(&self, count: usize, is_wanted: fn(&Event) -> bool) -> Option<usize> {
        let mut ends = self.events.iter().zip(1..).filter(|(event, _)| is_wanted(event));
        ends.nth(count - 1).map(|(_, end)| end)
    }

    /// How many events it takes to give the player so many cards, with the dealer's first.
    pub fn dealt_after(&self, cards: usize) -> Option<usize> {
        let after = self.events_until(cards, |event| matches!(event, Event::Dealt(..)))?;
        Some(after + usize::from(self.events[after] == Event::HoleDealt))
    }

    /// All but the round's end, which would speak of a bankroll.
    pub fn end(&self) -> usize {
        self.events.len() - 1
    }

    /// Plays the round for the player, and asks after so many events.
    pub fn asking(self, after: usize, question: Question) -> Task {
        Task {
            shown_before: after,
            shown_after: self.end(),
            engine: self.table,
            prelude: Some(self.moves),
            goal: Goal::Question(question),
        }
    }

    /// The same, but the rest of the round is never shown.
    pub fn stopping(self, after: usize, question: Question) -> Task {
        Task { shown_after: after, ..self.asking(after, question) }
    }
}
