//! How well each cell is known, and which are due.

use baize::blackjack::{Chart, Move, Row};

use crate::blackjack::mastery::{Dates, INSURANCE, Mastery, RIGHT, Trace};
use crate::blackjack::study::cells::takes_thought;
use crate::blackjack::study::inheritance::answer_in;

/// In place of the best move of a cell that the rules lack.
const NO_ANSWER: char = '.';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// The last move was wrong.
    Missed,
    Unseen,
    Learning,
    /// Right at least twice, with no miss among the last three.
    Known,
}

impl Trace {
    pub fn level(&self) -> Level {
        let kinds = [&self.moves, &self.later];
        let is_clean =
            |last| kinds.iter().all(|it| it.chars().rev().take(last).all(|it| it == RIGHT));
        match self.count() {
            0 => Level::Unseen,
            _ if !is_clean(1) => Level::Missed,
            2.. if is_clean(3) => Level::Known,
            _ => Level::Learning,
        }
    }

    /// Whether it is on more than two cards that the player goes wrong.
    pub fn is_weak_when_drawn(&self) -> bool {
        let since_miss = |marks: &str| marks.chars().rev().position(|it| it != RIGHT);
        since_miss(&self.later).is_some_and(|it| since_miss(&self.moves).is_none_or(|own| it < own))
    }

    /// A plain cell is never due unless it was missed. A miss with no date is due at once, and so is
    /// a cell that is dated after today.
    fn is_due(&self, dates: &Dates, today: i32) -> bool {
        let was_missed = self.misses() > 0;
        (was_missed || Row::of_cell(self.cell).is_some_and(|(row, _)| takes_thought(row)))
            && self
                .memory(dates)
                .map_or(was_missed, |it| !(it.date..it.due_date()).contains(&today))
    }
}

impl Mastery {
    /// Only the traces whose answer is this chart's.
    pub fn under(&self, chart: &Chart, has_insurance: bool) -> Self {
        self.answering(&answers(chart, has_insurance))
    }

    /// The same for a chart's [`answers`].
    pub fn answering(&self, answers: &str) -> Self {
        let holds = |trace: &Trace| {
            let cell = usize::from(trace.cell);
            answers.get(cell..=cell) == Some(&trace.answer)
        };
        let mut mastery = self.clone();
        mastery.cells.retain(holds);
        mastery
    }

    pub fn trace(&self, cell: u16) -> Option<&Trace> {
        self.cells.iter().find(|it| it.cell == cell)
    }

    pub fn level(&self, cell: u16) -> Level {
        self.trace(cell).map_or(Level::Unseen, Trace::level)
    }

    pub fn due(&self, today: i32) -> Vec<&Trace> {
        let dates = self.dates(today);
        self.cells.iter().filter(|it| it.is_due(&dates, today)).collect()
    }

    /// How many of the cells worth learning are known, and how many there are.
    pub fn known(&self, chart: &Chart) -> (usize, usize) {
        let cells = cells_to_learn(chart);
        (cells.iter().filter(|&&cell| self.level(cell) == Level::Known).count(), cells.len())
    }
}

/// The letter of each cell's best move, in the order of their numbers.
pub fn answers(chart: &Chart, has_insurance: bool) -> String {
    let cells = (0..INSURANCE).map(|cell| answer_in(chart, cell));
    let insurance = has_insurance.then(|| Move::Decline.letter());
    cells.chain([insurance]).map(|it| it.unwrap_or(NO_ANSWER)).collect()
}

pub fn cells_to_learn(chart: &Chart) -> Vec<u16> {
    let rows = Row::all().filter(|&row| takes_thought(row) && chart.cell(row, 2).is_some());
    rows.flat_map(|row| Chart::UP_CARDS.map(|up| row.cell(up))).flatten().collect()
}
