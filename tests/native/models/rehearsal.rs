//! Count mode: a flawless counter, one who errs in each way, and random actions.

use std::rc::Rc;

use baize::blackjack::counting::Plays;
use baize::blackjack::{Chart, Indices, Move, Table};
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::model::Action as TableAction;
use baize_app::blackjack::counting::count_mode::grading::Grade;
use baize_app::blackjack::counting::count_mode::model::{Action, Phase, Rehearsal};
use baize_app::blackjack::counting::count_mode::record::Speed;
use baize_app::blackjack::counting::count_mode::tile::nearness;
use baize_app::blackjack::counting::lab::plan::Plan;
use baize_app::blackjack::mastery::{self, Mastery};
use baize_app::blackjack::method::Method;
use baize_app::shared::job::JobRequest;
use baize_app::shared::save::Opened;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::store::Model;

use super::lab::plan;
use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::blackjack::rules;
use crate::common::english::english;
use crate::common::storage::Shared;

thread_local! {
    static CHART: Rc<Chart> = Chart::new(&rules("decks=1")).into();
}

fn at_table(action: TableAction) -> Action {
    Action::AtTable(Box::new(action))
}

impl Driven for Rehearsal {
    fn due(&self, _: &Settings) -> Option<Action> {
        self.pause().map(|_| at_table(TableAction::Advance))
    }

    fn errand(&self, _: &Settings) -> Option<JobRequest<Action>> {
        self.errand()
    }

    fn any_action(&self, random: &mut Random) -> Action {
        let number = random.below(7);
        match random.below(16) {
            0 => {
                let steps = plan("decks=1").ladder().steps();
                let bets: Vec<String> =
                    (0..steps).map(|step| (step / 3 * 10).to_string()).collect();
                let two = ["", "&two=7"][number as usize % 2];
                Action::Start(
                    plan(&format!("decks=1&bets={}{two}", bets.join(","))).into(),
                    Seed::from(u64::from(random.below(999))),
                )
            }
            1 => pick(
                random,
                &[
                    Action::SetSpeed(Speed::ALL[number as usize % 4]),
                    Action::SetOthers(number as u8),
                ],
            ),
            2 => pick(random, &[Action::End, Action::Leave, Action::Graded(Rc::default())]),
            3 => Action::Count(number as i32 - 3),
            4 => Action::Bet(number as isize - 3),
            5 | 6 => Action::Charted(CHART.with(Rc::clone)),
            7..=9 => Action::Deal,
            _ => at_table(TableAction::Play(pick(random, Move::ALL))),
        }
    }

    fn picture(&self) -> String {
        format!("{:?}", self.saved.phase)
    }

    fn check(&self, storage: Option<&mut Storage>) {
        assert_eq!(self.saved.shoe.is_some(), self.table.is_some());
        let Some(table) = &self.table else { return };
        assert_eq!(self.saved.phase == Phase::Dealing, !table.table().round().seats().is_empty());
        let can_go_on = self.pause().is_some() || Move::ALL.iter().any(|&it| table.can(it));
        assert!(self.saved.phase != Phase::Dealing || can_go_on);
        if storage.is_some() {
            let reopened = Self::open(&self.save(), Seed::from(0)).unwrap().value();
            assert_eq!(reopened.table.unwrap().table().shoe(), table.table().shoe());
        }
    }
}

#[test]
fn random_actions_in_two_tabs() {
    shake::<Rehearsal>();
}

/// What to get wrong, each in the round with its number.
#[derive(Clone, Copy, Default)]
struct Errors {
    /// Counts that round ten points too high, and carries on from there.
    count: usize,
    bet: usize,
    play: usize,
}

fn play_a_shoe(disk: &Shared, system: &str, errors: Errors) -> (Tab<Rehearsal>, Rc<Grade>) {
    let plan =
        Plan::usual(rules("decks=2"), Method::new(system.parse().unwrap(), &Plays::default()));
    let (system, chart) = (plan.method.system, Chart::new(&plan.rules));
    let indices = Indices::of(&plan.rules, &system, &Plays::default());
    let mut tab = Tab::<Rehearsal>::open(disk, 1);
    tab.settle(Action::Start(plan.clone().into(), Seed::from(7)));
    let table =
        |tab: &Tab<Rehearsal>| -> Table { tab.model().table.as_ref().unwrap().table().clone() };
    for round in 1.. {
        let drift = if round > errors.count && errors.count > 0 { 20 } else { 0 };
        let held = |table: &Table| {
            (system.running(&table.unseen_cards()) + drift, table.unseen_cards().len())
        };
        let ((running, unseen), shoe) =
            (held(&table(&tab)), tab.model().saved.shoe.clone().unwrap());
        tab.settle(Action::Count(running - shoe.said));
        if tab.model().cut_card_is_out() {
            break;
        }
        let right = shoe.stakes()[plan.ladder().bucket(system.count(running, unseen))];
        let place = |stake| shoe.choices().binary_search(&stake).unwrap() as isize;
        let wrong = if place(right) < 2 { 4 } else { 0 };
        tab.settle(Action::Bet(
            if round == errors.bet { wrong } else { place(right) } - place(shoe.stake),
        ));
        tab.settle(Action::Deal);
        let mut errs = round == errors.play;
        while let Some(decision) = table(&tab).decision() {
            let (running, unseen) = held(&table(&tab));
            let right = indices.decide(&chart, &decision, system.count(running, unseen)).0;
            let worst = decision
                .advice(&chart)
                .values
                .into_iter()
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .unwrap()
                .0;
            tab.settle(at_table(TableAction::Play(if std::mem::take(&mut errs) {
                worst
            } else {
                right
            })));
        }
    }
    tab.settle(Action::End);
    let grade = tab.model().grade.clone().unwrap();
    (tab, grade)
}

fn errors_in(grade: &Grade) -> [Vec<usize>; 3] {
    [
        grade.slips.iter().map(|it| it.round).collect(),
        grade.bets.iter().map(|it| it.round).collect(),
        grade.plays.iter().map(|it| it.2.round).collect(),
    ]
}

#[test]
fn a_flawless_shoe_is_clean_in_any_system_and_counts_once() {
    for system in ["hi-lo", "ko", "red-seven", "halves"] {
        let disk = Shared::default();
        let (tab, grade) = play_a_shoe(&disk, system, Errors::default());
        assert_eq!(errors_in(&grade), [[]; 3].map(Vec::<usize>::from), "{system}");
        let glance = nearness(&tab.model().save()).unwrap();
        assert_eq!(
            [glance.lead, glance.detail].each_ref().map(english),
            ["A clean shoe", "One pace below casino speed"]
        );

        let mut reloaded = Tab::<Rehearsal>::open(&disk, 2);
        reloaded.settle(Action::Deal);
        assert_eq!(
            (&reloaded.model().grade, reloaded.model().saved.marks.len()),
            (&Some(grade.clone()), 1)
        );
        let record: Mastery = serde_json::from_str(&disk.data(mastery::KEY.name).unwrap()).unwrap();
        let marks: String =
            record.cells.iter().flat_map(|it| [it.moves.as_str(), &it.later]).collect();
        assert!(!marks.is_empty() && marks == "+".repeat(grade.evidence.len()), "{marks}");
    }
}

#[test]
fn counting_betting_and_playing_are_graded_apart() {
    let grade = |errors| play_a_shoe(&Shared::default(), "hi-lo", errors).1;
    let miscounted = grade(Errors { count: 2, ..Errors::default() });
    assert_eq!(errors_in(&miscounted), [vec![2], vec![], vec![]]);
    let slip = &miscounted.slips[0];
    let tags: i32 =
        slip.cards.iter().map(|&it| baize::blackjack::hi_lo(baize::blackjack::points(it))).sum();
    assert_eq!([slip.change, slip.own_change], [2 * tags, 2 * tags + 20]);
    assert!(slip.cost > 0.0 && slip.cards.len() >= 8);

    let erring = grade(Errors { count: 0, bet: 1, play: 3 });
    assert_eq!(errors_in(&erring), [vec![], vec![1], vec![3]]);
    // 110 chips too many off the top, at an edge near −0.13%; and the risk of 120 in 10,000.
    let cost = 110.0 * 0.0013 + 1.32 * (120.0 * 120.0 - 100.0) / 20_000.0;
    assert!((erring.bets[0].cost - cost).abs() < 0.1 && erring.plays[0].2.cost > 0.0, "{erring:?}");
}

#[test]
fn a_table_that_shuffles_every_round_is_refused() {
    let mut tab = Tab::<Rehearsal>::open(&Shared::default(), 1);
    tab.settle(Action::Start(
        Plan::usual(rules("shuffle=0"), Method::default()).into(),
        Seed::from(1),
    ));
    assert!(tab.model().saved.shoe.is_none() && tab.transcript.contains("nothing to count"));
}

#[test]
fn a_damaged_shoe_or_mark_spares_the_other_marks() {
    let saved = r#"{"speed":"fast","others":3,"phase":"dealing","shoe":{"plan":"decks=99"},
        "marks":[{"speed":"fast","rounds":4,"errors":[4,0,4]},{"speed":"?"}]}"#;
    let Ok(Opened::Salvaged(game)) = Rehearsal::open(saved, Seed::from(1)) else { panic!() };
    assert_eq!((game.saved.marks.len(), game.saved.others, game.saved.shoe), (1, 3, None));
}
