//! The record of what the player knows, and all that follows from it.

use std::collections::{BTreeMap, BTreeSet};

use baize::blackjack::counting::System;
use baize::blackjack::odds::StrategyEvaluator;
use baize::blackjack::strategy::{Mix, Situation, Strategy, surely};
use baize::blackjack::{Bankroll, Chart, Chips, Move, Preset, Row, Rules, Table};
use baize::cards::Seed;
use baize_app::blackjack::course::jobs::{Assess, PlanCourse};
use baize_app::blackjack::course::lesson::{Activity, Lesson};
use baize_app::blackjack::course::progress::{Progress, Reading};
use baize_app::blackjack::course::{next, tile, words};
use baize_app::blackjack::mastery::best_moves::BestMoves;
use baize_app::blackjack::mastery::cell::Level;
use baize_app::blackjack::mastery::import::EarlierPlay;
use baize_app::blackjack::mastery::{Evidence, Mastery, Tally};
use baize_app::blackjack::study::drills::progress::{DrillProgress, QuestionKind};
use baize_app::shared::clock::Time;
use baize_app::shared::message::Message;
use baize_app::shared::save::{SaveKey, to_json};

use crate::common::blackjack::bet;
use crate::common::course::work;
use crate::common::english::english;
use crate::common::storage::data_of;
use crate::common::{cards, data};

/// Follows the chart, but where `leak` gives another move, which it makes so often.
struct Leaky {
    chart: Chart,
    leak: fn(&Situation, Move) -> Option<Move>,
    often: f64,
    insures: f64,
}

impl Strategy for Leaky {
    fn mix(&self, it: &Situation) -> Mix {
        let right = self.chart.choose(it.row(), it.up, |play| it.allows(play));
        let (wrong, right) = (surely((self.leak)(it, right).unwrap_or(right)), surely(right));
        std::array::from_fn(|play| self.often * wrong[play] + (1.0 - self.often) * right[play])
    }

    fn insures(&self) -> f64 {
        self.insures
    }
}

fn record_of(player: &Leaky, rounds: u32) -> Mastery {
    let (mut table, mut mastery) =
        (Table::new(Rules::default(), Seed::from(3)), Mastery::default());
    table.set_bankrolls(&[Bankroll::new(Chips::whole(1 << 30))]).unwrap();
    let mut chooser = baize::blackjack::strategy::Player::new(player);
    for _ in 0..rounds {
        table.deal(&bet(1), |_| {}).unwrap();
        while let Some(play) = chooser.choose(&table) {
            mastery.note(Evidence::at(&player.chart, &table, play).unwrap(), Tally::default(), 1);
            table.play(play, |_| {}).unwrap();
        }
    }
    mastery
}

fn leaky(leak: fn(&Situation, Move) -> Option<Move>, often: f64, insures: f64) -> Leaky {
    Leaky { chart: Chart::new(&Rules::default()), leak, often, insures }
}

#[test]
fn planted_leaks_are_named_and_the_headline_converges_on_their_cost() {
    let timid: fn(&Situation, Move) -> _ = |it, right| match (it.row(), right) {
        (Row::Hard(11), Move::Double) => Some(Move::Hit),
        (Row::Pair(1), _) => Some(Move::Hit),
        _ => None,
    };
    let bold: fn(&Situation, Move) -> _ = |it, _| match (it.row(), it.up) {
        (Row::Hard(13..=16), 2..=6) => Some(Move::Hit),
        (Row::Pair(10), 5 | 6) => Some(Move::Split),
        _ => None,
    };
    let players = [
        (
            leaky(timid, 1.0, 1.0),
            vec!["hard 11 against 2–10", "aces against any card", "Insurance"],
            0.03,
        ),
        (leaky(bold, 1.0, 0.0), vec!["hard 13–16 against 2–6", "10s against 5, 6"], 0.08),
        (leaky(bold, 0.5, 0.0), vec!["hard 13–16 against 2–6", "10s against 5, 6"], 0.15),
    ];
    let mut evaluator = StrategyEvaluator::new(Rules::default());
    for (player, planted, tolerance) in players {
        let cost = evaluator.value(&player.chart) - evaluator.value(&player);
        let [early, late] =
            [50, 30_000].map(|it| work(Assess(Rules::default(), record_of(&player, it))));
        assert!(early.is_thin() && !late.is_thin());
        assert!(english(&words::headline_basis(&early)).contains("too early to trust"));
        let named = late.leaks.iter().map(|it| english(&words::block_name(it.block.as_ref())));
        assert_eq!(named.collect::<BTreeSet<_>>(), planted.into_iter().map(String::from).collect());
        let found = late.edge - late.chart_edge;
        assert!((found / cost - 1.0).abs() < tolerance, "{found} for {cost}");
    }
}

#[test]
fn a_player_of_the_chart_has_its_edge_and_no_leak() {
    let assessment = work(Assess(Rules::default(), record_of(&leaky(|_, _| None, 0.0, 0.0), 2000)));
    let headline = "The house edge is 0.33% the way you play, and 0.33% with basic strategy.";
    assert_eq!(
        (english(&words::headline(&assessment)), assessment.leaks),
        (headline.into(), vec![])
    );
}

fn note(mastery: &mut Mastery, chart: &Chart, cards: [u8; 2], up: u8, play: Move, day: i32) -> u16 {
    let evidence =
        Evidence::of(chart, &Situation::dealt(&Rules::default(), cards, up), play).unwrap();
    mastery.note(evidence, Tally::default(), day);
    evidence.cell
}

#[test]
fn two_stray_misses_are_not_named_as_a_block() {
    let (chart, mut mastery) = (Chart::new(&Rules::default()), Mastery::default());
    note(&mut mastery, &chart, [10, 2], 6, Move::Hit, 1);
    note(&mut mastery, &chart, [10, 8], 5, Move::Hit, 1);
    let leaks = work(Assess(Rules::default(), mastery)).leaks;
    let named: Vec<_> =
        leaks.iter().map(|it| english(&words::block_name(it.block.as_ref()))).collect();
    assert_eq!(named, ["hard 18 against 5", "hard 12 against 6"]);
}

#[test]
fn a_cell_has_a_record_for_each_best_move() {
    let (casino, downtown) = (Chart::new(&Rules::default()), Chart::new(&Preset::Downtown.rules()));
    let mut mastery = Mastery::default();
    // Hitting soft 17, the chart doubles 11 against an ace too.
    let hands = [([6, 5], 1, Move::Hit), ([6, 5], 6, Move::Double)];
    let [_, cells] =
        [0; 2].map(|_| hands.map(|it| note(&mut mastery, &casino, it.0, it.1, it.2, 1)));
    let levels = |mastery: &Mastery, chart| {
        let mastery = mastery.clone().under(&BestMoves::of(chart, true));
        cells.map(|cell| mastery.level(cell))
    };
    assert_eq!(levels(&mastery, &casino), [Level::Known; 2]);
    assert_eq!(levels(&mastery, &downtown), [Level::Unseen, Level::Known]);
    note(&mut mastery, &downtown, [6, 5], 1, Move::Double, 1);
    assert_eq!(levels(&mastery, &downtown), [Level::Learning, Level::Known]);
    assert_eq!(levels(&mastery, &casino), [Level::Known; 2]);
}

#[test]
fn insuring_costs_the_same_however_few_hands_have_been_met() {
    let (chart, mut mastery) = (Chart::new(&Rules::default()), Mastery::default());
    note(&mut mastery, &chart, [6, 5], 6, Move::Double, 1);
    let stack = cards("TS AH TD 5C");
    let mut table = Table::stacked(Rules::default(), Seed::from(1), &stack).unwrap();
    table.deal(&bet(10), |_| {}).unwrap();
    mastery.note(Evidence::at(&chart, &table, Move::Insure).unwrap(), Tally::default(), 1);
    let assessment = work(Assess(Rules::default(), mastery));
    // One round in 13 stakes half a bet at 2 to 1, on 96 tens in 311 cards.
    let cost = (1.0 - 3.0 * 96.0 / 311.0) / 26.0;
    assert!((assessment.edge - assessment.chart_edge - cost).abs() < 1e-9, "{assessment:?}");
}

#[test]
fn the_button_leads_to_what_is_due_once_a_day_and_otherwise_to_the_next_lesson() {
    let (chart, mut mastery) = (Chart::new(&Rules::default()), Mastery::default());
    (2..5).for_each(|up| _ = note(&mut mastery, &chart, [6, 5], up, Move::Stand, 100));
    let lessons = [Lesson::Values, Lesson::Aces, Lesson::Stiffs];
    let mut progress = Progress { done: vec![Lesson::Values], ..Progress::default() };
    let offered = |progress: &Progress, day| {
        next::activity(progress, Rules::default(), &lessons, &mastery, day)
    };
    // The lessons on the game itself come before any refresher.
    assert_eq!(offered(&progress, 101), Activity::Lesson(Lesson::Aces));
    progress.done.push(Lesson::Aces);
    assert_eq!(offered(&progress, 100), Activity::Lesson(Lesson::Stiffs));
    assert_eq!(offered(&progress, 101), Activity::Refresher);
    progress.refreshed = Some(101);
    assert_eq!(offered(&progress, 101), Activity::Lesson(Lesson::Stiffs));
}

#[test]
fn the_trend_goes_on_past_a_wrong_clock() {
    for wrong in [[465, 466], [-265, -264], [102, 102]] {
        let mut progress = Progress::default();
        for (day, cost) in [99, 100].into_iter().chain(wrong).chain([101, 101]).zip(0..) {
            progress.add_reading(Reading { day, cost });
        }
        let trend: Vec<_> = progress.trend(101).iter().map(|it| (it.day, it.cost)).collect();
        assert_eq!(trend, [(99, 0), (100, 1), (101, 5)]);
    }
}

#[test]
fn home_offers_the_refresher_that_the_course_would() {
    let syllabus = work(PlanCourse(Rules::default(), System::HI_LO));
    let no_doubling = Chart::new(&Preset::Classic.rules());
    let offers_one = |chart, missed_on, refreshed| {
        let (mut mastery, mut progress) =
            (Mastery::default(), Progress { refreshed, ..Progress::default() });
        (2..5).for_each(|up| _ = note(&mut mastery, chart, [6, 5], up, Move::Stand, missed_on));
        progress.update(&syllabus, syllabus.rules, 100);
        let mut saves = |key: SaveKey| match key.name {
            "course" => Some(to_json(&progress)),
            "mastery" => Some(to_json(&mastery)),
            _ => None,
        };
        let call = tile::next_step(&mut saves, Time { minutes: 101 * 24 * 60, zone: 0 });
        matches!(call.label, Message::Named("next-step-refresher", _))
    };
    assert!(offers_one(&syllabus.chart, 100, None));
    assert!(!offers_one(&no_doubling, 100, None), "they were missed under other rules");
    assert!(offers_one(&syllabus.chart, 465, None), "the clock was a year ahead");
    assert!(offers_one(&syllabus.chart, 100, Some(101)), "and a day ahead at the last refresher");
}

#[test]
fn home_offers_no_refresher_for_hands_that_the_rules_lack() {
    let mut progress = Progress::default();
    let classic = work(PlanCourse(Preset::Classic.rules(), System::HI_LO));
    progress.update(&classic, classic.rules, 100);
    let mut drills = DrillProgress::default();
    for up in 2..5 {
        drills.answer_question((Row::Pair(8).cell(up).unwrap(), QuestionKind::TwoCards), Some(1));
    }
    let mut saves = |key: SaveKey| match key.name {
        "course" => Some(to_json(&progress)),
        "training" => Some(to_json(&drills)),
        _ => None,
    };
    let step = tile::next_step(&mut saves, Time { minutes: 101 * 24 * 60, zone: 0 });
    assert!(matches!(step.label, Message::Named("next-step-lesson", _)), "no pair can be split");
}

#[test]
fn the_first_release_s_statistics_and_misses_are_counted_in_once() {
    let stored: BTreeMap<String, String> =
        serde_json::from_str(&data("first-release/storage.json")).unwrap();
    let table = data_of(&stored["blackjack"]);
    let totals = &serde_json::from_str::<serde_json::Value>(&table).unwrap()["totals"];
    let sum = |name| {
        totals["cells"].as_array().unwrap().iter().map(|it| it[name].as_u64().unwrap()).sum::<u64>()
    };
    let (chart, mut mastery) = (Chart::new(&Rules::default()), Mastery::default());
    let earlier = EarlierPlay::read(&mut |key| Some(data_of(&stored[key.name])));
    for _ in 0..2 {
        earlier.add_to(&mut mastery, &BestMoves::of(&chart, true));
        let counted =
            mastery.cells.iter().fold((0, 0), |sum, it| (sum.0 + it.count(), sum.1 + it.misses()));
        // That release showed "To review: 3" for the drills.
        assert_eq!(counted, (sum("made") as usize + 3, sum("missed") as usize + 3));
    }
    assert!(mastery.due(1).len() >= 3);
}
