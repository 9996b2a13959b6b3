//! The solver, the hint and the grades. Budgets count positions, so nothing here depends on time.

use std::collections::HashSet;

use baize::cards::{Random, Seed};
use baize::game::{Game, History};
use baize::rouge_et_noir::*;
use proptest::prelude::*;

use crate::common::blackjack::pick;
use crate::common::rouge_et_noir::{any_link, board, solution};
use crate::common::seeded;

/// Where each card lies.
fn key(board: &Board) -> Vec<u8> {
    let mut key = vec![board.stock().len() as u8];
    key.extend(board.columns().iter().map(|column| column.hidden() as u8));
    let foundations = board.foundations().iter().map(Vec::as_slice);
    for pile in board.columns().iter().map(Column::tiles).chain(foundations) {
        key.push(pile.len() as u8);
        key.extend(pile.iter().map(|tile| tile.id));
    }
    key
}

/// Tries every legal move through the real rules, unless there are too many positions.
fn brute_force_wins(start: &Board) -> Option<bool> {
    let (mut open, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(board) = open.pop() {
        if board.is_won() || seen.len() > 1500 {
            return board.is_won().then_some(true);
        }
        for play in board.legal_moves() {
            let mut next = board.clone();
            next.play(play).unwrap();
            if seen.insert(key(&next)) {
                open.push(next);
            }
        }
    }
    Some(false)
}

fn follow_hints(mut board: Board) -> Board {
    let mut seen = HashSet::new();
    while let Some(play) = board.view().hint() {
        board.play(play).unwrap();
        assert!(seen.insert(format!("{:?}", board.view())), "the hint went round in a circle");
    }
    board
}

#[test]
fn fresh_deals_are_solved_from_the_start_and_the_middle() {
    for number in 900_001..900_011 {
        let moves = solution(&board(number));
        let history = History::replay(board(number), &moves).unwrap();
        assert!(history.now().is_won());
        let middle = history.at(moves.len() / 2);
        assert!(History::replay(middle.clone(), &solution(&middle)).unwrap().now().is_won());
    }
}

#[test]
fn a_small_budget_gives_unknown_and_never_lost() {
    assert_eq!(solve(&board(1), 1), Verdict::Unknown);
}

#[test]
fn going_back_finds_the_last_position_that_could_win() {
    let history = History::replay(board(1), &[Move::Deal; 7]).unwrap();
    assert_eq!(brute_force_wins(history.now()), Some(false));
    // A quick search proves nothing here, so only the full search at the boundary can find it.
    let budget = |effort| if effort == Effort::Full { 300_000 } else { 1 };
    let found = last_winnable(&history, None, |board, it| solve(board, budget(it)));
    let win = found.win.unwrap();
    assert!(History::replay(board(1), &win).unwrap().now().is_won());
    let kept = win.iter().take_while(|&&play| play == Move::Deal).count();
    assert!(!matches!(solve(&history.at(kept + 1), 300_000), Verdict::Won(_)));
    assert!(found.lost_after.is_some_and(|lost| kept < lost && lost <= 7));
}

#[test]
fn the_hint_wins_3_in_10_or_more() {
    let wins = (700_001..700_011).filter(|&number| follow_hints(board(number)).is_won()).count();
    assert!(wins >= 3, "{wins} of 10");
}

#[test]
fn a_hint_does_what_it_says() {
    let (mut board, mut purposes) = (board(700_001), HashSet::new());
    while let Some((play, purpose)) = board.view().explained_hint() {
        let events = board.play(play).unwrap();
        let has = |is: fn(&Event) -> bool| events.iter().any(is);
        let (removes, turns) =
            (has(|it| matches!(it, Event::Removed(_))), has(|it| matches!(it, Event::Turned(..))));
        let empties =
            play.source().is_some_and(|it| board.columns()[usize::from(it)].tiles().is_empty());
        match purpose {
            Purpose::Deals => assert_eq!(play, Move::Deal),
            Purpose::CompletesRun => assert!(removes),
            Purpose::TurnsCard => assert!(turns),
            Purpose::EmptiesColumn => assert!(empties),
            Purpose::BuildsFoundation => assert!(matches!(play, Move::Found(_))),
            _ => assert!(!removes && !turns && !empties, "{purpose:?} undersells {play}"),
        }
        purposes.insert(std::mem::discriminant(&purpose));
    }
    assert!(purposes.len() >= 6, "{purposes:?}");
}

#[test]
fn a_shortened_win_has_no_idle_move() {
    let wins = |moves: &[Move]| History::replay(board(1), moves).is_ok_and(|it| it.now().is_won());
    let lean = shorten(&board(1), solution(&board(1)));
    assert!(wins(&lean));
    for first in 0..lean.len() {
        for second in first..lean.len() {
            let kept = lean.iter().enumerate().filter(|it| it.0 != first && it.0 != second);
            assert!(!wins(&kept.map(|it| *it.1).collect::<Vec<_>>()), "{first} and {second}");
        }
    }
    // A move and its reverse, wherever one can be put in, come out again.
    let game = History::replay(board(1), &lean).unwrap();
    let detour = |place: usize| {
        game.at(place).legal_moves().into_iter().find_map(|there| {
            let Move::Shift(from, to) = there else { return None };
            let moves = [&lean[..place], &[there, Move::Shift(to, from)], &lean[place..]].concat();
            wins(&moves).then_some(moves)
        })
    };
    let padded: Vec<_> = (0..lean.len()).filter_map(detour).take(5).collect();
    assert_eq!(padded.len(), 5);
    assert!(padded.into_iter().all(|moves| shorten(&board(1), moves).len() <= lean.len()));
}

#[test]
fn the_end_of_a_game_is_told_apart() {
    let history = History::replay(board(1), &solution(&board(1))).unwrap();
    assert_eq!(endgame(&history.at(3)), Endgame::Open);
    let nearly = history.at(history.made().len() - 2);
    let Endgame::Routine(moves) = endgame(&nearly) else { panic!("two moves from a win") };
    assert!(History::replay(nearly, &moves).unwrap().now().is_won());

    let dealt = |number| History::replay(board(number), &[Move::Deal; 7]).unwrap().now().clone();
    let ends = (1..30).map(|number| follow_hints(dealt(number)));
    let stuck: Vec<_> = ends.filter(|board| endgame(board) == Endgame::Stuck).collect();
    assert!(!stuck.is_empty() && stuck.iter().all(|board| brute_force_wins(board) != Some(true)));
}

#[test]
fn a_routine_finish_is_no_longer_than_the_hints() {
    let mut compared = 0;
    for deal in 1..=8 {
        let history = History::replay(board(deal), &solution(&board(deal))).unwrap();
        for start in (0..history.made().len()).step_by(4).map(|made| history.at(made)) {
            let Endgame::Routine(finish) = endgame(&start) else { continue };
            assert!(History::replay(start.clone(), &finish).unwrap().now().is_won());
            let mut hinted = History::new(start);
            while let Some(play) = hinted.now().view().hint() {
                hinted.play(play).unwrap();
            }
            if hinted.now().is_won() {
                assert!(finish.len() <= hinted.made().len(), "deal {deal}: {}", finish.len());
                compared += 1;
            }
        }
    }
    assert!(compared >= 8);
}

#[test]
fn a_found_deal_has_its_grade_and_can_be_won() {
    for wanted in [Grade::Easy, Grade::Medium, Grade::Hard] {
        let board = Board::new(
            Rules::default(),
            find_deal(Rules::default(), wanted, Seed::from(20_261_225)),
        );
        assert_eq!(grade(&board), Some(wanted));
        assert!(History::replay(board.clone(), &solution(&board)).unwrap().now().is_won());
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn verdicts_agree_with_a_brute_force(link in any_link(), seed: u64) {
        // Random play to the end of the stock leaves few enough positions to try them all.
        let (mut board, mut random) = (Board::new(link.rules, link.deal), Random::new(Seed::from(seed)));
        while !board.stock().is_empty() {
            board.play(pick(&mut random, &board.legal_moves())).unwrap();
        }
        match (brute_force_wins(&board), solve(&board, 200_000)) {
            (Some(false), verdict) => prop_assert_eq!(verdict, Verdict::Lost),
            (Some(true), verdict) => prop_assert!(matches!(verdict, Verdict::Won(_))),
            (None, _) => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn hints_are_legal_and_come_to_an_end_under_any_rules(link in any_link()) {
        prop_assert!(follow_hints(Board::new(link.rules, link.deal)).stock().is_empty());
    }
}
