//! The dress rehearsal.

use baize::blackjack::{Chart, Move};
use baize::cards::{Random, Seed};
use baize_app::blackjack::table::Action as TableAction;
use baize_app::blackjack::trip::rehearsal::{Action, ROUNDS, Record, Rehearsal, Verdict};
use baize_app::shared::save::Storage;

use super::any_table::{any_table_action, table_picture};
use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use super::trip::plan;
use crate::common::storage::Shared;

impl Driven for Rehearsal {
    const UNAWAITED: &[&str] = &["prompt"];

    fn any_action(&self, random: &mut Random) -> Action {
        match (&self.dealt, random.below(200)) {
            (Some(_), 0) => Action::Leave,
            (Some(_), 1..10) => Action::Prompt,
            (Some(_), 10..30) => Action::NextRound,
            (Some((record, table)), _) if !record.is_over => {
                Action::Table(any_table_action(table, random))
            }
            _ => {
                let table = pick(random, &["rules=strip", "rules=macau", "rules=free-bet"]);
                Action::Start(plan(table), Seed::from(u64::from(random.below(1000))))
            }
        }
    }

    fn picture(&self) -> String {
        self.dealt.as_ref().map(|it| table_picture(&it.1)).unwrap_or_default()
    }

    fn check(&self, _: Option<&mut Storage>) {
        if let Some((record, _)) = &self.dealt {
            assert!(record.round_number() <= ROUNDS);
            assert!(record.mistakes.len() <= record.decisions as usize);
        }
    }
}

/// Opens the page afresh for every move.
fn rehearse(choose: fn(Move) -> Move, is_slow: bool) -> Record {
    let (plan, disk) = (plan("rules=strip"), Shared::default());
    let chart = Chart::new(&plan.rules);
    Tab::<Rehearsal>::open(&disk, 1).settle(Action::Start(plan, Seed::from(2)));
    loop {
        let mut tab = Tab::<Rehearsal>::open(&disk, 1);
        if let Some(action) = tab.next_action() {
            tab.settle(action);
        }
        let (record, table) = tab.model().dealt.clone().unwrap();
        if record.is_over {
            return record;
        }
        if is_slow {
            let prompt = tab.ring("prompt").unwrap();
            tab.send(prompt);
        }
        let play = choose(chart.play(table.engine()).unwrap());
        tab.settle(Action::Table(TableAction::Play { seat: 1, play }));
    }
}

#[test]
fn the_chart_played_briskly_is_ready_and_nothing_else_is() {
    let brisk = rehearse(|best| best, false);
    assert_eq!((brisk.verdict(), brisk.round_number()), (Verdict::Ready, ROUNDS));
    assert!(brisk.mistakes.is_empty() && brisk.decisions >= 15);

    let slow = rehearse(|best| best, true);
    assert_eq!((slow.verdict(), slow.hesitations), (Verdict::NotYet, slow.decisions));

    let timid = rehearse(|best| if best == Move::Decline { best } else { Move::Stand }, false);
    assert_eq!(timid.verdict(), Verdict::NotYet);
    assert!(timid.mistakes.iter().all(|it| it.play == Move::Stand && it.best != Move::Stand));
}

#[test]
fn random_actions_break_nothing() {
    shake::<Rehearsal>();
}
