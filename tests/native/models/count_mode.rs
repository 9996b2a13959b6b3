//! Count mode: a flawless counter, one who errs in each way, and random actions.

use std::rc::Rc;

use baize::blackjack::counting::Plays;
use baize::blackjack::{Chart, Indices, Move, Table};
use baize::cards::{Random, Seed};
use baize_app::blackjack::counting::count_mode::area::CountModeArea;
use baize_app::blackjack::counting::count_mode::format::{Phase, Speed};
use baize_app::blackjack::counting::count_mode::grading::Grade;
use baize_app::blackjack::counting::count_mode::model::{Action, CountMode};
use baize_app::blackjack::counting::plan::Plan;
use baize_app::blackjack::counting::ramp::stakes;
use baize_app::blackjack::mastery::{self, Mastery};
use baize_app::blackjack::method::Method;
use baize_app::blackjack::table::{self, Stage};
use baize_app::shared::area::Area;
use baize_app::shared::due::Conditions;
use baize_app::shared::save::{Opened, Storage};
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

/// For the seat that has the turn.
fn make_move(game: &CountMode, play: Move) -> Action {
    let seat = game.table.as_ref().and_then(|table| table.seat_to_move()).unwrap_or(0);
    Action::Table(table::Action::Play { seat, play })
}

impl Driven for CountMode {
    fn any_action(&self, random: &mut Random) -> Action {
        let number = random.below(7);
        match random.below(16) {
            0 => {
                let buckets = plan("decks=1").buckets().all().len();
                let bets: Vec<String> =
                    (0..buckets).map(|bucket| (bucket / 3 * 10).to_string()).collect();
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
            3 => Action::ChangeCount(number as i32 - 3),
            4 => Action::ChangeBet(number as isize - 3),
            5 | 6 => Action::ChartReady(CHART.with(Rc::clone)),
            7..=9 => Action::Deal,
            _ => make_move(self, pick(random, Move::ALL)),
        }
    }

    fn picture(&self) -> String {
        format!("{:?}", self.saved.phase)
    }

    fn check(&self, storage: Option<&mut Storage>) {
        assert_eq!(self.saved.shoe.is_some(), self.table.is_some());
        let Some(table) = &self.table else { return };
        assert_eq!(self.saved.phase == Phase::Dealing, !table.engine().round().seats().is_empty());
        let settings = &Settings::default();
        let watched =
            Conditions { settings, is_leading: true, is_visible: true, has_dialog: false };
        let deals_on =
            Model::due(self, &watched).timers.iter().any(|timer| timer.name == "advance");
        let can_go_on = deals_on || table.stage() == Stage::Deciding || !self.has_chart();
        assert!(self.saved.phase != Phase::Dealing || can_go_on);
        if storage.is_some() {
            let reopened = Self::open(&self.save(), Seed::from(0)).unwrap().value();
            assert_eq!(reopened.table.unwrap().engine().shoe(), table.engine().shoe());
        }
    }
}

#[test]
fn random_actions_in_two_tabs() {
    shake::<CountMode>();
}

/// What to get wrong, each in the round with its number.
#[derive(Clone, Copy, Default)]
struct Errors {
    /// Counts that round ten points too high, and carries on from there.
    count: usize,
    bet: usize,
    play: usize,
}

fn play_a_shoe(disk: &Shared, system: &str, errors: Errors) -> (Tab<CountMode>, Rc<Grade>) {
    let plan =
        Plan::usual(rules("decks=2"), Method::new(system.parse().unwrap(), &Plays::default()));
    let system = plan.method.system;
    let chart = Chart::new(&plan.rules);
    let indices = Indices::of(&plan.rules, &system, &Plays::default());
    let mut tab = Tab::<CountMode>::open(disk, 1);
    tab.settle(Action::Start(plan.clone().into(), Seed::from(7)));
    let table =
        |tab: &Tab<CountMode>| -> Table { tab.model().table.as_ref().unwrap().engine().clone() };
    for round in 1.. {
        let drift = if round > errors.count && errors.count > 0 { 20 } else { 0 };
        let held = |table: &Table| {
            (system.running(&table.unseen_cards()) + drift, table.unseen_cards().len())
        };
        let (running, unseen) = held(&table(&tab));
        let shoe = tab.model().saved.shoe.clone().unwrap();
        tab.settle(Action::ChangeCount(running - shoe.own_count));
        if tab.model().is_cut_card_out() {
            break;
        }
        let right = stakes(&plan)[plan.buckets().bucket(system.count(running, unseen))];
        let place = |stake| shoe.choices().binary_search(&stake).unwrap() as isize;
        let wrong = if place(right) < 2 { 4 } else { 0 };
        tab.settle(Action::ChangeBet(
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
            let play = if std::mem::take(&mut errs) { worst } else { right };
            tab.settle(make_move(tab.model(), play));
        }
    }
    tab.settle(Action::End);
    let grade = tab.model().grade.clone().unwrap();
    (tab, grade)
}

fn errors_in(grade: &Grade) -> [Vec<usize>; 3] {
    [
        grade.miscounts.iter().map(|it| it.round).collect(),
        grade.bets.iter().map(|it| it.round).collect(),
        grade.plays.iter().map(|it| it.mistake.round).collect(),
    ]
}

#[test]
fn a_flawless_shoe_is_clean_in_any_system_and_counts_once() {
    for system in ["hi-lo", "ko", "red-seven", "halves"] {
        let disk = Shared::default();
        let (mut tab, grade) = play_a_shoe(&disk, system, Errors::default());
        assert_eq!(errors_in(&grade), [[]; 3].map(Vec::<usize>::from), "{system}");
        let saves = &mut |key| tab.storage.data(key);
        let tile = CountModeArea::tile_text(&CountModeArea::PAGES[0], saves).unwrap();
        assert_eq!(
            [tile.lead, tile.detail].each_ref().map(english),
            ["A clean shoe", "One step below casino speed"]
        );

        let mut reloaded = Tab::<CountMode>::open(&disk, 2);
        reloaded.settle(Action::Deal);
        assert_eq!(
            (&reloaded.model().grade, reloaded.model().saved.history.len()),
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
    let miscount = &miscounted.miscounts[0];
    let tags: i32 = miscount
        .cards
        .iter()
        .map(|&it| baize::blackjack::hi_lo(baize::blackjack::points(it)))
        .sum();
    assert_eq!([miscount.change, miscount.own_change], [2 * tags, 2 * tags + 20]);
    assert!(miscount.cost > 0.0 && miscount.cards.len() >= 8);

    let erring = grade(Errors { count: 0, bet: 1, play: 3 });
    assert_eq!(errors_in(&erring), [vec![], vec![1], vec![3]]);
    // 110 chips too many off the top, at an edge near −0.13%; and the risk of 120 in 10,000.
    let cost = 110.0 * 0.0013 + 1.32 * (120.0 * 120.0 - 100.0) / 20_000.0;
    assert!(
        (erring.bets[0].cost - cost).abs() < 0.1 && erring.plays[0].mistake.cost > 0.0,
        "{erring:?}"
    );
}

#[test]
fn the_dealer_waits_for_someone_who_looks_away() {
    let mut tab = Tab::<CountMode>::open(&Shared::default(), 1);
    let plan = Plan::usual(rules("decks=1"), Method::default());
    tab.settle(Action::Start(plan.into(), Seed::from(1)));
    tab.send(Action::Deal);
    for (is_visible, has_dialog, deals) in
        [(false, false, false), (true, true, false), (true, false, true)]
    {
        tab.is_visible = is_visible;
        tab.has_dialog = has_dialog;
        assert_eq!(tab.ring("advance").is_some(), deals);
    }
}

#[test]
fn a_table_that_shuffles_every_round_is_refused() {
    let mut tab = Tab::<CountMode>::open(&Shared::default(), 1);
    tab.settle(Action::Start(
        Plan::usual(rules("shuffle=0"), Method::default()).into(),
        Seed::from(1),
    ));
    assert!(tab.model().saved.shoe.is_none() && tab.transcript.contains("nothing to count"));
}

#[test]
fn a_damaged_shoe_or_entry_spares_the_rest_of_the_history() {
    let saved = r#"{"speed":"fast","others":3,"phase":"dealing","shoe":{"plan":"decks=99"},
        "marks":[{"speed":"fast","rounds":4,"errors":[4,0,4]},{"speed":"?"}]}"#;
    let Ok(Opened::Salvaged(game)) = CountMode::open(saved, Seed::from(1)) else { panic!() };
    assert_eq!((game.saved.history.len(), game.saved.others, game.saved.shoe), (1, 3, None));
}
