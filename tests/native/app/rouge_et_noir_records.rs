//! What the patience counts and remembers: wins, streaks, time, aid, and ways to win.

use baize::rouge_et_noir::{Grade, Move, Preset, Rules};
use baize_app::rouge_et_noir::address::DealLink;
use baize_app::rouge_et_noir::sitting::Sitting;
use baize_app::rouge_et_noir::tile;
use baize_app::shared::save::Opened;

use crate::common::english::english;
use crate::common::rouge_et_noir::{board, link, solution};

fn play(sitting: &mut Sitting, moves: &[Move]) {
    moves.iter().for_each(|&play| drop(sitting.play(play).unwrap()));
}

fn reopened(sitting: &Sitting) -> Sitting {
    let Ok(Opened::Whole(sitting)) = Sitting::open(&sitting.save(), link(9)) else { panic!() };
    sitting
}

#[test]
fn a_game_counts_from_its_first_move_and_a_win_counts_once() {
    let mut sitting = Sitting::new(link(1));
    let summary = |it: &Sitting| {
        let record = it.record(Preset::Classic);
        (record.played, record.won, record.unaided, record.streak, record.best_streak)
    };
    for (deal, aided, expected) in [(1, false, (1, 1, 1, 1, 1)), (5, true, (2, 2, 1, 2, 2))] {
        let moves = solution(&board(deal));
        sitting.start(link(deal), None);
        sitting.aided = aided;
        play(&mut sitting, &moves);
        sitting.history.undo();
        play(&mut sitting, &moves[moves.len() - 1..]);
        assert_eq!(summary(&sitting), expected);
    }
    sitting.start(link(2), None);
    sitting.start(link(3), None);
    assert_eq!(summary(&sitting), (2, 2, 1, 2, 2), "an untouched game costs nothing");
    play(&mut sitting, &[Move::Deal]);
    assert!(!sitting.start(link(3), None), "the deal in play goes on");
    assert_eq!((summary(&sitting), sitting.history.made().len()), ((3, 2, 1, 2, 2), 1));
    sitting.start(link(4), None);
    assert_eq!(summary(&sitting), (3, 2, 1, 0, 2));
}

#[test]
fn a_deal_that_is_taken_up_again_is_the_same_game() {
    let mut sitting = Sitting::new(link(3));
    play(&mut sitting, &[Move::Deal]);
    sitting.start(link(1), None);
    play(&mut sitting, &solution(&board(1)));
    let summary = |it: &Sitting| {
        let record = it.record(Preset::Classic);
        (record.played, record.won, record.streak)
    };
    sitting.start(link(3), None);
    sitting.start(link(1), None);
    play(&mut sitting, &[Move::Deal]);
    sitting.start(link(3), None);
    assert_eq!(summary(&sitting), (2, 1, 1), "neither a look nor a replay ends the streak");
    play(&mut sitting, &[Move::Deal]);
    assert_eq!(summary(&sitting), (2, 1, 1));

    for deal in 100..200 {
        sitting.start(link(deal), None);
        play(&mut sitting, &[Move::Deal]);
    }
    sitting.start(link(1), None);
    play(&mut sitting, &solution(&board(1)));
    assert_eq!(summary(&sitting), (102, 1, 0), "a win is remembered for longer than a loss");
}

#[test]
fn a_game_stored_in_format_2_opens_whole() {
    let data = r##"{"records":[{"played":2,"won":1,"unaided":1,"hard_unaided":0,"streak":1,
        "best_streak":1,"best_score":10400,"best_time":300,"best_unaided_time":300}],"wanted":"easy",
        "earlier":[{"deal":"1 classic","seconds":300,"aided":true}],
        "game":{"link":"#/rouge-et-noir?deal=2&rules=classic","grade":null,"moves":"D D","undone":1,
        "seconds":9,"aided":false,"undid":true,"counted":"played","wins":[]}}"##;
    let Ok(Opened::Whole(mut sitting)) = Sitting::open(data, link(9)) else { panic!() };
    assert_eq!((sitting.link(), sitting.history.made()), (link(2), &[Move::Deal][..]));
    assert!(sitting.is_at_stake() && sitting.record(Preset::Classic).won == 1);
    sitting.start(link(1), None);
    assert_eq!((sitting.seconds, sitting.aided), (300, true));
}

#[test]
fn home_calls_a_game_won_only_while_its_cards_lie_won() {
    let (mut sitting, moves) = (Sitting::new(link(1)), solution(&board(1)));
    let says_won = |it: &Sitting| {
        english(&tile::deal(&it.save()).unwrap().detail).to_lowercase().contains("won")
    };
    play(&mut sitting, &moves);
    assert!(says_won(&sitting));
    sitting.restart();
    play(&mut sitting, &[Move::Deal]);
    assert!(!says_won(&sitting));
}

#[test]
fn time_and_aid_belong_to_the_deal() {
    let moves = solution(&board(1));
    let comes_back: [fn(&mut Sitting); 3] = [
        Sitting::restart,
        |sitting| {
            play(sitting, &solution(&board(1))[sitting.history.made().len()..]);
            sitting.restart();
        },
        |sitting| {
            sitting.start(link(2), None);
            *sitting = reopened(sitting);
            sitting.start(link(1), None);
        },
    ];
    for come_back in comes_back {
        let mut sitting = Sitting::new(link(1));
        play(&mut sitting, &moves[..moves.len() - 1]);
        (sitting.seconds, sitting.aided) = (600, true);
        come_back(&mut sitting);
        play(&mut sitting, &moves);
        let record = sitting.record(Preset::Classic);
        assert_eq!((record.best_time, record.unaided), (Some(600), 0));
    }
}

#[test]
fn a_deal_once_seen_face_up_stays_aided() {
    let mut rules = Rules::default();
    rules.face_up = true;
    let mut sitting = Sitting::new(DealLink { rules, ..link(1) });
    sitting.start(link(1), None);
    assert!(sitting.aided);
}

#[test]
fn a_win_once_found_is_known_from_every_position_on_the_way() {
    let (mut sitting, moves) = (Sitting::new(link(1)), solution(&board(1)));
    assert_eq!(sitting.wins.latest(&sitting.history), None);
    sitting.wins.remember(moves.clone());
    play(&mut sitting, &moves[..10]);
    let mut sitting = reopened(&sitting);
    assert_eq!(sitting.wins.latest(&sitting.history), Some((10, &moves[10..])));

    assert_ne!(moves[10..12], [Move::Deal; 2]);
    play(&mut sitting, &[Move::Deal; 2]);
    let kept = 10 + usize::from(moves[10] == Move::Deal);
    assert_eq!(sitting.wins.latest(&sitting.history), Some((kept, &moves[kept..])));
}

#[test]
fn only_an_unaided_win_of_a_hard_deal_is_that_record() {
    for (grade, aided, is_earned) in
        [(Grade::Hard, false, true), (Grade::Hard, true, false), (Grade::Medium, false, false)]
    {
        let mut sitting = Sitting::new(link(1));
        (sitting.grade, sitting.aided) = (Some(grade), aided);
        play(&mut sitting, &solution(&board(1)));
        let record =
            reopened(&sitting).achievements().into_iter().find(|it| it.name == "hard-deal");
        assert_eq!(record.unwrap().is_earned(), is_earned);
    }
}
