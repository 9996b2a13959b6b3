//! Ten rounds of blackjack: how they are picked, and how they score.

use std::sync::LazyLock;

use baize::blackjack::strategy::Situation;
use baize::blackjack::{Chart, Move, Row, Table};
use baize::cards::{Random, Seed};
use baize::game::Game;
use baize_app::blackjack::daily::model::{Action, TenRounds};
use baize_app::blackjack::daily::picking::{self, ROUNDS};
use baize_app::blackjack::daily::score::Score;
use baize_app::blackjack::table::Action as TableAction;
use baize_app::shared::save::Storage;
use baize_app::shared::social::Contest;
use baize_app::shared::social::attempts::{self, Attempts};
use serde_json::Value;

use super::any_table::{any_table_action, table_picture};
use super::contests::day;
use super::tab::{Driven, Tab};
use crate::common::data;

pub static CHART: LazyLock<Chart> = LazyLock::new(|| Chart::new(&picking::rules()));
static PUBLISHED: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&data("blackjack-charts.json")).unwrap());

impl Driven for TenRounds {
    const UNAWAITED: &[&str] = &["payout"];

    fn any_action(&self, random: &mut Random) -> Action {
        match random.below(10) {
            0 => Action::AskCoach,
            1 | 2 => Action::Deal,
            _ => Action::Table(any_table_action(&self.table, random)),
        }
    }

    fn picture(&self) -> String {
        table_picture(&self.table)
    }

    fn check(&self, _: Option<&mut Storage>) {
        assert!(self.dealt() <= ROUNDS);
        assert_eq!(self.table.seats.taken().count(), 1);
    }
}

/// The move of the published chart, which never insures.
fn published(table: &Table) -> Move {
    let Some(situation) = Situation::at(table) else { return Move::Decline };
    let (part, hand) = match situation.row() {
        Row::Hard(total) => ("s17_hard", total),
        Row::Soft(total) => ("s17_soft", total),
        Row::Pair(card) => ("s17_pair", card),
    };
    let column = Chart::UP_CARDS.iter().position(|&it| it == situation.up).unwrap();
    let code = PUBLISHED[part][hand.to_string()][column].as_str().unwrap().to_uppercase();
    let moves = code.chars().filter_map(|it| Move::ALL.iter().find(|play| play.letter() == it));
    moves.copied().find(|&it| table.check(it).is_ok()).unwrap_or(Move::Stand)
}

/// Deals, or else plays what `choose` makes of the round's number and the chart's move.
pub fn playing(choose: impl Fn(usize, Move) -> Move) -> impl Fn(&TenRounds) -> Action {
    move |ten| match ten.is_between_rounds() {
        true => Action::Deal,
        false => Action::Table(TableAction::Play {
            seat: 0,
            play: choose(ten.dealt(), published(ten.table.engine())),
        }),
    }
}

fn score(date: &str, choose: impl Fn(usize, Move) -> Move) -> Score {
    let mut tab = Tab::<Attempts<TenRounds>>::at(day(date));
    tab.finish(playing(choose));
    serde_json::from_str(&tab.game().score().unwrap()).unwrap()
}

#[test]
fn every_set_has_ten_decisions_from_easy_to_close_with_a_soft_hand_and_a_pair() {
    for seed in 0..200 {
        let cell = |round: u32| {
            let mut table = picking::dealt(round);
            let _ = Game::play(&mut table, Move::Decline);
            let situation = Situation::at(&table).expect("a decision");
            let values = CHART.cell(situation.row(), situation.up).unwrap().values();
            (situation.row(), values[0].1 - values[1].1)
        };
        let cells: Vec<_> = picking::pick(&CHART, Seed::from(seed)).into_iter().map(cell).collect();
        assert!(cells.iter().any(|it| matches!(it.0, Row::Soft(_))));
        assert!(cells.iter().any(|it| matches!(it.0, Row::Pair(_))));
        assert!(cells.windows(2).all(|pair| pair[0].1 > pair[1].1 - 0.01), "{cells:?}");
        assert!(cells[0].1 > 0.17 && cells[9].1 < 0.02, "{cells:?}");
    }
}

/// The engine may be tuned by this much, and still pick the same rounds.
#[test]
fn no_margin_is_near_a_rounding_boundary() {
    let cells = Row::all().flat_map(|row| Chart::UP_CARDS.map(|up| CHART.cell(row, up)));
    for values in cells.flatten().map(|it| it.values()).filter(|it| it.len() > 1) {
        let hundredths = (values[0].1 - values[1].1) * 100.0;
        assert!((hundredths.fract() - 0.5).abs() > 1e-4, "{values:?}");
    }
}

#[test]
fn the_published_chart_scores_ten_whatever_the_cards_do() {
    for number in 1..=31 {
        let score = score(&format!("2026-01-{number:02}"), |_, best| best);
        assert_eq!(score, Score { marks: "+".repeat(10), cost: 0 }, "{number}");
    }
}

#[test]
fn insurance_is_a_mistake() {
    let insure = |_, best| if best == Move::Decline { Move::Insure } else { best };
    let Score { marks, cost } = score("2026-01-01", insure);
    // Five chips at 2 to 1, with 94 to 96 tens among 309 cards, lose 34 to 44 hundredths.
    let misses = marks.matches('-').count() as u32;
    assert!(misses > 0 && (misses * 34..=misses * 44).contains(&cost), "{marks} {cost}");
}

#[test]
fn earlier_choices_never_change_later_hands_and_the_coach_says_nothing() {
    let last_round = |early: Move| {
        let mut tab = Tab::<Attempts<TenRounds>>::at(day("2026-01-02"));
        tab.settle(attempts::Action::Play(Action::AskCoach));
        tab.finish(playing(
            |round, best| if round < 10 && best != Move::Decline { early } else { best },
        ));
        let remarks: Vec<&str> =
            tab.transcript.lines().filter(|it| it.contains("remark")).collect();
        assert_eq!(remarks, ["  remark: The coach will go over your play after the last round."]);
        tab.game().picture()
    };
    assert_eq!(last_round(Move::Hit), last_round(Move::Stand));
}
