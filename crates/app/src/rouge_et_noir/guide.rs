//! The guided first game: the last moves of a game, chosen so that each rule comes up once.

use baize::cards::{Card, parse_cards};
use baize::game::Game;
use baize::rouge_et_noir::{Board, Move};

use super::pick::lead;
use crate::shared::message::Message;
use crate::shared::settings::Setting;

/// Whether the offer of it has been answered.
pub const OFFERED: Setting<bool> = Setting::switch("patience_guide_offered");

/// Each column's face-down cards and its face-up ones.
const COLUMNS: [[&str; 2]; 7] = [
    ["TS", "KS QH JC TD"],
    ["AH", "9S"],
    ["2C", "8D 7C 6H"],
    ["", "5S 4H 3C 2D AS"],
    ["", "KH QS JD TC 9H 8S"],
    ["", "7D 6C"],
    ["", "5H 4S 3D"],
];
const STOCK: &str = "QD KC JS KD QC JH KS QH KD QC";
const FOUNDATIONS: [u8; 8] = [10, 11, 9, 11, 13, 0, 13, 0];

/// Each lesson's name, and the card that leads its move; none for the deal.
const LESSONS: [(&str, &str); 6] =
    [("build", "9S"), ("run", "8D"), ("king", "KS"), ("left", "TS"), ("right", "5S"), ("deal", "")];

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).expect("the guide's cards are cards")
}

pub fn opening() -> Board {
    Board::ending(&COLUMNS.map(|it| it.map(cards)), &cards(STOCK), FOUNDATIONS)
        .expect("the guide's cards are two decks")
}

/// The moves that do what is asked after so many: the King may go to any empty column.
pub fn wanted(board: &Board, made: usize) -> Vec<Move> {
    let card = LESSONS.get(made).map(|&(_, card)| cards(card).pop());
    let mut moves = board.legal_moves();
    moves.retain(|&play| card == Some(lead(board, play)));
    moves
}

/// Once the lessons are over, the moves that win: cards to the left first, and then the last run.
pub fn rest(board: &Board, made: usize) -> Option<Vec<Move>> {
    let mut board = Some(board.clone()).filter(|_| made >= LESSONS.len())?;
    let next = || {
        let size = |column: u8| board.columns()[usize::from(column)].tiles().len();
        let useful = board
            .legal_moves()
            .into_iter()
            .filter(|&it| !matches!(it, Move::Shift(_, to) if size(to) == 0));
        let play = useful.max_by_key(|it| matches!(it, Move::Found(_)))?;
        board.play(play).ok().map(|_| play)
    };
    Some(std::iter::from_fn(next).collect())
}

/// What to do after so many moves.
pub fn lesson(made: usize) -> Message {
    msg!("patience-guide", lesson = LESSONS.get(made).map_or("finish", |it| it.0))
}
