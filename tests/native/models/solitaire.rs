//! The solitaire: gestures, the solver, the guided game, and the clock.

use baize::cards::{Random, Seed};
use baize::game::Game;
use baize::rouge_et_noir::{Endgame, Grade, Move, Preset, Purpose, Verdict, endgame, parse_moves};
use baize_app::rouge_et_noir::{
    Action, Gesture, Pile, PlacedCard, Replay, ReplayKind, SEARCH_JOB, Scene, Search, SearchResult,
    Selection, Solitaire,
};
use baize_app::shared::save::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::Model;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::english::english;
use crate::common::rouge_et_noir::{board, link, solution};
use crate::common::storage::Shared;

impl Driven for Solitaire {
    const UNAWAITED: &[&str] = &["clock"];

    fn any_action(&self, random: &mut Random) -> Action {
        let legal = self.board().legal_moves();
        let pile = pick(random, &Pile::all().collect::<Vec<_>>());
        let count = Some(1 + random.below(3) as usize);
        match random.below(200) {
            0..2 => Action::Start(link(1 + u128::from(random.below(5)))),
            2 => {
                let grade = pick(random, &[None, Some(Grade::Easy)]);
                Action::Ask(Search::NewGame(
                    pick(random, Preset::ALL).rules(),
                    grade,
                    Seed::from(7),
                ))
            }
            3 => Action::Restart,
            4..60 if !legal.is_empty() => Action::Play(pick(random, &legal)),
            60..90 => Action::Gesture(Gesture::Tap(pile, count)),
            90..110 => Action::Gesture(Gesture::Choose(pile)),
            110..120 => Action::Gesture(Gesture::Drop(
                Selection { from: random.below(10) as u8, count },
                pile,
            )),
            120..130 => Action::Ask(pick(
                random,
                &[
                    Search::Hint,
                    Search::CanWin,
                    Search::TakeBack,
                    Search::WinningMove,
                    Search::Review,
                ],
            )),
            130..140 => Action::Found(pick(
                random,
                &[
                    SearchResult::Hint(legal.first().map(|&play| (play, Purpose::JoinsRuns))),
                    SearchResult::Verdict(Verdict::Unknown),
                    SearchResult::WayBack(Default::default()),
                ],
            )),
            _ => pick(
                random,
                &[
                    Action::Undo,
                    Action::Undo,
                    Action::Redo,
                    Action::Cancel,
                    Action::Tick,
                    Action::Finish,
                    Action::PlayOn,
                    Action::Show(Replay { at: 3, is_running: false, kind: ReplayKind::Solution }),
                    Action::AnyDeal,
                    Action::Gesture(Gesture::TapFelt(pile)),
                    Action::Endgame(Endgame::Open),
                ],
            ),
        }
    }

    fn picture(&self) -> String {
        let scene = Scene::of(&self.shown_board());
        let top = |pile: &Vec<PlacedCard>| {
            pile.last().and_then(|it| it.card).map_or("--".into(), |it| it.to_string())
        };
        let tops = scene.columns.iter().map(top).collect::<Vec<_>>().join(" ");
        let news = self.notice.as_ref().map(|it| english(&it.text)).unwrap_or_default();
        format!("[{tops}], {} deals left, score {} {news}", scene.deals_left, scene.score)
    }

    fn check(&self, _: Option<&mut Storage>) {
        let board = self.board();
        let piles = board
            .columns()
            .iter()
            .map(|it| it.tiles().len())
            .chain(board.foundations().iter().map(Vec::len));
        assert_eq!(piles.sum::<usize>() + board.stock().len(), 104);
        assert!(self.highlighted_move().is_none_or(|play| self.shown_board().check(play).is_ok()));
        let statistics = self.session.statistics(self.session.link().rules.preset);
        assert!(statistics.unaided <= statistics.won && statistics.won <= statistics.played);
    }
}

fn dealt(disk: &Shared, deal: u128) -> Tab<Solitaire> {
    let mut tab = Tab::open(disk, 1);
    tab.send(Action::Start(link(deal)));
    tab
}

fn deal_one() -> Tab<Solitaire> {
    dealt(&Shared::default(), 1)
}

#[test]
fn taps_keys_and_refusals() {
    let mut tab = deal_one();
    let column = Pile::Column;
    let actions = [
        Action::Undo,
        Action::Gesture(Gesture::TapFelt(column(4))),
        Action::Gesture(Gesture::Tap(column(3), Some(1))),
        Action::Gesture(Gesture::Tap(column(4), Some(1))),
        Action::Undo,
        Action::Gesture(Gesture::Choose(column(6))),
        Action::Gesture(Gesture::Choose(column(0))),
        Action::Gesture(Gesture::Choose(Pile::Foundation(0))),
        Action::Ask(Search::Hint),
    ];
    actions.into_iter().for_each(|action| tab.play(action));
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn the_solver_takes_a_lost_game_back() {
    let mut tab = deal_one();
    (0..7).for_each(|_| drop(tab.send(Action::Play(Move::Deal))));
    tab.play(Action::Ask(Search::CanWin));
    tab.play(Action::Ask(Search::TakeBack));
    assert!(tab.model().session.history.made().len() < 7);
    tab.play(Action::Ask(Search::CanWin));
    assert!(
        tab.transcript.contains("no way to win from here")
            && tab.transcript.contains("can still be won")
    );
}

/// Deal 3 is proved lost once all of its stock is dealt unplayed.
fn reviewing_a_loss() -> Tab<Solitaire> {
    let mut tab = deal_one();
    tab.send(Action::Start(link(3)));
    (0..7).for_each(|_| drop(tab.send(Action::Play(Move::Deal))));
    tab.play(Action::Ask(Search::Review));
    tab
}

#[test]
fn a_review_shows_the_losing_move_and_changes_nothing_until_asked() {
    let mut tab = reviewing_a_loss();
    let turning = tab.model().turning_point.clone().unwrap();
    assert!(turning.is_proved && turning.kept < 7);
    assert_eq!(
        english(&turning.text(&tab.model().session.history)),
        format!("Move {} lost the game: dealing from the stock.", turning.kept + 1)
    );
    assert_eq!(
        (tab.model().shown_board().deals_left(), tab.model().highlighted_move()),
        (7 - turning.kept, Some(Move::Deal))
    );

    let end = Replay { at: turning.win.len(), is_running: false, kind: ReplayKind::Solution };
    tab.send(Action::Show(end));
    assert!(tab.model().shown_board().is_won());
    tab.send(Action::Cancel);
    assert_eq!((tab.model().made().len(), &tab.model().turning_point), (7, &Some(turning.clone())));
    assert_eq!(tab.model().session.statistics(Preset::Classic).won, 0);

    tab.send(Action::Undo);
    assert_eq!(tab.model().made().len(), turning.kept - 1);
    while tab.model().made().len() < 7 {
        tab.send(Action::Redo);
    }
    tab.play(Action::Ask(Search::Review));
    tab.send(Action::PlayOn);
    assert!(tab.model().is_live() && tab.model().made().len() == turning.kept);
}

#[test]
fn a_new_game_can_be_asked_for_while_the_solvers_win_is_shown() {
    let mut tab = reviewing_a_loss();
    tab.send(Action::Show(Replay { at: 50, is_running: false, kind: ReplayKind::Solution }));
    tab.send(Action::Ask(Search::NewGame(link(3).rules, Some(Grade::Easy), Seed::from(7))));
    assert_eq!(tab.model().shown_moves(), [Move::Deal; 7]);
}

#[test]
fn a_won_game_is_compared_with_the_solvers() {
    let mut tab = deal_one();
    let moves = solution(&board(1));
    let (&last, earlier) = moves.split_last().unwrap();
    earlier.iter().for_each(|&play| drop(tab.send(Action::Play(play))));
    tab.play(Action::Play(last));
    let par = tab.model().par.clone().unwrap();
    assert_eq!(par.win.len() + par.idle, moves.len());
    assert!(!tab.model().session.aided);
    tab.send(Action::Undo);
    assert_eq!(tab.model().par, None);
}

/// The guided game, begun over a game whose clock is running.
fn guided(disk: &Shared) -> Tab<Solitaire> {
    let mut tab = dealt(disk, 1);
    tab.send(Action::Play(Move::Deal));
    tab.send(Action::SetGuided(true));
    tab
}

fn guide(tab: &Tab<Solitaire>) -> &Solitaire {
    tab.model().guide.as_ref().unwrap()
}

#[test]
fn the_guided_game_teaches_each_rule_and_is_won() {
    let mut tab = guided(&Shared::default());
    let saved = tab.model().save();
    tab.settle(Action::Play(Move::Deal).in_guide());
    assert!(tab.transcript.contains("highlighted move"));
    let mut scores = Vec::new();
    // The King may take any empty column, so here it takes the last.
    for play in parse_moves("2>1 3>1 1>10 1>F 4>10 D").unwrap() {
        assert_eq!(guide(&tab).highlighted_move().map(Move::source), Some(play.source()));
        tab.send(Action::Ask(Search::Hint).in_guide());
        let due = tab.due();
        assert!(due.jobs.is_empty() && due.timers.is_empty() && guide(&tab).search.is_none());
        tab.send(Action::Play(play).in_guide());
        scores.push(guide(&tab).board().score());
    }
    assert_eq!(scores, [6700, 6700, 6700, 6800, 8100, 8100]);
    tab.settle(Action::Finish.in_guide());
    assert!(guide(&tab).board().is_won() && guide(&tab).replay.is_none());
    assert_eq!(tab.model().save(), saved);
}

#[test]
fn in_the_guided_game_a_tap_makes_only_the_highlighted_move() {
    let mut game = guided(&Shared::default()).model().clone();
    let mut tap = |column| {
        let tap = Action::Gesture(Gesture::Tap(Pile::Column(column), Some(1)));
        game.reduce(tap.in_guide(), &Settings::default(), &mut Vec::new()).is_ok()
    };
    assert_eq!([tap(3), tap(1), tap(0)], [false, true, true]);
    assert_eq!(game.guide.unwrap().made(), parse_moves("2>1 3>1").unwrap());
}

#[test]
fn the_clock_stands_still_until_the_guided_game_is_left_whatever_another_tab_plays() {
    let disk = Shared::default();
    let mut tab = guided(&disk);
    assert!(tab.ring("clock").is_none());
    Tab::<Solitaire>::open(&disk, 2).send(Action::Play(Move::Deal));
    tab.catch_up();
    assert_eq!(tab.model().made().len(), 2);
    assert!(tab.ring("clock").is_none());
    tab.send(Action::SetGuided(false));
    assert!(tab.ring("clock").is_some());
}

#[test]
fn the_clock_runs_from_the_first_move_in_the_leading_tab_while_it_is_in_view() {
    let mut tab = deal_one();
    assert!(tab.ring("clock").is_none());
    tab.send(Action::Play(Move::Deal));
    assert!(tab.due().claims_lead);
    for (is_leading, is_visible, runs) in
        [(true, true, true), (false, true, false), (true, false, false)]
    {
        tab.is_leading = is_leading;
        tab.is_visible = is_visible;
        assert_eq!(tab.ring("clock").is_some(), runs);
    }
}

#[test]
fn a_newcomer_who_reloads_in_the_guided_game_still_gets_a_proved_deal() {
    let disk = Shared::default();
    Tab::<Solitaire>::open(&disk, 1).send(Action::SetGuided(true));
    assert!(Tab::<Solitaire>::open(&disk, 2).job(SEARCH_JOB).is_some());
}

#[test]
fn only_a_newcomer_is_given_any_deal_when_the_worker_fails() {
    let mut tab = Tab::<Solitaire>::open(&Shared::default(), 1);
    let on_failure = tab.job(SEARCH_JOB).unwrap().on_failure.unwrap();
    tab.send(on_failure());
    assert!(!tab.model().is_placeholder && tab.job(SEARCH_JOB).is_none());
    tab.send(Action::Ask(Search::NewGame(link(1).rules, Some(Grade::Easy), Seed::from(7))));
    assert!(tab.job(SEARCH_JOB).unwrap().on_failure.is_none());
}

#[test]
fn a_game_that_is_as_good_as_won_is_left_as_a_win_with_no_word_from_the_worker() {
    let mut left = 0;
    for deal in 1..=5 {
        let mut tab = dealt(&Shared::default(), deal);
        for play in solution(&board(deal)) {
            if matches!(endgame(tab.model().board()), Endgame::Routine(_)) {
                let mut leaving = Tab::practice(tab.model().clone());
                leaving.send(Action::Start(link(9)));
                let session = &leaving.model().session;
                assert_eq!(
                    (session.link(), session.statistics(Preset::Classic).streak),
                    (link(9), 1)
                );
                left += 1;
            }
            tab.send(Action::Play(play));
        }
    }
    assert!(left >= 5);
}

#[test]
fn a_deal_won_again_counts_once_and_is_aided_once_the_solvers_win_was_watched() {
    let moves = solution(&board(1));
    let ways_back: [&[Action]; 3] =
        [&[Action::Restart], &[Action::Undo], &[Action::Start(link(2)), Action::Start(link(1))]];
    for (way_back, watches) in ways_back.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let disk = Shared::default();
        let mut tab = dealt(&disk, 1);
        moves.iter().for_each(|&play| drop(tab.send(Action::Play(play))));
        let kind = if watches { ReplayKind::Solution } else { ReplayKind::Played };
        tab.send(Action::Show(Replay { at: 1, is_running: false, kind }));
        assert!(!tab.model().session.aided, "the win that was made needed no help");
        for action in way_back {
            Tab::<Solitaire>::open(&disk, 2).send(action.clone());
        }
        let mut tab = Tab::<Solitaire>::open(&disk, 3);
        let rest = &moves[tab.model().made().len()..];
        rest.iter().for_each(|&play| drop(tab.send(Action::Play(play))));
        let session = &tab.model().session;
        let statistics = session.statistics(Preset::Classic);
        assert!(tab.model().board().is_won());
        assert_eq!(
            (statistics.played, statistics.won, statistics.unaided, statistics.streak),
            (1, 1, 1, 1)
        );
        assert_eq!(session.aided, watches, "{way_back:?}");
    }
}

#[test]
fn a_tap_on_any_hinted_card_or_on_its_target_makes_the_hinted_move() {
    let mut tab = deal_one();
    for hint in solution(&board(1)) {
        let table = tab.model().board();
        let count = table.check(hint).unwrap();
        let cards = (1..=count).filter_map(|it| Some((Pile::Column(hint.source()?), Some(it))));
        let targets = Pile::all().filter(|it| it.receives(table, hint)).map(|it| (it, Some(1)));
        for (pile, count) in cards.chain(targets) {
            let mut game = tab.model().clone();
            game.hint = Some(hint);
            game.reduce(
                Action::Gesture(Gesture::Tap(pile, count)),
                &Settings::default(),
                &mut Vec::new(),
            )
            .unwrap();
            assert_eq!(game.made()[tab.model().made().len()..], [hint], "{pile:?} {count:?}");
        }
        tab.send(Action::Play(hint));
    }
}

#[test]
fn the_solver_agrees_with_itself_after_a_reload() {
    let disk = Shared::default();
    let mut tab = dealt(&disk, 202);
    tab.play(Action::Ask(Search::CanWin));
    assert!(tab.transcript.contains("This game can still be won"));
    let mut tab = Tab::<Solitaire>::open(&disk, 2);
    tab.play(Action::Ask(Search::TakeBack));
    assert!(tab.transcript.contains("no need to go back"));
}

#[test]
fn a_game_that_can_be_won_is_not_taken_back() {
    let mut tab = dealt(&Shared::default(), 174);
    let choose = |column| Action::Gesture(Gesture::Choose(Pile::Column(column)));
    let moves = [choose(2), choose(4), Action::Play(Move::Deal), choose(2), choose(1)];
    moves.into_iter().chain([Action::Ask(Search::TakeBack)]).for_each(|action| tab.play(action));
    assert!(tab.transcript.contains("no need to go back"));
    assert_eq!(tab.model().session.history.made().len(), 3);
}

#[test]
fn a_restart_keeps_the_time_and_the_moves_to_redo() {
    let mut tab = deal_one();
    let moves = solution(&board(1));
    moves[..moves.len() - 2].iter().for_each(|&play| drop(tab.send(Action::Play(play))));
    (0..18).for_each(|_| drop(tab.send(Action::Tick)));
    tab.play(Action::Restart);
    assert_eq!((tab.model().session.history.made().len(), tab.model().session.seconds), (0, 18));
    moves[2..].iter().for_each(|_| drop(tab.send(Action::Redo)));
    tab.play(Action::Start(link(2)));
    let statistics = tab.model().session.statistics(Preset::Classic);
    assert_eq!((tab.model().session.link(), statistics.won, statistics.streak), (link(2), 1, 1));
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Solitaire>();
}
