//! Takes a finished round to the statistics and the history, and has the worker review it.

use super::history::FinishedRound;
use super::jobs::ReviewRound;
use super::last_shoe::LastShoe;
use super::review::Review;
use super::{Action, Casino};
use crate::blackjack::mastery::report::TableMoves;
use crate::blackjack::method::Method;
use crate::blackjack::settings::STANDARD;
use crate::prelude::*;

impl Casino {
    /// The review of the oldest round that has none, unless that came after round `last`.
    pub fn review_due(&self, last: u32, conditions: &Conditions) -> Due<Action> {
        let mut due = Due::default();
        let oldest = self.statistics.unreviewed().first();
        let Some(entry) = oldest.filter(|entry| entry.round.number <= last) else { return due };
        due.claim_lead();
        if conditions.is_leading {
            let standard = entry.setup.standard.unwrap_or(conditions.settings.get(&STANDARD));
            let job = ReviewRound(entry.clone(), standard, Method::coached(conditions.settings));
            let number = entry.round.number;
            let reviewed = move |review| Action::Reviewed(number, review);
            due.job("review", JobRequest::new(&job, reviewed));
        }
        due
    }

    /// Counts a round that has just ended, even if its end is still to be shown.
    pub(super) fn record_round(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        if self.table.engine().shoe().shuffle_due() {
            self.last_shoe = LastShoe::of(self.table.engine());
        }
        if let Some(entry) = self.statistics.add_round(&self.table, &self.coach.aided, settings) {
            self.is_new_best = self.statistics.note_best(&entry);
            cues.push(Cue::report(FinishedRound(entry)));
        }
    }

    pub(super) fn take_review(&mut self, number: u32, review: Option<Review>, cues: &mut Vec<Cue>) {
        if self.statistics.unreviewed().iter().all(|entry| entry.round.number != number) {
            return;
        }
        let decisions = review.iter().flat_map(|review| &review.decisions);
        let evidence = decisions.filter_map(|graded| graded.evidence);
        let moves: Vec<_> =
            evidence.map(|it| (it, self.statistics.totals.in_cell(it.cell))).collect();
        if let Some(entry) = self.statistics.add_review(number, review.as_ref()) {
            cues.push(Cue::report(FinishedRound(entry)));
        }
        if !moves.is_empty() {
            cues.push(Cue::report(TableMoves(moves)));
        }
    }
}
