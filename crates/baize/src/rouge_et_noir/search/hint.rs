//! The hint, which sees only the face-up cards.
//!
//! It cannot loop. It plans from the tidiest layout of the class, so an exchange does not change
//! its plan; each exchange brings the plan's first step nearer; and no step can be taken back.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::layout::{Layout, Step};
use super::lookahead::best_plan;
use super::plan::Plan;
use crate::rouge_et_noir::{Board, Move};

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// A complete run goes to a right foundation.
    CompletesRun,
    /// A face-down card turns up.
    TurnsCard,
    /// A column is left empty.
    EmptiesColumn,
    /// It is one of the moves that put a complete run together.
    GathersRun,
    /// It uncovers a card for a left foundation.
    FreesCard,
    /// Every card is in sight, and this leads to a win.
    Wins,
    /// A card will turn up in this column a few moves later.
    NearsCard(u8),
    /// A left foundation grows.
    BuildsFoundation,
    /// A King gets a column of its own.
    HousesKing,
    /// Two runs become one.
    JoinsRuns,
    /// It makes a longer run before the stock deals.
    Tidies,
    /// No move is better than to deal.
    Deals,
}

/// What a player can see of a board: the face-down cards and the stock are only counted.
///
/// ```
/// use baize::cards::Seed;
/// use baize::game::Game;
/// use baize::rouge_et_noir::{Board, Grade, Rules, find_deal};
///
/// let deal = find_deal(Rules::default(), Grade::Easy, Seed::from(1));
/// let mut board = Board::new(Rules::default(), deal);
/// while let Some(play) = board.view().hint() {
///     board.play(play)?;
/// }
/// assert!(board.stock().is_empty());
/// # Ok::<(), baize::rouge_et_noir::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    layout: Layout,
    /// The cards that are not in sight, sorted so as to tell nothing of where they lie.
    unseen: Vec<Code>,
}

impl Board {
    /// What a player can see of it.
    pub fn view(&self) -> View {
        let face_down = self.columns().iter().flat_map(|column| &column.tiles()[..column.hidden()]);
        let mut unseen: Vec<Code> =
            face_down.chain(self.stock()).map(|tile| Code::of(tile.card, self.rules())).collect();
        unseen.sort_unstable();
        View { layout: Layout::of(self, |_| Code::UNKNOWN), unseen }
    }
}

impl View {
    /// A good move, or none if nothing in sight helps and the stock is empty.
    pub fn hint(&self) -> Option<Move> {
        self.explained_hint().map(|(play, _)| play)
    }

    /// The same move, and what it is for.
    #[doc(hidden)]
    pub fn explained_hint(&self) -> Option<(Move, Purpose)> {
        let tidy = self.layout.tidy_tops();
        let plan =
            best_plan(&Layout { by_hand: true, ..self.layout.with_tops(&tidy) }, &self.unseen)?;
        let (play, aim) = match plan.steps.first() {
            Some(&step) => {
                let (play, is_last) = self.layout.next_move(step);
                (play, aim(step, is_last, &plan))
            }
            None => match self.layout.exchange_towards(&tidy) {
                Some(exchange) => (exchange, Purpose::Tidies),
                None => return Some((Move::Deal, Purpose::Deals)),
            },
        };
        Some((play, self.effect(play).unwrap_or(aim)))
    }

    /// What a move does at once, if that is reason enough.
    fn effect(&self, play: Move) -> Option<Purpose> {
        let mut after = self.layout;
        after.make(play);
        if after.right != self.layout.right {
            Some(Purpose::CompletesRun)
        } else if after.turning().is_some() {
            Some(Purpose::TurnsCard)
        } else {
            after.stacks[usize::from(play.source()?)].is_empty().then_some(Purpose::EmptiesColumn)
        }
    }
}

/// Why the plan has this move: the last of its first step, or an exchange before that.
fn aim(step: Step, is_last: bool, plan: &Plan) -> Purpose {
    match (step, plan.end.turning()) {
        (Step::Remove(_), _) => Purpose::GathersRun,
        _ if !is_last => Purpose::FreesCard,
        _ if plan.end.is_won() => Purpose::Wins,
        (_, Some(column)) => Purpose::NearsCard(column),
        (Step::FoundBase(_) | Step::FoundTop(_), None) => Purpose::BuildsFoundation,
        (Step::KingToEmpty(..), None) => Purpose::HousesKing,
        (Step::Build(_), None) => Purpose::JoinsRuns,
    }
}
