//! What the solitaire counts and remembers: wins, streaks, time, aid, and ways to win.

use baize::rouge_et_noir::{Grade, Move, Preset, Rules};
use baize_app::rouge_et_noir::{DealLink, Session, format, tile};
use baize_app::shared::save::Opened;

use crate::common::english::english;
use crate::common::rouge_et_noir::{board, link, solution};

fn play(session: &mut Session, moves: &[Move]) {
    moves.iter().for_each(|&play| drop(session.play(play).unwrap()));
}

fn reopened(session: &Session) -> Session {
    let Ok(Opened::Whole(session)) = Session::open(&session.save(), link(9)) else { panic!() };
    session
}

#[test]
fn a_game_counts_from_its_first_move_and_a_win_counts_once() {
    let mut session = Session::new(link(1));
    let summary = |it: &Session| {
        let statistics = it.statistics(Preset::Classic);
        (
            statistics.played,
            statistics.won,
            statistics.unaided,
            statistics.streak,
            statistics.best_streak,
        )
    };
    for (deal, aided, expected) in [(1, false, (1, 1, 1, 1, 1)), (5, true, (2, 2, 1, 2, 2))] {
        let moves = solution(&board(deal));
        session.start(link(deal), None);
        session.aided = aided;
        play(&mut session, &moves);
        session.history.undo();
        play(&mut session, &moves[moves.len() - 1..]);
        assert_eq!(summary(&session), expected);
    }
    session.start(link(2), None);
    session.start(link(3), None);
    assert_eq!(summary(&session), (2, 2, 1, 2, 2), "an untouched game costs nothing");
    play(&mut session, &[Move::Deal]);
    assert!(!session.start(link(3), None), "the deal in play goes on");
    assert_eq!((summary(&session), session.history.made().len()), ((3, 2, 1, 2, 2), 1));
    session.start(link(4), None);
    assert_eq!(summary(&session), (3, 2, 1, 0, 2));
}

#[test]
fn a_deal_that_is_taken_up_again_is_the_same_game() {
    let mut session = Session::new(link(3));
    play(&mut session, &[Move::Deal]);
    session.start(link(1), None);
    play(&mut session, &solution(&board(1)));
    let summary = |it: &Session| {
        let statistics = it.statistics(Preset::Classic);
        (statistics.played, statistics.won, statistics.streak)
    };
    session.start(link(3), None);
    session.start(link(1), None);
    play(&mut session, &[Move::Deal]);
    session.start(link(3), None);
    assert_eq!(summary(&session), (2, 1, 1), "neither a look nor a replay ends the streak");
    play(&mut session, &[Move::Deal]);
    assert_eq!(summary(&session), (2, 1, 1));

    for deal in 100..200 {
        session.start(link(deal), None);
        play(&mut session, &[Move::Deal]);
    }
    session.start(link(1), None);
    play(&mut session, &solution(&board(1)));
    assert_eq!(summary(&session), (102, 1, 0), "a win is remembered for longer than a loss");
}

#[test]
fn a_game_stored_in_format_2_opens_whole() {
    let data = r##"{"records":[{"played":2,"won":1,"unaided":1,"hard_unaided":0,"streak":1,
        "best_streak":1,"best_score":10400,"best_time":300,"best_unaided_time":300}],"wanted":"easy",
        "earlier":[{"deal":"1 classic","seconds":300,"aided":true}],
        "game":{"link":"#/rouge-et-noir?deal=2&rules=classic","grade":null,"moves":"D D","undone":1,
        "seconds":9,"aided":false,"undid":true,"counted":"played","wins":[]}}"##;
    let Ok(Opened::Whole(mut session)) = Session::open(data, link(9)) else { panic!() };
    assert_eq!((session.link(), session.history.made()), (link(2), &[Move::Deal][..]));
    assert!(session.is_at_stake() && session.statistics(Preset::Classic).won == 1);
    session.start(link(1), None);
    assert_eq!((session.seconds, session.aided), (300, true));
}

#[test]
fn a_game_stored_in_format_1_has_used_undo_if_it_has_moves_to_redo() {
    for (undone, undid) in [(0, false), (1, true)] {
        let data = format!(
            r##"{{"records":[],"wanted":"easy","game":{{"link":"#/rouge-et-noir?deal=2&rules=classic",
            "grade":null,"moves":"D D","undone":{undone},"seconds":9,"aided":false,"counted":"played"}}}}"##
        );
        let data = format::KEY.migrate(1, &data).unwrap();
        let Ok(Opened::Whole(session)) = Session::open(&data, link(9)) else { panic!() };
        assert_eq!(session.undid, undid);
    }
}

#[test]
fn home_calls_a_game_won_only_while_its_cards_lie_won() {
    let mut session = Session::new(link(1));
    let moves = solution(&board(1));
    let says_won = |it: &Session| {
        english(&tile::text(&serde_json::from_str(&it.save()).unwrap()).unwrap().detail)
            .to_lowercase()
            .contains("won")
    };
    play(&mut session, &moves);
    assert!(says_won(&session));
    session.go_back(0);
    play(&mut session, &[Move::Deal]);
    assert!(!says_won(&session));
}

#[test]
fn time_and_aid_belong_to_the_deal() {
    let moves = solution(&board(1));
    let comes_back: [fn(&mut Session); 3] = [
        |session| assert!(session.go_back(0)),
        |session| {
            play(session, &solution(&board(1))[session.history.made().len()..]);
            session.go_back(0);
        },
        |session| {
            session.start(link(2), None);
            *session = reopened(session);
            session.start(link(1), None);
        },
    ];
    for come_back in comes_back {
        let mut session = Session::new(link(1));
        play(&mut session, &moves[..moves.len() - 1]);
        session.seconds = 600;
        session.aided = true;
        come_back(&mut session);
        play(&mut session, &moves);
        let statistics = session.statistics(Preset::Classic);
        assert_eq!((statistics.best_time, statistics.unaided), (Some(600), 0));
    }
}

#[test]
fn a_deal_once_seen_face_up_stays_aided() {
    let rules = Rules { face_up: true, ..Rules::default() };
    let mut session = Session::new(DealLink { rules, ..link(1) });
    session.start(link(1), None);
    assert!(session.aided);
}

#[test]
fn a_win_once_found_is_known_from_every_position_on_the_way() {
    let mut session = Session::new(link(1));
    let moves = solution(&board(1));
    assert_eq!(session.wins.latest(&session.history), None);
    session.wins.remember(moves.clone());
    play(&mut session, &moves[..10]);
    let mut session = reopened(&session);
    assert_eq!(session.wins.latest(&session.history), Some((10, &moves[10..])));

    assert_ne!(moves[10..12], [Move::Deal; 2]);
    play(&mut session, &[Move::Deal; 2]);
    let kept = 10 + usize::from(moves[10] == Move::Deal);
    assert_eq!(session.wins.latest(&session.history), Some((kept, &moves[kept..])));
}

#[test]
fn only_an_unaided_win_of_a_hard_deal_earns_its_achievement() {
    for (grade, aided, is_earned) in
        [(Grade::Hard, false, true), (Grade::Hard, true, false), (Grade::Medium, false, false)]
    {
        let mut session = Session::new(link(1));
        session.grade = Some(grade);
        session.aided = aided;
        play(&mut session, &solution(&board(1)));
        let achievement =
            reopened(&session).achievements().into_iter().find(|it| it.name == "hard-deal");
        assert_eq!(achievement.unwrap().is_earned(), is_earned);
    }
}
