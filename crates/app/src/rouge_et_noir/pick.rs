//! What a player can point at, and the moves that this can mean.

use baize::cards::Card;
use baize::game::Game;
use baize::rouge_et_noir::{Board, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pile {
    Column(u8),
    /// 0 to 3 on the left, 4 to 7 on the right.
    Foundation(u8),
}

impl Pile {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..10).map(Self::Column).chain((0..8).map(Self::Foundation))
    }

    /// Its `data-pile` in the page.
    pub fn id(self) -> String {
        match self {
            Self::Column(place) => format!("c{place}"),
            Self::Foundation(place) => format!("f{place}"),
        }
    }

    pub fn move_from(self, from: u8) -> Move {
        match self {
            Self::Column(to) => Move::Shift(from, to),
            Self::Foundation(..4) => Move::Found(from),
            Self::Foundation(_) => Move::Remove(from),
        }
    }

    pub fn receives(self, board: &Board, play: Move) -> bool {
        match self {
            Self::Column(column) => matches!(play, Move::Shift(_, to) if to == column),
            Self::Foundation(place) => board.places(play).any(|it| it == usize::from(place)),
        }
    }
}

/// The card that leads a legal move; none for a deal.
pub fn lead(board: &Board, play: Move) -> Option<Card> {
    let tiles = board.columns()[usize::from(play.source()?)].tiles();
    Some(tiles.iter().nth_back(board.check(play).ok()? - 1)?.card)
}

/// Cards that the player has picked up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lift {
    pub from: u8,
    /// How many; or as many as the target takes.
    pub count: Option<usize>,
}

impl Lift {
    pub fn moves(self, board: &Board) -> Vec<Move> {
        let fits = |play| self.count.is_none_or(|count| board.check_lift(play, count).is_ok());
        board
            .legal_moves()
            .into_iter()
            .filter(|&play| play.source() == Some(self.from) && fits(play))
            .collect()
    }

    /// The move to make on a tap, if there is nothing to choose. Empty columns count as one, and
    /// a King that already has a column to itself has no sensible move to another.
    pub fn only_sensible_move(self, board: &Board) -> Option<Move> {
        let size = |column: u8| board.columns()[usize::from(column)].tiles().len();
        let (spaces, others): (Vec<Move>, Vec<Move>) = self
            .moves(board)
            .into_iter()
            .partition(|&play| matches!(play, Move::Shift(_, to) if size(to) == 0));
        let space =
            spaces.into_iter().next().filter(|&play| board.check(play) != Ok(size(self.from)));
        match (space, &others[..]) {
            (Some(play), []) | (None, &[play]) => Some(play),
            _ => None,
        }
    }
}
