//! One step made ready: a round to deal, and what the player must do about it.

use baize::blackjack::counting::Outlook;
use baize::blackjack::{Bet, Event, Index, Move, Rules, Table};
use baize::cards::{Card, Random, Seed};

use super::jobs::Comparison;
use super::syllabus::Syllabus;
use crate::blackjack::casino::entry::recorder;
use crate::blackjack::table::seats::Party;
use crate::shared::message::Message;

/// The rarest deal that is looked for comes about once in 300.
const TRIES: usize = 20_000;

/// What the worker has worked out for a lesson.
#[derive(Clone, Debug)]
pub struct Material {
    pub syllabus: Syllabus,
    /// Only for choosing a table.
    pub tables: Vec<Comparison>,
    /// Only for what counting earns: a round's win in chips.
    pub counted: Outlook,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub prompt: Message,
    pub choices: Vec<Message>,
    pub right: usize,
    pub reason: Message,
    /// The table would give the answer away.
    pub hides_totals: bool,
}

/// A hand for the player to play. A wrong move is never made, so the round is known beforehand.
#[derive(Clone, Debug)]
pub struct Script {
    pub moves: Vec<Move>,
    /// The place in `moves` of the one that the step is about.
    pub target: usize,
    /// The index that decides that move, and the count.
    pub count: Option<(Index, i32)>,
}

#[derive(Clone, Debug)]
pub enum Challenge {
    Hand(Script),
    Question(Question),
}

pub struct Task {
    /// Before the deal.
    pub table: Table,
    /// The moves that are made for the player. None if nothing is dealt.
    pub prelude: Option<Vec<Move>>,
    /// How many events are shown before the player has answered, and after.
    pub shown: [usize; 2],
    pub challenge: Challenge,
}

impl Task {
    /// A question at a table with no cards on it.
    pub fn idle(table: Table, question: Question) -> Self {
        Self { table, prelude: None, shown: [0; 2], challenge: Challenge::Question(question) }
    }
}

/// A round that has been played through, to see whether it suits.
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
        let (mut ended, mut moves, mut events) = (table.clone(), Vec::new(), Vec::new());
        ended.deal(&[Bet::new(0, Party::FIRST_BET)], recorder(&mut events)).ok()?;
        while ended.round().turn().is_some() {
            let play = choose(&ended, moves.len())?;
            ended.play(play, recorder(&mut events)).ok()?;
            moves.push(play);
        }
        Some(Self { table, ended, moves, events })
    }

    /// All but the round's end, which would speak of a bankroll.
    pub fn end(&self) -> usize {
        self.events.len() - 1
    }

    /// Plays the round for the player, and asks after so many events.
    pub fn asking(self, after: usize, question: Question) -> Task {
        let (shown, challenge) = ([after, self.end()], Challenge::Question(question));
        Task { table: self.table, prelude: Some(self.moves), shown, challenge }
    }

    /// The same, but the rest of the round is never shown.
    pub fn stopping(self, after: usize, question: Question) -> Task {
        Task { shown: [after; 2], ..self.asking(after, question) }
    }
}

/// A fresh shoe that starts with these cards, if it holds them.
pub fn table(rules: Rules, stack: &[Card], random: &mut Random) -> Option<Table> {
    Table::stacked(rules, Seed::from(u64::from(random.below(u32::MAX))), stack).ok()
}

/// Tries until something suits.
pub fn search(random: &mut Random, attempt: &dyn Fn(&mut Random) -> Option<Task>) -> Option<Task> {
    (0..TRIES).find_map(|_| attempt(random))
}
