//! Checks each shortcut of the search against trying every legal move through the real rules, on
//! positions small enough for that.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use super::code::Code;
use super::deadlock::is_deadlocked;
use super::edge::Progress;
use super::layout::Layout;
use super::prover::Prover;
use super::{Verdict, solve};
use crate::cards::{Random, Seed};
use crate::game::{Game, History};
use crate::rouge_et_noir::{Board, Column, Deal, Move, Preset, Tile};

const MOST_POSITIONS: usize = 600;

/// Small positions under every preset, each with whether plain search wins it.
static CASES: LazyLock<Vec<(Board, bool)>> = LazyLock::new(|| {
    let mut random = Random::new(Seed::from(1));
    let mut cases = Vec::new();
    for (number, preset) in (1..=18).zip(Preset::ALL.iter().cycle()) {
        let start = Board::new(preset.rules(), Deal::new(number).unwrap());
        let Verdict::Won(moves) = solve(&start, 1_000_000) else { continue };
        let game = History::replay(start, &moves).unwrap();
        for _ in 0..50 {
            let late = game.at(moves.len() - 3 - random.below(35) as usize);
            let board = scattered(late, &mut random);
            cases.extend(plain_search_wins(&board).map(|wins| (board, wins)));
        }
    }
    cases
});

/// The cards in play, cut into short runs and laid out anew, with some of them in a stock.
fn scattered(mut board: Board, random: &mut Random) -> Board {
    let tiles: Vec<Tile> = board.columns.iter().flat_map(|it| it.tiles.clone()).collect();
    let mut pieces: Vec<&[Tile]> = tiles.chunks(1 + random.below(4) as usize).collect();
    random.shuffle(&mut pieces);
    let stocked = (random.below(3).min(1) * (1 + random.below(3))) as usize;
    board.stock = pieces.drain(..stocked.min(pieces.len())).flatten().copied().collect();
    board.columns = Default::default();
    // No column of a real game has more than 15 runs.
    let width = (3 + random.below(8) as usize).max(tiles.len().div_ceil(10));
    for (piece, column) in pieces.into_iter().zip((0..width).cycle()) {
        let Column { tiles, hidden } = &mut board.columns[column];
        *hidden = if random.below(4) == 0 { tiles.len() } else { *hidden };
        tiles.extend(piece);
    }
    board.rules.runs_by_hand = random.below(2) == 0;
    board
}

/// Tells positions apart by rank, colour and the aces' suits, and by nothing else.
fn name(board: &Board) -> Vec<u8> {
    let column = |column: &Column| {
        let cards = column.tiles.iter().map(|tile| Code::of(tile.card, board.rules).byte());
        cards.chain([100 + column.hidden as u8]).collect::<Vec<_>>()
    };
    let heights = board.foundations.iter().chain([&board.stock]).map(|pile| pile.len() as u8);
    board.columns.iter().flat_map(column).chain(heights).collect()
}

fn after(board: &Board, play: Move) -> Board {
    let mut next = board.clone();
    next.play(play).unwrap();
    next
}

/// Every position that the `allowed` moves lead to, up to the limit or a win.
fn reached(start: &Board, allowed: impl Fn(&Board, Move) -> bool) -> Vec<Board> {
    let mut open = vec![start.clone()];
    let mut seen = HashSet::from([name(start)]);
    let mut all = vec![];
    while let Some(board) = open.pop() {
        let moves = board.legal_moves().into_iter().filter(|&play| allowed(&board, play));
        open.extend(moves.rev().map(|play| after(&board, play)).filter(|it| seen.insert(name(it))));
        let stops = board.is_won() || all.len() == MOST_POSITIONS;
        all.push(board);
        if stops {
            break;
        }
    }
    all
}

fn plain_search_wins(board: &Board) -> Option<bool> {
    let all = reached(board, |_, _| true);
    let wins = all.iter().any(Board::is_won);
    (wins || all.len() <= MOST_POSITIONS).then_some(wins)
}

fn layout(board: &Board) -> Layout {
    Layout::of(board, |card| card)
}

fn splits_a_run(board: &Board, play: Move) -> bool {
    matches!(play, Move::Shift(from, _) if board.check(play) != Ok(board.columns[usize::from(from)].run().len()))
}

/// Cases in which runs wait to be removed and suits do not count, with all that exchanges reach.
fn classes() -> impl Iterator<Item = (Layout, Vec<Board>)> {
    let plain =
        CASES.iter().map(|it| &it.0).filter(|it| it.rules.runs_by_hand && !it.rules.alternates());
    plain.map(|board| (layout(board), reached(board, splits_a_run)))
}

#[test]
fn the_cases_are_of_every_kind() {
    for kind in [(false, false), (false, true), (true, false), (true, true)] {
        let count = CASES.iter().filter(|it| (it.0.stock.is_empty(), it.1) == kind).count();
        assert!(count >= 30, "{count} of {kind:?}");
    }
    assert!(classes().filter(|it| it.1.len() > 1).count() >= 20);
}

#[test]
fn a_class_is_exactly_what_exchanges_reach() {
    for (start, boards) in classes() {
        let mut listed = BTreeSet::new();
        start.each_arrangement(&mut |tops| assert!(listed.insert(tops)));
        assert_eq!(listed, boards.iter().map(|it| layout(it).tops()).collect());
        for member in boards.iter().map(layout) {
            assert_eq!((member.hash(), member.steps()), (start.hash(), start.steps()));
            assert_eq!(member.tidy_tops(), start.tidy_tops());
        }
    }
}

/// Without a stock, this also holds the empty columns to be alike.
#[test]
fn the_steps_lead_wherever_any_move_of_the_class_does() {
    for (start, boards) in classes() {
        let leaves = |board: &Board, play: Move| match play {
            Move::Deal => false,
            Move::Shift(from, _) => {
                !splits_a_run(board, play)
                    && !layout(board).stacks[usize::from(from)].is_settled_king()
            }
            Move::Found(_) | Move::Remove(_) => true,
        };
        let by_moves = boards.iter().flat_map(|board| {
            let moves = board.legal_moves().into_iter().filter(|&play| leaves(board, play));
            moves.map(|play| layout(&after(board, play)).hash())
        });
        let by_steps = start.steps().into_iter().map(|step| start.after(step).hash());
        assert_eq!(by_steps.collect::<BTreeSet<_>>(), by_moves.collect(), "{:?}", boards[0]);
    }
}

#[test]
fn positions_of_one_hash_are_all_won_or_all_lost() {
    let mut random = Random::new(Seed::from(2));
    for (board, wins) in CASES.iter().filter(|it| it.0.stock.is_empty() && it.0.rules.runs_by_hand)
    {
        let mut other = board.clone();
        random.shuffle(&mut other.columns);
        assert_eq!(layout(&other).hash(), layout(board).hash());
        assert_ne!(plain_search_wins(&other), Some(!wins));
    }
}

#[test]
fn a_deadlocked_position_is_lost() {
    let deadlocked: Vec<_> = CASES.iter().filter(|it| is_deadlocked(&layout(&it.0))).collect();
    assert!(deadlocked.len() >= 40, "{}", deadlocked.len());
    for (board, wins) in deadlocked {
        assert!(!wins, "{board:?}");
    }
}

/// Going depth-first it may be long in finding a win, but it must never run out before it has.
#[test]
fn the_prover_alone_finds_a_win_wherever_there_is_one() {
    let mut unfinished = 0;
    for (board, _) in CASES.iter().filter(|it| it.1) {
        let stock = Code::stock(board);
        let mut prover = Prover::new(layout(board), &stock);
        match (0..100).map(|_| prover.work()).find(|it| !matches!(it, Progress::Unfinished)) {
            Some(end) => assert!(matches!(end, Progress::Won(_)), "{board:?}"),
            None => unfinished += 1,
        }
    }
    assert!(unfinished <= 20, "{unfinished}");
}

#[test]
fn the_solver_agrees_with_plain_search() {
    for (board, wins) in CASES.iter() {
        let verdict = solve(board, 1_000_000);
        assert_eq!(
            (matches!(verdict, Verdict::Won(_)), verdict == Verdict::Lost),
            (*wins, !wins),
            "{board:?}"
        );
    }
}
