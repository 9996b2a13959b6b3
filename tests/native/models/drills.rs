use std::rc::Rc;

use baize::blackjack::{Chart, Indices, Move, Row, Rules};
use baize::cards::{Random, Seed};
use baize_app::blackjack::mastery::Mastery;
use baize_app::blackjack::method::Method;
use baize_app::blackjack::study::cells::row_name;
use baize_app::blackjack::study::drills::model::{Action, Drills, Setup};
use baize_app::blackjack::study::drills::progress::{
    self, Drill, DrillProgress, Hands, QuestionKind,
};
use baize_app::shared::save::Storage;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::data;
use crate::common::english::english;
use crate::common::storage::{Shared, data_of};

thread_local! {
    static CHART: Rc<Chart> = Chart::new(&Rules::default()).into();
    static INDICES: Rc<Indices> = Indices::new(&Rules::default()).into();
}

fn set_up(rules: Rules) -> Action {
    Action::SetUp(Setup { rules, method: Method::default() })
}

/// With all that the worker would give.
fn open(disk: &Shared, rules: Rules) -> Tab<Drills> {
    let mut tab = Tab::open(disk, 1);
    tab.settle(set_up(rules));
    tab
}

fn next(seed: u64) -> Action {
    Action::Next(Seed::from(seed))
}

fn right(tab: &Tab<Drills>) -> usize {
    tab.model().exercise.as_ref().unwrap().answers.right
}

impl Driven for Drills {
    const UNAWAITED: &[&str] = &["next"];

    fn any_action(&self, random: &mut Random) -> Action {
        let answers = self.exercise.as_ref().map_or(1, |it| it.answers.all.len() as u32);
        match random.below(40) {
            _ if self.setup.is_none() => set_up(Rules::default()),
            0 => Action::SetDrill(pick(random, &Drill::ALL)),
            1 => Action::SetHands(pick(random, &[Hands::All, Hands::Soft, Hands::Pairs])),
            2 => Action::SetSpeed(pick(random, &[None, Some(400)])),
            3 => Action::SetInSight(random.below(2) == 0, 0.0),
            4 => Action::ChartDrawn(CHART.with(Rc::clone)),
            5 => Action::IndicesDerived(INDICES.with(Rc::clone)),
            6..14 => next(random.below(u32::MAX).into()),
            14..22 => Action::Flip(0.0),
            22..30 => Action::Type(pick(random, &['H', 'S', 'D', '-', '1', '3', 'A'])),
            _ => Action::Give(random.below(answers) as usize),
        }
    }

    fn picture(&self) -> String {
        let answers =
            self.exercise.iter().flat_map(|it| &it.answers.all).map(|it| english(&it.label));
        format!("{:?}, {:?}", answers.collect::<Vec<_>>(), self.progress.score(self.progress.drill))
    }

    fn check(&self, _: Option<&mut Storage>) {
        let score = self.progress.score(self.progress.drill);
        assert!(score.streak <= score.right && score.right <= score.asked);
        assert!(self.exercise.as_ref().is_none_or(|it| it.answers.right < it.answers.all.len()));
    }
}

#[test]
fn a_miss_and_a_true_count() {
    let mut tab = open(&Shared::default(), Rules::default());
    tab.send(next(1));
    tab.play(Action::Type('R'));
    tab.play(Action::Type('H'));
    tab.send(Action::SetDrill(Drill::TrueCount));
    for seed in [2, 3] {
        tab.send(next(seed));
        tab.play(Action::Give(right(&tab)));
    }
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn a_strategy_answer_reaches_the_mastery_record_once() {
    let disk = Shared::default();
    let mut tab = open(&disk, Rules::default());
    for (seed, is_right) in [(1, false), (2, true)] {
        tab.send(next(seed));
        let right = right(&tab);
        (0..2).for_each(|_| drop(tab.send(Action::Give(if is_right { right } else { right ^ 1 }))));
    }
    let mastery = serde_json::from_str::<Mastery>(&disk.data("mastery").unwrap()).unwrap();
    let counts: Vec<_> = mastery.cells.iter().map(|it| (it.count(), it.misses())).collect();
    assert_eq!(counts, [(1, 1), (1, 0)]);
}

/// The lessons of so many questions, of which only the first that is `missed` is answered wrongly,
/// and that one's place.
fn drill(drill: Drill, rules: Rules, missed: impl Fn(&str) -> bool) -> (Vec<String>, usize) {
    let (disk, mut asked, mut miss) = (Shared::default(), Vec::new(), None);
    let mut tab = open(&disk, rules);
    tab.settle(Action::SetDrill(drill));
    for place in 0..300 {
        tab.send(next(place as u64));
        let exercise = tab.model().exercise.as_ref().unwrap();
        let prompt = english(&exercise.prompt);
        let is_missed = miss.is_none() && missed(&prompt);
        tab.send(Action::Give(exercise.answers.right ^ usize::from(is_missed)));
        asked.push(prompt.split(", at a").next().unwrap().to_owned());
        if is_missed {
            miss = Some(place);
            tab = open(&disk, rules);
        }
    }
    assert_eq!(tab.model().progress.misses(), 0);
    (asked, miss.unwrap())
}

#[test]
fn every_kind_of_miss_comes_back_and_no_question_comes_twice_running() {
    for (asked, miss) in [
        drill(Drill::Strategy, "charlie=5".parse().unwrap(), |it| it.contains("cards")),
        drill(Drill::Deviations, Rules::default(), |_| true),
    ] {
        assert_eq!([&asked[miss + 4], &asked[miss + 11]], [&asked[miss]; 2]);
        assert!(asked.windows(2).all(|it| it[0] != it[1]));
    }
}

#[test]
fn a_pair_of_aces_is_named_in_words() {
    let names = [1, 8].map(|points| english(&row_name(Row::Pair(points))));
    assert_eq!(names, ["Pair of aces", "Pair of 8s"]);
}

#[test]
fn a_timed_deck_leaves_out_the_time_behind_a_dialog() {
    let mut tab = open(&Shared::default(), Rules::default());
    let start = [Action::SetDrill(Drill::RunningCount), Action::SetSpeed(None), next(1)];
    let pause = [
        Action::Flip(1000.0),
        Action::SetInSight(false, 5000.0),
        Action::SetInSight(true, 65_000.0),
    ];
    start.into_iter().chain(pause).for_each(|action| drop(tab.send(action)));
    while tab.model().is_turning() {
        tab.send(Action::Flip(81_000.0));
    }
    tab.send(Action::Give(right(&tab)));
    assert_eq!(tab.model().progress.best_deck_ms, Some(20_000));
}

#[test]
fn misses_come_back_spaced_out_and_the_costly_ones_first_and_more_often() {
    let chart = CHART.with(Rc::clone);
    let answer = |progress: &mut DrillProgress, (row, up): (Row, u8), play| {
        let question = (row.cell(up).unwrap(), QuestionKind::TwoCards);
        progress.answer_move(question, chart.cell(row, up).unwrap(), play);
    };
    let mut progress = DrillProgress::default();
    let mut random = Random::new(Seed::from(1));
    let cheap = (Row::Soft(18), 2);
    let costly = (Row::Hard(11), 10);
    answer(&mut progress, cheap, Move::Double);
    answer(&mut progress, costly, Move::Stand);
    let mut asked = Vec::new();
    while progress.misses() > 0 {
        let (row, up) = progress.next_cell(&chart, Hands::All, &mut random).unwrap();
        answer(&mut progress, (row, up), chart.choose(row, up, |_| true));
        asked.push((row, up));
    }
    let times = |cell| (0..asked.len()).filter(|&it| asked[it] == cell).collect::<Vec<_>>();
    assert_eq!(times(costly)[..2], [3, 10]);
    assert!(times(costly).len() > times(cheap).len());
}

#[test]
fn a_right_answer_moves_on_by_itself_but_not_behind_a_dialog() {
    let mut tab = open(&Shared::default(), Rules::default());
    let first = tab.ring("next").unwrap();
    tab.send(first);
    assert!(tab.ring("next").is_none(), "the question waits for its answer");
    tab.send(Action::Give(right(&tab)));
    tab.has_dialog = true;
    assert!(tab.ring("next").is_none());
    tab.has_dialog = false;
    assert!(tab.ring("next").is_some());
}

#[test]
fn the_streak_of_version_1_becomes_the_best() {
    let old =
        data_of(&data("saves/v1-training.json")).replacen(r#""streak":0"#, r#""streak":2"#, 1);
    let new: DrillProgress =
        serde_json::from_str(&progress::KEY.migrate(1, &old).unwrap()).unwrap();
    assert_eq!(new.score(Drill::Strategy).best_streak, 2);
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Drills>();
}
