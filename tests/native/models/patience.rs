use baize::cards::{Random, Seed};
use baize::game::Game;
use baize::rouge_et_noir::{Grade, Move, Outlook, Preset, Purpose, Verdict, outlook, parse_moves};
use baize_app::rouge_et_noir::model::Action;
use baize_app::rouge_et_noir::pick::{Lift, Pile};
use baize_app::rouge_et_noir::scene::{Laid, Scene};
use baize_app::rouge_et_noir::state::{Line, Patience, Replay, Task};
use baize_app::rouge_et_noir::task::Finding;
use baize_app::shared::job::JobRequest;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::Model;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::english::english;
use crate::common::rouge_et_noir::{board, link, solution};
use crate::common::storage::Shared;

impl Driven for Patience {
    fn due(&self, _: &Settings) -> Option<Action> {
        let replay = self.replay.filter(|replay| replay.running)?;
        Some(Action::Show(Some(Replay { at: replay.at + 1, ..replay })))
    }

    fn errand(&self, _: &Settings) -> Option<JobRequest<Action>> {
        self.outlook_errand().or_else(|| self.task_errand())
    }

    fn any_action(&self, random: &mut Random) -> Action {
        let legal = self.board().legal_moves();
        let pile = pick(random, &Pile::all().collect::<Vec<_>>());
        let count = Some(1 + random.below(3) as usize);
        match random.below(200) {
            0..2 => Action::Start(link(1 + u128::from(random.below(5)))),
            2 => {
                let grade = pick(random, &[None, Some(Grade::Easy)]);
                Action::Ask(Task::Find(pick(random, Preset::ALL).rules(), grade, Seed::from(7)))
            }
            3 => Action::Restart,
            4..60 if !legal.is_empty() => Action::Play(pick(random, &legal)),
            60..90 => Action::Tap(pile, count),
            90..110 => Action::Choose(pile),
            110..120 => Action::Drop(Some((Lift { from: random.below(10) as u8, count }, pile))),
            120..130 => Action::Ask(pick(
                random,
                &[Task::Hint, Task::CanWin, Task::TakeBack, Task::WinningMove, Task::Review],
            )),
            130..140 => Action::Hear(pick(
                random,
                &[
                    Finding::Hint(legal.first().map(|&play| (play, Purpose::JoinsRuns))),
                    Finding::Verdict(Verdict::Unknown),
                    Finding::WayBack(Default::default()),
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
                    Action::Show(Some(Replay { at: 3, running: false, line: Line::Solvers })),
                    Action::AnyDeal,
                    Action::TapFelt(pile),
                    Action::Outlook(Outlook::Open),
                ],
            ),
        }
    }

    fn picture(&self) -> String {
        let scene = Scene::of(&self.shown());
        let top = |pile: &Vec<Laid>| {
            pile.last().and_then(|it| it.card).map_or("--".into(), |it| it.to_string())
        };
        let tops = scene.columns.iter().map(top).collect::<Vec<_>>().join(" ");
        let news = self.news.as_ref().map(|it| english(&it.words)).unwrap_or_default();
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
        assert!(self.lit().is_none_or(|play| self.shown().check(play).is_ok()));
        let record = self.sitting.record(self.sitting.link().rules.preset);
        assert!(record.unaided <= record.won && record.won <= record.played);
    }
}

fn dealt(disk: &Shared, deal: u128) -> Tab<Patience> {
    let mut tab = Tab::open(disk, 1);
    tab.send(Action::Start(link(deal)));
    tab
}

fn deal_one() -> Tab<Patience> {
    dealt(&Shared::default(), 1)
}

#[test]
fn taps_keys_and_refusals() {
    let mut tab = deal_one();
    let column = Pile::Column;
    let actions = [
        Action::Undo,
        Action::TapFelt(column(4)),
        Action::Tap(column(3), Some(1)),
        Action::Tap(column(4), Some(1)),
        Action::Undo,
        Action::Choose(column(6)),
        Action::Choose(column(0)),
        Action::Choose(Pile::Foundation(0)),
        Action::Ask(Task::Hint),
    ];
    actions.into_iter().for_each(|action| tab.play(action));
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn the_solver_takes_a_lost_game_back() {
    let mut tab = deal_one();
    (0..7).for_each(|_| drop(tab.send(Action::Play(Move::Deal))));
    tab.play(Action::Ask(Task::CanWin));
    tab.play(Action::Ask(Task::TakeBack));
    assert!(tab.model().sitting.history.made().len() < 7);
    tab.play(Action::Ask(Task::CanWin));
    assert!(tab.transcript.contains("none wins") && tab.transcript.contains("can still be won"));
}

/// Deal 3 is proved lost once all of its stock is dealt unplayed.
fn reviewing_a_loss() -> Tab<Patience> {
    let mut tab = deal_one();
    tab.send(Action::Start(link(3)));
    (0..7).for_each(|_| drop(tab.send(Action::Play(Move::Deal))));
    tab.play(Action::Ask(Task::Review));
    tab
}

#[test]
fn a_review_shows_the_losing_move_and_changes_nothing_until_asked() {
    let mut tab = reviewing_a_loss();
    let turning = tab.model().turning.clone().unwrap();
    assert!(turning.is_proved && turning.kept < 7);
    assert_eq!(
        english(&turning.words(&tab.model().sitting.history)),
        format!("From here, move {} lost the game: dealing from the stock.", turning.kept + 1)
    );
    assert_eq!(
        (tab.model().shown().deals_left(), tab.model().lit()),
        (7 - turning.kept, Some(Move::Deal))
    );

    let end = Replay { at: turning.win.len(), running: false, line: Line::Solvers };
    tab.send(Action::Show(Some(end)));
    assert!(tab.model().shown().is_won());
    tab.send(Action::Cancel);
    assert_eq!((tab.model().made().len(), &tab.model().turning), (7, &Some(turning.clone())));
    assert_eq!(tab.model().sitting.record(Preset::Classic).won, 0);

    tab.send(Action::Undo);
    assert_eq!(tab.model().made().len(), turning.kept - 1);
    while tab.model().made().len() < 7 {
        tab.send(Action::Redo);
    }
    tab.play(Action::Ask(Task::Review));
    tab.send(Action::PlayOn);
    assert!(tab.model().is_live() && tab.model().made().len() == turning.kept);
}

#[test]
fn a_new_game_can_be_asked_for_while_the_solvers_win_is_shown() {
    let mut tab = reviewing_a_loss();
    tab.send(Action::Show(Some(Replay { at: 50, running: false, line: Line::Solvers })));
    tab.send(Action::Ask(Task::Find(link(3).rules, Some(Grade::Easy), Seed::from(7))));
    assert_eq!(tab.model().moves_shown(), [Move::Deal; 7]);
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
    assert!(!tab.model().sitting.aided);
    tab.send(Action::Undo);
    assert_eq!(tab.model().par, None);
}

#[test]
fn the_guided_game_teaches_each_rule_and_is_won() {
    let mut game = Patience::guided();
    let act =
        |game: &mut Patience, action| game.reduce(action, &Settings::default(), &mut Vec::new());
    assert!(english(&act(&mut game, Action::Play(Move::Deal)).unwrap_err()).contains("lit move"));
    let mut scores = Vec::new();
    // The King may take any empty column, so here it takes the last.
    for play in parse_moves("2>1 3>1 1>10 1>F 4>10 D").unwrap() {
        assert_eq!(game.lit().map(Move::source), Some(play.source()));
        assert_eq!(game.task_errand().or(game.outlook_errand()).map(drop), None);
        act(&mut game, Action::Play(play)).unwrap();
        scores.push(game.board().score());
    }
    assert_eq!(scores, [6700, 6700, 6700, 6800, 8100, 8100]);
    act(&mut game, Action::Finish).unwrap();
    assert!(game.board().is_won());
}

#[test]
fn a_game_that_is_as_good_as_won_is_left_as_a_win_with_no_word_from_the_worker() {
    let mut left = 0;
    for deal in 1..=5 {
        let mut tab = dealt(&Shared::default(), deal);
        for play in solution(&board(deal)) {
            if matches!(outlook(tab.model().board()), Outlook::Routine(_)) {
                let mut leaving = Tab::practice(tab.model().clone());
                leaving.send(Action::Start(link(9)));
                let sitting = &leaving.model().sitting;
                assert_eq!((sitting.link(), sitting.record(Preset::Classic).streak), (link(9), 1));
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
        let line = if watches { Line::Solvers } else { Line::Played };
        tab.send(Action::Show(Some(Replay { at: 1, running: false, line })));
        assert!(!tab.model().sitting.aided, "the win that was made needed no help");
        for action in way_back {
            Tab::<Patience>::open(&disk, 2).send(action.clone());
        }
        let mut tab = Tab::<Patience>::open(&disk, 3);
        let rest = &moves[tab.model().made().len()..];
        rest.iter().for_each(|&play| drop(tab.send(Action::Play(play))));
        let sitting = &tab.model().sitting;
        let record = sitting.record(Preset::Classic);
        assert!(tab.model().board().is_won());
        assert_eq!((record.played, record.won, record.unaided, record.streak), (1, 1, 1, 1));
        assert_eq!(sitting.aided, watches, "{way_back:?}");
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
            game.reduce(Action::Tap(pile, count), &Settings::default(), &mut Vec::new()).unwrap();
            assert_eq!(game.made()[tab.model().made().len()..], [hint], "{pile:?} {count:?}");
        }
        tab.send(Action::Play(hint));
    }
}

#[test]
fn the_solver_agrees_with_itself_after_a_reload() {
    let disk = Shared::default();
    let mut tab = dealt(&disk, 202);
    tab.play(Action::Ask(Task::CanWin));
    assert!(tab.transcript.contains("This game can still be won"));
    let mut tab = Tab::<Patience>::open(&disk, 2);
    tab.play(Action::Ask(Task::TakeBack));
    assert!(tab.transcript.contains("no need to go back"));
}

#[test]
fn a_game_that_can_be_won_is_not_taken_back() {
    let (mut tab, choose) = (dealt(&Shared::default(), 174), |it| Action::Choose(Pile::Column(it)));
    let moves = [choose(2), choose(4), Action::Play(Move::Deal), choose(2), choose(1)];
    moves.into_iter().chain([Action::Ask(Task::TakeBack)]).for_each(|action| tab.play(action));
    assert!(tab.transcript.contains("no need to go back"));
    assert_eq!(tab.model().sitting.history.made().len(), 3);
}

#[test]
fn a_restart_keeps_the_time_and_the_moves_to_redo() {
    let (mut tab, moves) = (deal_one(), solution(&board(1)));
    moves[..moves.len() - 2].iter().for_each(|&play| drop(tab.send(Action::Play(play))));
    (0..18).for_each(|_| drop(tab.send(Action::Tick)));
    tab.play(Action::Restart);
    assert_eq!((tab.model().sitting.history.made().len(), tab.model().sitting.seconds), (0, 18));
    moves[2..].iter().for_each(|_| drop(tab.send(Action::Redo)));
    tab.play(Action::Start(link(2)));
    let record = tab.model().sitting.record(Preset::Classic);
    assert_eq!((tab.model().sitting.link(), record.won, record.streak), (link(2), 1, 1));
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Patience>();
}
