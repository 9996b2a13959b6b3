//! What has passed between the player and the coach in this round.

use baize::blackjack::{Advice, Decision, Move};

use super::{Action, Casino, coach};
use crate::blackjack::method::Method;
use crate::blackjack::odds::Advise;
use crate::blackjack::settings::{COACH, Coaching};
use crate::blackjack::table::Table;
use crate::blackjack::table::narration::refusal;
use crate::prelude::*;

#[derive(Clone, Default)]
pub struct CoachState {
    /// The address keeps the coach open.
    pub is_kept_open: bool,
    /// The player has asked about this decision.
    pub is_asked: bool,
    /// And about the one before it.
    pub(super) was_asked: bool,
    /// A move that waits for the coach, or the player, to pass it.
    pub pending: Option<Move>,
    /// The coach's objection to that move.
    pub warning: Option<Message>,
    /// Every decision that people have made in the round.
    pub choices: Vec<Choice>,
    /// For each of those, as far as the worker has got.
    pub advice: Vec<Advice>,
    /// The numbers among the round's moves of those whose answer has been shown.
    pub(super) aided: Vec<u16>,
}

/// A person's decision, and what they made of it.
#[derive(Clone)]
pub struct Choice {
    pub seat: usize,
    pub decision: Decision,
    pub play: Move,
    /// For a count, which can go by suits as a decision does not.
    unseen: Vec<Card>,
}

impl CoachState {
    /// Whether the coach shows its advice.
    pub fn is_open(&self, settings: &Settings) -> bool {
        self.is_kept_open
            || match settings.get(&COACH) {
                Coaching::Off => false,
                Coaching::Asked => self.is_asked,
                Coaching::Always => true,
            }
    }

    /// Whether it says what it makes of the moves so far. Unasked, it leaves them to the review.
    pub fn gives_verdicts(&self, settings: &Settings) -> bool {
        self.is_open(settings) || self.was_asked
    }

    /// Takes note of a move that is about to be made, if it is a person's.
    pub(super) fn note_choice(&mut self, table: &Table, play: Move) {
        if let Some((seat, decision)) = table.person_to_move().zip(table.decision()) {
            let unseen = table.engine().unseen_cards();
            self.choices.push(Choice { seat, decision, play, unseen });
        }
        self.was_asked = self.is_asked;
        self.is_asked = false;
        self.pending = None;
        self.warning = None;
    }

    /// Drops the pending move, and shows the advice instead.
    pub(super) fn reconsider(&mut self) {
        self.pending = None;
        self.warning = None;
        self.is_asked = true;
    }

    /// Whether the coach gives away an answer that is not yet on record as given.
    pub(super) fn has_unnoted_aid(&self, table: &Table, settings: &Settings) -> bool {
        table.person_to_move().is_some()
            && self.is_open(settings)
            && !self.aided.contains(&(table.moves().len() as u16))
    }

    pub(super) fn note_aid(&mut self, table: &Table, settings: &Settings) {
        if self.has_unnoted_aid(table, settings) {
            self.aided.push(table.moves().len() as u16);
        }
    }
}

impl Casino {
    /// The advice on a person's decision, even while the cards before it are still being shown.
    pub fn advice_job(&self, settings: &Settings) -> Option<Advise> {
        let decision = self.table.decision()?;
        let unseen = || self.table.engine().unseen_cards();
        Some(Advise(decision, Method::coached(settings).map(|method| method.before(&unseen()))))
    }

    /// The verdict on the first of the round's choices that has none. It is apart from the rest of
    /// what is due, so that the page can paint the move first.
    pub fn verdict_due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = Due::default();
        let number = self.coach.advice.len();
        if let Some(Choice { decision, unseen, .. }) = self.coach.choices.get(number)
            && self.coach.gives_verdicts(conditions.settings)
        {
            let counter = Method::coached(conditions.settings).map(|method| method.before(unseen));
            let job = Advise(decision.clone(), counter);
            due.job("verdict", JobRequest::new(&job, move |advice| Action::Judged(number, advice)));
        }
        due
    }

    /// Makes the pending move, unless the coach has a warning about it.
    pub(super) fn check_pending(
        &mut self,
        advice: &Advice,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        if let Some((play, decision)) = self.coach.pending.zip(self.table.decision()) {
            self.coach.warning = coach::warning(&decision, advice, play, settings);
        }
        if self.coach.warning.is_some() { Ok(()) } else { self.play_pending(settings, cues) }
    }

    pub(super) fn play_pending(
        &mut self,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let Some(play) = self.coach.pending else { return Ok(()) };
        self.coach.note_choice(&self.table, play);
        self.table.inspect(self.table.active_seat());
        self.table.make_move(play).map_err(refusal)?;
        self.table.advance(settings, cues);
        Ok(())
    }
}
