//! The guided first game: the last moves of a game, chosen so that each rule comes up once.

use baize::cards::parse_cards;
use baize::game::{Game, History};
use baize::rouge_et_noir::{Board, Endgame, Move, Rules};

use super::narration::refusal;
use super::pile::{fills_space, lead_card};
use super::{Action, DealLink, Gesture, Pile, Session, Solitaire};
use crate::prelude::*;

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

/// The guided game at its first lesson. Its hint is always the lesson's move.
pub fn start() -> Solitaire {
    let columns = COLUMNS.map(|column| column.map(cards));
    let board = Board::ending(&columns, &cards(STOCK), FOUNDATIONS)
        .expect("the guide's cards are two decks");
    let mut session = Session::new(DealLink::random(Rules::default(), Seed::from(0)));
    session.history = History::new(board);
    let mut game = Solitaire::new(session);
    point_the_way(&mut game);
    game
}

/// Allows only the move of the lesson, and nothing that asks the solver.
pub fn apply(game: &mut Solitaire, action: Action, cues: &mut Vec<Cue>) -> Result<(), Message> {
    let result = match (action, game.is_playable()) {
        (Action::Ask(_), _) => Ok(()),
        (Action::Gesture(gesture), true) => follow(game, gesture, cues),
        (Action::Play(play), true) => play_if_taught(game, play, cues),
        (action, _) => game.apply(action, cues),
    };
    point_the_way(game);
    result
}

/// What to do next in a guided game.
pub fn lesson(game: &Solitaire) -> Message {
    let lesson = LESSONS.get(game.made().len()).map_or("finish", |&(name, _)| name);
    msg!("solitaire-guide", lesson = lesson)
}

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).expect("the guide's cards are cards")
}

/// Highlights the lesson's move, or after the last lesson offers to finish the game.
fn point_the_way(game: &mut Solitaire) {
    game.hint = taught_moves(game).first().copied();
    if game.made().len() >= LESSONS.len() && !game.board().is_won() {
        game.endgame = Some(Endgame::Routine(winning_moves(game.board().clone())));
    }
}

fn follow(game: &mut Solitaire, gesture: Gesture, cues: &mut Vec<Cue>) -> Result<(), Message> {
    let hint = game.hint.take();
    let play = match (gesture, game.selection) {
        // The highlighted cards and their target both stand for the lesson's move.
        (Gesture::Tap(pile @ Pile::Column(column), _), None) => {
            let is_meant =
                |play: &Move| play.source() == Some(column) || pile.receives(game.board(), *play);
            Some(hint.filter(is_meant).ok_or_else(|| not_taught(game))?)
        }
        _ => game.interpret(gesture, cues)?,
    };
    match play {
        Some(play) => play_if_taught(game, play, cues),
        None => Ok(()),
    }
}

fn play_if_taught(game: &mut Solitaire, play: Move, cues: &mut Vec<Cue>) -> Result<(), Message> {
    game.board().check(play).map_err(refusal)?;
    if !taught_moves(game).contains(&play) {
        game.selection = None;
        return Err(not_taught(game));
    }
    game.play(play, cues)
}

fn not_taught(game: &Solitaire) -> Message {
    msg!("solitaire-guide-first", finish = game.is_routine())
}

/// The moves that do what the lesson asks. There may be several: a King may take any empty column.
fn taught_moves(game: &Solitaire) -> Vec<Move> {
    let Some(&(_, card)) = LESSONS.get(game.made().len()) else { return Vec::new() };
    let card = cards(card).pop();
    let mut moves = game.board().legal_moves();
    moves.retain(|&play| lead_card(game.board(), play) == card);
    moves
}

/// From the end of the lessons: cards to the left first, and then the last run.
fn winning_moves(mut board: Board) -> Vec<Move> {
    let next = || {
        let useful = board.legal_moves().into_iter().filter(|&play| !fills_space(&board, play));
        let play = useful.max_by_key(|play| matches!(play, Move::Found(_)))?;
        board.play(play).ok()?;
        Some(play)
    };
    std::iter::from_fn(next).collect()
}
