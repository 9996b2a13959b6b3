//! What every page of the course starts from: the syllabus for the table's rules, and the record.

use std::rc::Rc;

use baize::blackjack::Rules;
use baize_app::blackjack::course::jobs::PlanCourse;
use baize_app::blackjack::course::syllabus::Syllabus;
use baize_app::blackjack::mastery::Mastery;
use baize_app::blackjack::method;
use baize_app::blackjack::study::inheritance;
use yew::prelude::*;

use crate::blackjack::study::table_rules::use_table_rules;
use crate::shared::platform::queue::Status;
use crate::shared::platform::storage;
use crate::shared::platform::worker::use_kept_job;
use crate::shared::room::use_room;

pub struct Knowledge {
    pub rules: Rules,
    pub status: Status,
    /// The record is under those rules.
    pub ready: Option<(Rc<Syllabus>, Rc<Mastery>)>,
}

/// The record is read again whenever `version` changes, or another tab writes.
#[hook]
pub fn use_knowledge(version: bool) -> Knowledge {
    // The lessons have their own bets.
    let rules = use_table_rules().without_limits();
    let writes = storage::with(|storage| storage.adoptions());
    let system = method::system(&use_room().settings);
    let work = use_kept_job(Some(PlanCourse(rules, system)));
    let mastery = use_memo((rules, work.answer.is_some(), writes, version), |_| {
        let chart = work.answer.as_ref().map(|it| &it.chart);
        let load = |chart| {
            storage::with(|storage| inheritance::load(storage, chart)).under(chart, rules.insurance)
        };
        chart.map(load).unwrap_or_default()
    });
    Knowledge { rules, status: work.status, ready: work.answer.map(|it| (it, mastery)) }
}
