use std::rc::Rc;

use baize::blackjack::{Chart, Indices, Row, Rules};
use baize::cards::{Random, Seed};
use baize_app::blackjack::mastery::Mastery;
use baize_app::blackjack::study::cells::row_name;
use baize_app::blackjack::study::trainer::{Action, Knowledge, Trainer};
use baize_app::blackjack::study::training::{Drill, Hands};
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::Settings;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::english::english;
use crate::common::storage::Shared;

thread_local! {
    static CHART: Rc<Chart> = Chart::new(&Rules::default()).into();
    static INDICES: Rc<Indices> = Indices::new(&Rules::default()).into();
}

fn next(drill: Drill, seed: u64) -> Action {
    let knowledge = match drill {
        Drill::Strategy => Knowledge::Chart(CHART.with(Rc::clone)),
        Drill::Deviations => Knowledge::Indices(INDICES.with(Rc::clone)),
        Drill::RunningCount | Drill::TrueCount => Knowledge::None,
    };
    Action::Next(Rules::default(), knowledge, Seed::from(seed))
}

impl Driven for Trainer {
    fn due(&self, _: &Settings) -> Option<Action> {
        self.flash_pause().map(|_| Action::Flip(0.0))
    }

    fn any_action(&self, random: &mut Random) -> Action {
        let answers = self.exercise.as_ref().map_or(1, |it| it.answers.len() as u32);
        match random.below(40) {
            0 => Action::SetDrill(pick(random, &Drill::ALL)),
            1 => Action::SetHands(pick(random, &[Hands::All, Hands::Soft, Hands::Pairs])),
            2 => Action::SetSpeed(pick(random, &[None, Some(400)])),
            3 => Action::Watch(random.below(2) == 0, 0.0),
            4..12 => next(self.training.drill, random.below(u32::MAX).into()),
            12..22 => Action::Flip(0.0),
            22..30 => Action::Type(pick(random, &['H', 'S', 'D', '-', '1', '3', 'A'])),
            _ => Action::Give(random.below(answers) as usize),
        }
    }

    fn picture(&self) -> String {
        let answers = self.exercise.iter().flat_map(|it| &it.answers).map(|it| english(&it.label));
        format!("{:?}, {:?}", answers.collect::<Vec<_>>(), self.training.score(self.training.drill))
    }

    fn check(&self, _: Option<&mut Storage>) {
        let score = self.training.score(self.training.drill);
        assert!(score.streak <= score.right && score.right <= score.asked);
        assert!(self.exercise.as_ref().is_none_or(|it| it.right < it.answers.len()));
    }
}

#[test]
fn a_miss_and_a_true_count() {
    let mut tab = Tab::<Trainer>::open(&Shared::default(), 1);
    tab.send(next(Drill::Strategy, 1));
    tab.play(Action::Type('R'));
    tab.play(Action::Type('H'));
    tab.send(Action::SetDrill(Drill::TrueCount));
    for seed in [2, 3] {
        tab.send(next(Drill::TrueCount, seed));
        tab.play(Action::Give(tab.model().exercise.as_ref().unwrap().right));
    }
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn a_strategy_answer_reaches_the_mastery_record_once() {
    let disk = Shared::default();
    let mut tab = Tab::<Trainer>::open(&disk, 1);
    for (seed, is_right) in [(1, false), (2, true)] {
        tab.send(next(Drill::Strategy, seed));
        let right = tab.model().exercise.as_ref().unwrap().right;
        (0..2).for_each(|_| drop(tab.send(Action::Give(if is_right { right } else { right ^ 1 }))));
    }
    let mastery = Mastery::open(&disk.data("mastery").unwrap()).unwrap();
    let counts: Vec<_> = mastery.cells.iter().map(|it| (it.count(), it.misses())).collect();
    assert_eq!(counts, [(1, 1), (1, 0)]);
}

/// The lessons of so many questions, of which only the first that is `missed` is answered wrongly,
/// and that one's place.
fn drill(
    drill: Drill,
    next: impl Fn(u64) -> Action,
    missed: impl Fn(&str) -> bool,
) -> (Vec<String>, usize) {
    let (disk, mut asked, mut miss) = (Shared::default(), Vec::new(), None);
    let mut tab = Tab::<Trainer>::open(&disk, 1);
    tab.send(Action::SetDrill(drill));
    for place in 0..300 {
        tab.send(next(place as u64));
        let exercise = tab.model().exercise.as_ref().unwrap();
        let prompt = english(&exercise.prompt);
        let is_missed = miss.is_none() && missed(&prompt);
        tab.send(Action::Give(exercise.right ^ usize::from(is_missed)));
        asked.push(prompt.split(", at a").next().unwrap().to_owned());
        if is_missed {
            (miss, tab) = (Some(place), Tab::open(&disk, 2));
        }
    }
    assert_eq!(tab.model().training.misses(), 0);
    (asked, miss.unwrap())
}

#[test]
fn every_kind_of_miss_comes_back_and_no_question_comes_twice_running() {
    let rules: Rules = "charlie=5".parse().unwrap();
    let chart = Knowledge::Chart(Chart::new(&rules).into());
    let strategy = |seed| Action::Next(rules, chart.clone(), Seed::from(seed));
    for (asked, miss) in [
        drill(Drill::Strategy, strategy, |it| it.contains("cards")),
        drill(Drill::Deviations, |seed| next(Drill::Deviations, seed), |_| true),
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
    let mut tab = Tab::<Trainer>::open(&Shared::default(), 1);
    let start = [
        Action::SetDrill(Drill::RunningCount),
        Action::SetSpeed(None),
        next(Drill::RunningCount, 1),
    ];
    let pause = [Action::Flip(1000.0), Action::Watch(false, 5000.0), Action::Watch(true, 65_000.0)];
    start.into_iter().chain(pause).for_each(|action| drop(tab.send(action)));
    while tab.model().cards_left() {
        tab.send(Action::Flip(81_000.0));
    }
    tab.send(Action::Give(tab.model().exercise.as_ref().unwrap().right));
    assert_eq!(tab.model().training.best_deck_ms, Some(20_000));
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Trainer>();
}
