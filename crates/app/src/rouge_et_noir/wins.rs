//! The wins that have been found for a deal, so that the solver never takes back a yes.

use baize::game::{Game, History};
use baize::rouge_et_noir::{Board, Move, parse_moves, write_moves};

const KEPT: usize = 16;

/// Each goes from the start of the game to its end. The newest is last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownWins(Vec<Vec<Move>>);

impl KnownWins {
    pub fn remember(&mut self, win: Vec<Move>) {
        self.0.retain(|known| *known != win);
        self.0.push(win);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    /// The latest position so far that lies on a win, however it was reached: the number of moves
    /// made to it, and the fewest that finish from there. So following those never goes in circles.
    pub fn latest(&self, history: &History<Board>) -> Option<(usize, &[Move])> {
        let start = history.at(0);
        let played = positions(&start, history.made());
        let mut best: Option<(usize, &[Move])> = None;
        for win in &self.0 {
            let path = positions(&start, win);
            let meeting = played.iter().enumerate().rev().find_map(|(made, board)| {
                Some((made, &win[path.iter().rposition(|other| other == board)?..]))
            });
            let merit = |(made, rest): (usize, &[Move])| (made, usize::MAX - rest.len());
            if meeting.map(merit) > best.map(merit) {
                best = meeting;
            }
        }
        best
    }

    pub fn write(&self) -> Vec<String> {
        self.0.iter().map(|win| write_moves(win)).collect()
    }

    /// Keeps only what really wins.
    pub fn read(texts: &[String], start: &Board) -> Self {
        let wins = |moves: &Vec<Move>| {
            History::replay(start.clone(), moves).is_ok_and(|game| game.now().is_won())
        };
        Self(texts.iter().filter_map(|text| parse_moves(text).ok()).filter(wins).collect())
    }
}

/// From before the first of these legal moves to after the last.
fn positions(start: &Board, moves: &[Move]) -> Vec<Board> {
    let mut board = start.clone();
    let later = moves.iter().map_while(|&play| board.play(play).ok().map(|_| board.clone()));
    [start.clone()].into_iter().chain(later).collect()
}
