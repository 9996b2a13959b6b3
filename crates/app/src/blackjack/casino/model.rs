//! The casino: a table with a betting form, a coach and statistics, and what each action does.

use baize::blackjack::{Advice, Chips, Move, Refusal, Rules, Table as Engine};

use super::address::Practice;
use super::coach_state::CoachState;
use super::last_shoe::LastShoe;
use super::reset::ResetForm;
use super::review::Review;
use super::seating::{Friend, Naming, Seating};
use super::statistics::Statistics;
use super::{format, history};
use crate::blackjack::house_rules::HouseRules;
use crate::blackjack::settings::{COACH, Coaching, WARN_FIRST};
use crate::blackjack::table::betting::{self, BettingForm};
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::seats::{Controller, OWNER};
use crate::blackjack::table::view::View;
use crate::blackjack::table::{self, Stage, Table};
use crate::prelude::*;

#[derive(Clone)]
pub struct Casino {
    pub table: Table,
    pub form: BettingForm,
    pub reset: ResetForm,
    pub coach: CoachState,
    pub statistics: Statistics,
    pub last_shoe: Option<LastShoe>,
    /// The friends who have chips but no seat.
    pub(super) away: Vec<Friend>,
    /// The round has left the owner with more chips than ever before.
    pub(super) is_new_best: bool,
    /// The deal after which the count was last checked.
    pub(super) count_checked_at: u32,
    /// A practice table keeps no statistics.
    is_practice: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Table(table::Action),
    Bet(betting::Action),
    OpenSeat(usize),
    Deal,
    /// Changes nothing, but has a new game saved, so that its first shoe is fixed from then on.
    Save,
    AskCoach,
    /// A change of settings has opened the coach.
    CoachOpened,
    /// The advice against which the pending move is checked.
    Checked(Advice),
    /// Makes the pending move in spite of a warning, or else takes it back.
    AnswerWarning(bool),
    /// The advice for the round's choice with this number.
    Judged(usize, Advice),
    /// The worker's review of the round with this number.
    Reviewed(u32, Option<Review>),
    AskReset,
    TypeReset(String),
    AnswerReset(bool),
    SetRules(HouseRules),
    Seat(Box<Seating>, Naming),
    /// The player's running count in halves, unless they waved the question away.
    AnswerSpotCheck(Option<i32>),
}

impl Casino {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            form: BettingForm::default(),
            reset: ResetForm::default(),
            coach: CoachState::default(),
            statistics: Statistics::default(),
            last_shoe: None,
            away: Vec::new(),
            is_new_best: false,
            count_checked_at: 0,
            is_practice: false,
        }
    }

    pub fn practice(practice: &Practice, entropy: Seed) -> Self {
        let mut casino = Self { is_practice: true, ..Self::new(practice.table(entropy)) };
        casino.coach.is_kept_open = practice.coached;
        if let Some(moves) = &practice.moves {
            // They are made for as long as they are legal, which may depend on the shuffle.
            let _ = casino.replay(moves);
        }
        casino
    }

    /// Deals and makes these moves, of which the coach takes note.
    pub(super) fn replay(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        if !self.table.seats.has_local_bet() {
            return Err(Refusal::BadBet);
        }
        self.table.replay_with(moves, &mut |table, play| self.coach.note_choice(table, play))
    }

    pub fn view(&self, settings: &Settings) -> View {
        let mut view = self.form.view(&self.table, settings);
        if let Some(betting) = &mut view.betting {
            betting.offers_side_bets = true;
        }
        if let Some(headline) = &mut view.headline {
            headline.is_new_best = self.is_new_best
                && view.seats[view.open_seat].is_yours()
                && self.table.is_end_shown();
        }
        view
    }

    pub fn house_rules(&self) -> HouseRules {
        HouseRules { rules: *self.table.rules(), offered: self.table.seats.offered }
    }

    /// The owner's bankroll, without what is at stake.
    pub fn own_chips(&self) -> Chips {
        self.table.engine().bankrolls()[OWNER].chips()
    }

    pub fn is_betting(&self) -> bool {
        self.table.is_between_rounds()
    }

    pub fn bets_for_you(&self) -> bool {
        self.table.seats[self.table.active_seat()].controller == Controller::You
    }

    fn apply(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let is_coach_off = settings.get(&COACH) == Coaching::Off;
        match (action, self.table.stage()) {
            (Action::Table(table::Action::Play { seat, play }), _) if self.table.awaits(seat) => {
                self.table.check(seat, play)?;
                self.coach.pending = Some(play);
                self.coach.warning = None;
                if is_coach_off || !settings.get(&WARN_FIRST) {
                    self.play_pending(settings, cues)?;
                }
            }
            (Action::Table(table::Action::Play { .. }), Stage::BetweenRounds) => {
                return Err(refusal(Refusal::NoRound));
            }
            (Action::Table(action), _) => self.table.reduce(action, settings, cues)?,
            (Action::Bet(action @ betting::Action::SetSideBet(side, stake)), _)
                if stake > Chips::ZERO && self.is_betting() =>
            {
                // A stake brings its spot onto the felt, unless it is refused.
                let mut table = self.table.clone();
                table.seats.offered[side as usize] = true;
                self.form.reduce(&mut table, action, cues)?;
                self.table = table;
            }
            (Action::Bet(action), _) => self.form.reduce(&mut self.table, action, cues)?,
            (Action::OpenSeat(seat), _) => self.form.open_seat(&mut self.table, seat),
            (Action::Deal, Stage::BetweenRounds) => {
                self.form.deal(&mut self.table)?;
                self.table.advance(settings, cues);
            }

            (Action::AskCoach, _) if is_coach_off => return Err(msg!("coach-is-off")),
            (Action::AskCoach, Stage::BetweenRounds) => return Err(msg!("coach-idle")),
            (Action::AskCoach, Stage::Deciding) => self.coach.is_asked ^= true,
            (Action::CoachOpened | Action::Save, _) => {}
            (Action::Checked(advice), _) => self.check_pending(&advice, settings, cues)?,
            (Action::AnswerWarning(true), _) => self.play_pending(settings, cues)?,
            (Action::AnswerWarning(false), _) => self.coach.reconsider(),
            (Action::Judged(number, advice), _) if number == self.coach.advice.len() => {
                self.coach.advice.push(advice);
            }
            (Action::Reviewed(number, review), _) => self.take_review(number, review, cues),

            (Action::AskReset, Stage::BetweenRounds) => self.reset.is_open = true,
            (Action::AskReset, Stage::Deciding) => return Err(refusal(Refusal::RoundUnderWay)),
            (Action::TypeReset(text), _) => self.reset.draft = Some(text),
            (Action::AnswerReset(true), _) => self.reset_bankroll(cues)?,
            (Action::AnswerReset(false), _) => self.reset = ResetForm::default(),
            (Action::SetRules(rules), Stage::BetweenRounds) => self.set_rules(rules, cues)?,
            (Action::Seat(seating, naming), Stage::BetweenRounds) => {
                self.seat(*seating, naming).map_err(refusal)?;
                self.turn_to_you();
            }
            (Action::AnswerSpotCheck(guess), _) => self.answer_spot_check(guess, settings, cues),

            // Sent a moment too late, or twice.
            (
                Action::Deal
                | Action::AskCoach
                | Action::Judged(..)
                | Action::AskReset
                | Action::SetRules(_)
                | Action::Seat(..),
                _,
            ) => {}
        }
        Ok(())
    }

    fn set_rules(&mut self, house: HouseRules, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let is_new_game = house.rules != *self.table.rules();
        let shoe = LastShoe::of(self.table.engine());
        self.table.set_rules(house.rules).map_err(refusal)?;
        self.table.seats.offer(house.offered);
        if is_new_game {
            self.last_shoe = shoe.or(self.last_shoe);
            cues.extend([Cue::Play(Sound::Shuffle), Cue::Toast(msg!("rules-changed"))]);
        }
        Ok(())
    }

    /// Forgets what belonged to the round that has just been swept away.
    fn begin_round(&mut self) {
        self.form = BettingForm::default();
        self.reset = ResetForm::default();
        self.coach = CoachState { is_kept_open: self.coach.is_kept_open, ..CoachState::default() };
        self.is_new_best = false;
    }

    /// Once a round's end is shown, the form comes back to the owner.
    fn reopen_betting(&mut self, cues: &mut Vec<Cue>) {
        self.turn_to_you();
        if self.is_short() {
            let needed = betting::next_bet(&self.table).total();
            cues.push(Cue::Toast(betting::cannot_cover(&self.table, needed)));
        }
    }

    fn turn_to_you(&mut self) {
        if !self.bets_for_you() {
            let own = self.table.seats.first_own().unwrap_or_default();
            self.form.turn_to(&mut self.table, own);
        }
    }
}

impl Model for Casino {
    type Action = Action;

    const KEY: SaveKey = format::KEY;

    fn fresh(entropy: Seed) -> Self {
        Self::new(Table::solo(Engine::new(Rules::default(), entropy).with_separate_shoes()))
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        Self::from_saved(serde_json::from_str(data)?, entropy)
    }

    fn save(&self) -> String {
        to_json(&self.to_saved())
    }

    /// Another tab may have reviewed a round, or opened the coach.
    fn absorb(&mut self, saved: &Self) -> bool {
        let mut merged = Self { statistics: saved.statistics.clone(), ..self.clone() };
        merged.coach.aided.clone_from(&saved.coach.aided);
        let is_same = merged.save() == saved.save();
        if is_same {
            *self = merged;
        }
        is_same
    }

    fn read_records(&mut self, saves: &mut Saves) {
        let Statistics { totals, best_in_history, .. } = &mut self.statistics;
        if totals.best.is_none() && best_in_history.is_none() {
            *best_in_history = Some(history::best_bankroll(saves, totals.rounds));
        }
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let deal = self.table.deal_number();
        let was_over = self.table.is_round_over();
        let was_end_shown = self.table.is_end_shown();
        self.coach.note_aid(&self.table, settings);

        self.apply(action, settings, cues)?;

        let is_new_round = self.table.deal_number() != deal;
        if is_new_round {
            self.begin_round();
        }
        self.coach.note_aid(&self.table, settings);
        if self.table.is_round_over() && (is_new_round || !was_over) && !self.is_practice {
            self.record_round(settings, cues);
        }
        if self.table.is_end_shown() && (is_new_round || !was_end_shown) {
            self.reopen_betting(cues);
        }
        Ok(())
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = self.table.due(conditions).map(Action::Table);
        due.claim_lead();
        if self.coach.has_unnoted_aid(&self.table, conditions.settings) {
            due.timer("aid", 0, 0, Action::CoachOpened);
        }
        if self.coach.pending.is_some()
            && self.coach.warning.is_none()
            && let Some(job) = self.advice_job(conditions.settings)
        {
            due.job("check", JobRequest::new(&job, Action::Checked));
        }
        due.extend(self.review_due(u32::MAX, conditions));
        due
    }
}
