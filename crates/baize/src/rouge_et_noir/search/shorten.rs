//! Takes the idle moves out of a win.

use crate::game::Game;
use crate::rouge_et_noir::{Board, Move};

/// A win in which no move can be left out, alone or with one other, and no cards take two moves
/// where one would do. `moves` must win from `start`.
pub fn shorten(start: &Board, mut moves: Vec<Move>) -> Vec<Move> {
    loop {
        let length = moves.len();
        let mut board = start.clone();
        let mut place = 0;
        while place < moves.len() {
            match without_first(&board, &moves[place..]) {
                Some(shorter) => drop(moves.splice(place.., shorter)),
                None if board.play(moves[place]).is_ok() => place += 1,
                None => return moves,
            }
        }
        if moves.len() == length {
            return moves;
        }
    }
}

/// A shorter win that leaves out the first move, or makes it one with a later move.
fn without_first(start: &Board, moves: &[Move]) -> Option<Vec<Move>> {
    let (&first, rest) = moves.split_first().filter(|it| *it.0 != Move::Deal)?;
    let wins = |mut board: Board, moves: &[&[Move]]| {
        moves.iter().copied().flatten().all(|&play| board.play(play).is_ok()) && board.is_won()
    };
    // Where the first move is left out, the game so far; none once that has broken a rule.
    let mut without = Some(start.clone());
    for (place, &later) in rest.iter().enumerate() {
        let before = &rest[..place];
        let after = &rest[place + 1..];
        let joined = join(first, later);
        let joined = joined.as_slice();
        if !joined.is_empty() && wins(start.clone(), &[joined, before, after]) {
            return Some([joined, before, after].concat());
        }
        if let Some(board) = &without {
            for instead in [&[], joined] {
                if wins(board.clone(), &[instead, after]) {
                    return Some([before, instead, after].concat());
                }
            }
        }
        without = without.and_then(|mut board| board.play(later).is_ok().then_some(board));
    }
    without.filter(Board::is_won).map(|_| rest.to_vec())
}

/// One move from where the first starts to where the second ends, if they meet.
fn join(first: Move, second: Move) -> Option<Move> {
    let Move::Shift(from, between) = first else { return None };
    match second {
        _ if second.source() != Some(between) => None,
        Move::Shift(_, to) => Some(Move::Shift(from, to)),
        Move::Found(_) => Some(Move::Found(from)),
        Move::Remove(_) | Move::Deal => Some(Move::Remove(from)),
    }
}
