//! What a player can point at: a pile, or cards in a column.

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
            Self::Foundation(place) => board.places(play).any(|other| other == usize::from(place)),
        }
    }
}

/// The card that leads a legal move; none for a deal.
pub fn lead_card(board: &Board, play: Move) -> Option<Card> {
    let tiles = board.columns()[usize::from(play.source()?)].tiles();
    Some(tiles.iter().nth_back(board.check(play).ok()? - 1)?.card)
}

/// Whether a move goes to an empty column.
pub fn fills_space(board: &Board, play: Move) -> bool {
    matches!(play, Move::Shift(_, to) if board.columns()[usize::from(to)].tiles().is_empty())
}

/// Cards that the player has picked up from a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    pub from: u8,
    /// How many; or as many as the target takes.
    pub count: Option<usize>,
}

impl Selection {
    pub fn moves(self, board: &Board) -> Vec<Move> {
        let fits = |play| self.count.is_none_or(|count| board.check_lift(play, count).is_ok());
        let mut moves = board.legal_moves();
        moves.retain(|&play| play.source() == Some(self.from) && fits(play));
        moves
    }

    pub fn can_move(self, board: &Board) -> bool {
        !self.moves(board).is_empty()
    }

    /// The move to make on a tap, if there is nothing to choose. Empty columns count as one, and
    /// a King that already has a column to itself has no sensible move to another.
    pub fn only_sensible_move(self, board: &Board) -> Option<Move> {
        let (spaces, others): (Vec<Move>, Vec<Move>) =
            self.moves(board).into_iter().partition(|&play| fills_space(board, play));
        let whole_column = board.columns()[usize::from(self.from)].tiles().len();
        let space = spaces.into_iter().next().filter(|&play| board.check(play) != Ok(whole_column));
        match (space, &others[..]) {
            (Some(play), []) | (None, &[play]) => Some(play),
            _ => None,
        }
    }
}
