//! What is saved of the drills: the scores, and the misses that are to come back.

use std::cmp::Reverse;

use baize::blackjack::Cell;

use crate::blackjack::mastery::cell::is_worth_learning;
use crate::blackjack::prelude::*;

pub const KEY: SaveKey =
    SaveKey::named("training").with_steps(&[Step::Rewrite(add_best_streaks), Step::AddedFields]);
/// The choices of how long a counted card shows.
pub const CARD_MS: [u32; 4] = [1500, 1000, 700, 400];
/// A miss first comes back this many questions later, and each gap after is twice as long.
const FIRST_GAP: u32 = 3;
const QUICK_DECK_MS: u32 = 30_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub asked: u32,
    pub right: u32,
    pub streak: u32,
    /// The default is for [`add_best_streaks`], which reads version 1.
    #[serde(default)]
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    #[default]
    Strategy,
    RunningCount,
    TrueCount,
    Deviations,
}

/// The kind of hand that the strategy drill asks about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hands {
    #[default]
    All,
    Hard,
    Soft,
    Pairs,
}

/// What is asked about a cell of the chart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    #[default]
    TwoCards,
    /// Its move for a kind of hand that has cells of its own.
    #[serde(rename = "long")]
    OfKind(HandKind),
    /// Its move at a count that is `by` more than the index of the move `above`.
    Deviation { above: Move, by: i8 },
}

/// A cell, and what is asked about it.
pub type Question = (u16, QuestionKind);

/// A question that was answered wrongly, and will come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Miss {
    cell: u16,
    #[serde(default)]
    kind: QuestionKind,
    /// In millionths of a bet a round.
    cost: u32,
    /// The number of the question in its drill at which it comes back.
    due: u32,
    /// How often it has been answered right since.
    rights: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillProgress {
    pub drill: Drill,
    pub hands: Hands,
    /// How long each counted card shows; none for a timed deck, which the player turns.
    pub card_ms: Option<u32>,
    pub best_deck_ms: Option<u32>,
    /// In the order of [`Drill::ALL`].
    scores: Vec<Score>,
    misses: Vec<Miss>,
    /// The question last answered, which is not to be the next.
    #[serde(default)]
    pub last: Option<Question>,
}

impl QuestionKind {
    fn drill(self) -> Drill {
        match self {
            Self::TwoCards | Self::OfKind(_) => Drill::Strategy,
            Self::Deviation { .. } => Drill::Deviations,
        }
    }
}

impl Drill {
    pub const ALL: [Self; 4] =
        [Self::Strategy, Self::RunningCount, Self::TrueCount, Self::Deviations];
}

impl Hands {
    pub fn include(self, row: Row) -> bool {
        let kind = match row {
            Row::Hard(_) => Self::Hard,
            Row::Soft(_) => Self::Soft,
            Row::Pair(_) => Self::Pairs,
        };
        self == Self::All || self == kind
    }
}

impl Default for DrillProgress {
    fn default() -> Self {
        Self {
            drill: Drill::Strategy,
            hands: Hands::All,
            card_ms: Some(CARD_MS[0]),
            best_deck_ms: None,
            scores: vec![Score::default(); Drill::ALL.len()],
            misses: Vec::new(),
            last: None,
        }
    }
}

/// Version 1 kept only the streak under way.
fn add_best_streaks(data: &str) -> Result<String, SaveError> {
    let mut progress: DrillProgress = serde_json::from_str(data)?;
    for score in &mut progress.scores {
        score.best_streak = score.best_streak.max(score.streak);
    }
    Ok(to_json(&progress))
}

impl DrillProgress {
    pub fn misses(&self) -> usize {
        self.misses.len()
    }

    pub fn misses_in(&self, drill: Drill) -> usize {
        self.misses.iter().filter(|miss| miss.kind.drill() == drill).count()
    }

    pub fn missed_cells(&self) -> Vec<u16> {
        self.misses
            .iter()
            .filter(|it| it.kind == QuestionKind::TwoCards)
            .map(|it| it.cell)
            .collect()
    }

    pub fn achievements(&self) -> Vec<Achievement> {
        let is_quick = self.best_deck_ms.is_some_and(|ms| ms <= QUICK_DECK_MS);
        vec![
            Achievement::once("deck", is_quick).with_figure(QUICK_DECK_MS / 1000),
            Achievement::new("true-counts", self.score(Drill::TrueCount).best_streak, 20),
            Achievement::new("deviations", self.score(Drill::Deviations).best_streak, 20),
        ]
    }

    pub fn score(&self, drill: Drill) -> Score {
        self.scores.get(drill as usize).copied().unwrap_or_default()
    }

    pub fn answer(&mut self, drill: Drill, is_right: bool) {
        self.scores.resize(Drill::ALL.len(), Score::default());
        let score = &mut self.scores[drill as usize];
        score.asked = score.asked.saturating_add(1);
        score.right = score.right.saturating_add(is_right.into());
        score.streak = if is_right { score.streak.saturating_add(1) } else { 0 };
        score.best_streak = score.best_streak.max(score.streak);
    }

    /// Whether the last question was about this cell.
    pub fn repeats(&self, cell: u16) -> bool {
        self.last.is_some_and(|(last, _)| last == cell)
    }

    /// The misses that are due, the costliest first.
    pub fn due(&self) -> impl Iterator<Item = Question> {
        let is_due = |miss: &&Miss| miss.due <= self.score(miss.kind.drill()).asked;
        let mut due: Vec<&Miss> = self.misses.iter().filter(is_due).collect();
        due.sort_by_key(|miss| Reverse(miss.cost));
        due.into_iter().map(|miss| (miss.cell, miss.kind))
    }

    /// The costliest miss that is due, or else any cell for these hands that is worth learning.
    pub fn next_cell(&self, chart: &Chart, hands: Hands, random: &mut Random) -> Option<(Row, u8)> {
        let cells: Vec<(Row, u8)> = Row::all()
            .filter(|&row| hands.include(row) && is_worth_learning(row))
            .flat_map(|row| Chart::UP_CARDS.map(|up| (row, up)))
            .filter(|&(row, up)| chart.cell(row, up).is_some())
            .filter(|&(row, up)| row.cell(up).is_some_and(|it| !self.repeats(it)))
            .collect();
        self.due()
            .filter(|&(_, kind)| kind == QuestionKind::TwoCards)
            .find_map(|(cell, _)| Row::of_cell(cell).filter(|place| cells.contains(place)))
            .or_else(|| cells.get(random.index(cells.len())).copied())
    }

    pub fn answer_move(&mut self, question: Question, charted: &Cell, play: Move) {
        let (best, best_value) = charted.values()[0];
        let value = charted.values().iter().find(|it| it.0 == play).map_or(best_value, |it| it.1);
        let cost = (1e6 * charted.chance() * (best_value - value)) as u32;
        self.answer_question(question, (play != best).then_some(cost));
    }

    /// `miss` is what a wrong answer cost. A costlier one takes more right answers to be let go.
    pub fn answer_question(&mut self, question @ (cell, kind): Question, miss: Option<u32>) {
        self.answer(kind.drill(), miss.is_none());
        self.last = Some(question);
        let place = self.misses.iter().position(|it| (it.cell, it.kind) == question);
        let (cost, rights) = match (miss, place.map(|it| self.misses.remove(it))) {
            (Some(cost), _) => (cost, 0),
            (None, Some(earlier)) => (earlier.cost, earlier.rights.saturating_add(1)),
            (None, None) => return,
        };
        if rights < 2 + cost.max(1).ilog10().min(4) {
            let due = self.score(kind.drill()).asked.saturating_add(FIRST_GAP << rights);
            self.misses.push(Miss { cell, kind, cost, due, rights });
        }
    }
}
