//! The state of count mode, and what each action does to it.

use std::rc::Rc;

use baize::blackjack::{Chart, Event, Move};
use baize::cards::Seed;
use serde::{Deserialize, Serialize};

use super::grading::{Grade, GradeShoe};
use super::record::{KEY, Mark, Speed};
use super::shoe::{Played, Shoe};
use crate::blackjack::casino::model::Action as TableAction;
use crate::blackjack::casino::sitting::Sitting;
use crate::blackjack::casino::state::{Blackjack, Stage};
use crate::blackjack::counting::lab::plan::Plan;
use crate::blackjack::mastery::Evidence;
use crate::blackjack::mastery::report::PracticeMoves;
use crate::blackjack::study::jobs::DrawChart;
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::seats::Who;
use crate::shared::clock::Time;
use crate::shared::cue::Report;
use crate::shared::cue::{Cue, Sound};
use crate::shared::job::JobRequest;
use crate::shared::message::Message;
use crate::shared::pacing::Paced;
use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Opened, SaveError, SaveKey, salvage, to_json};
use crate::shared::settings::{PACE, Pace, Settings};
use crate::shared::store::Model;

const MARKS_KEPT: usize = 10;
/// A finished round lies on the table for as long as so many cards take.
const CARDS_TO_SWEEP: u32 = 4;
/// In halves, either way. No shoe's count gets there.
const FARTHEST_COUNT: i32 = 2000;

/// Where a shoe has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The cards are in the tray, and the player gives their count and their bet.
    #[default]
    Between,
    Dealing,
    Ended,
    /// Its grade has gone into the records.
    Graded,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub speed: Speed,
    pub others: u8,
    /// Oldest first.
    pub marks: Vec<Mark>,
    pub shoe: Option<Shoe>,
    pub phase: Phase,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            others: 2,
            marks: Vec::new(),
            shoe: None,
            phase: Phase::Between,
        }
    }
}

#[derive(Clone)]
pub struct Rehearsal {
    pub saved: Saved,
    /// While there is a shoe.
    pub table: Option<Rc<Blackjack>>,
    pub grade: Option<Rc<Grade>>,
    /// By which the others play.
    chart: Option<Rc<Chart>>,
    unfiled: Vec<Evidence>,
}

#[derive(Clone, Debug)]
pub enum Action {
    SetSpeed(Speed),
    SetOthers(u8),
    Start(Box<Plan>, Seed),
    /// Changes the count that the player holds, by so many halves.
    Count(i32),
    /// Moves so far among the plan's stakes.
    Bet(isize),
    Deal,
    AtTable(Box<TableAction>),
    /// Between rounds: at the cut card, or sooner.
    End,
    Leave,
    Charted(Rc<Chart>),
    Graded(Rc<Grade>),
}

/// A table with no round on it, and no bet open to change.
fn idle(sitting: Sitting, before: Option<&Blackjack>) -> Rc<Blackjack> {
    let mut table = Blackjack::resumed(sitting).after(before);
    table.show.held_at = Some(0);
    table.into()
}

impl Rehearsal {
    pub fn is_between(&self) -> bool {
        self.saved.shoe.is_some() && self.saved.phase == Phase::Between
    }

    pub fn cut_card_is_out(&self) -> bool {
        self.table.as_ref().is_some_and(|it| it.table().shoe().shuffle_due())
    }

    pub fn is_ready(&self) -> bool {
        self.chart.is_some()
    }

    pub fn errand(&self) -> Option<JobRequest<Action>> {
        let shoe = self.saved.shoe.as_ref()?;
        if self.chart.is_none() {
            return Some(JobRequest::new(&DrawChart(shoe.plan.rules), |it| {
                Action::Charted(it.into())
            }));
        }
        let is_due =
            matches!(self.saved.phase, Phase::Ended | Phase::Graded) && self.grade.is_none();
        is_due.then(|| {
            JobRequest::new(&GradeShoe(shoe.clone()), |it| {
                Action::Graded(it.unwrap_or_default().into())
            })
        })
    }

    /// How long until the dealer's next step, if one is due.
    pub fn pause(&self) -> Option<u32> {
        let (table, card) = (self.table.as_ref()?, self.saved.speed.card_ms());
        match table.coming() {
            Some(Event::Settled { .. } | Event::InsuranceSettled { .. }) => Some(card / 3),
            Some(_) => Some(card),
            None => (self.saved.phase == Phase::Dealing && table.shows_result())
                .then_some(CARDS_TO_SWEEP * card),
        }
    }

    /// Makes the player's move, if any, and then those of the others, and starts to show them.
    fn play_on(
        &mut self,
        own: Option<Move>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let (Some(table), Some(shoe), Some(chart)) =
            (&mut self.table, &mut self.saved.shoe, &self.chart)
        else {
            return Ok(());
        };
        let table = Rc::make_mut(table);
        own.map_or(Ok(()), |play| table.sitting.play(play)).map_err(refusal)?;
        while table.table().round().turn().is_some_and(|it| table.who(it.seat) == Who::Computer) {
            table
                .sitting
                .play(chart.play(table.table()).unwrap_or(Move::Stand))
                .map_err(refusal)?;
        }
        if let Some(round) = shoe.rounds.last_mut() {
            round.moves = table.sitting.moves();
        }
        table.hold_result();
        table.advance(settings, cues);
        Ok(())
    }

    fn deal(&mut self, settings: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let (Some(table), Some(shoe)) = (&self.table, &mut self.saved.shoe) else { return Ok(()) };
        let mut sitting = shoe.seated(table.table(), shoe.stake);
        sitting.deal_to_any().map_err(refusal)?;
        shoe.rounds.push(Played { said: shoe.said, stake: shoe.stake, moves: Vec::new() });
        shoe.speed = shoe.speed.min(self.saved.speed);
        (self.table, self.saved.phase) =
            (Some(Blackjack::resumed(sitting).after(Some(table)).into()), Phase::Dealing);
        self.play_on(None, settings, cues)
    }

    fn at_table(
        &mut self,
        action: TableAction,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let (Some(table), Some(shoe)) = (&mut self.table, &self.saved.shoe) else { return Ok(()) };
        if let TableAction::Play(play) = action {
            return if table.stage() == Stage::Deciding {
                self.play_on(Some(play), settings, cues)
            } else {
                Ok(())
            };
        } else if let TableAction::AskCoach = action {
            return Err(msg!("count-no-coach"));
        } else if matches!(action, TableAction::Advance) && table.shows_result() {
            *table = idle(shoe.seated(table.table(), shoe.stake), Some(table));
            self.saved.phase = Phase::Between;
            cues.extend([
                Cue::Play(Sound::Card),
                Cue::Say(msg!("count-ask", over = self.cut_card_is_out())),
            ]);
        } else if let TableAction::Advance | TableAction::Skip = action {
            Rc::make_mut(table).reduce(action, settings, cues)?;
        }
        Ok(())
    }

    fn change_bet(&mut self, steps: isize, cues: &mut Vec<Cue>) -> Option<()> {
        let (table, shoe) = (self.table.as_mut()?, self.saved.shoe.as_mut()?);
        let choices = shoe.choices();
        let place = choices.iter().position(|&it| it == shoe.stake).unwrap_or(0);
        shoe.stake = *choices.get(place.checked_add_signed(steps)?)?;
        let sitting = shoe.seated(table.table(), shoe.stake);
        Rc::make_mut(table).sitting = sitting;
        cues.push(Cue::Play(Sound::Chips));
        Some(())
    }

    fn take_grade(&mut self, grade: Rc<Grade>) {
        if let Some(shoe) = self.saved.shoe.as_ref().filter(|_| self.saved.phase == Phase::Ended) {
            let errors =
                [grade.slips.len(), grade.bets.len(), grade.plays.len()].map(|it| it as u16);
            let mark = Mark { speed: shoe.speed, rounds: shoe.rounds.len() as u16, errors };
            let is_whole = self.cut_card_is_out();
            let marks = &mut self.saved.marks;
            marks.extend(is_whole.then_some(mark));
            marks.drain(..marks.len().saturating_sub(MARKS_KEPT));
            (self.unfiled, self.saved.phase) = (grade.evidence.clone(), Phase::Graded);
        }
        self.grade = Some(grade).filter(|_| self.saved.phase == Phase::Graded);
    }

    fn restore(saved: &Saved) -> Option<Rc<Blackjack>> {
        let shoe = saved.shoe.as_ref().filter(|it| it.choices().contains(&it.stake))?;
        let counts = shoe.rounds.iter().map(|it| it.said).chain([shoe.said]);
        counts.into_iter().all(|it| it.unsigned_abs() <= FARTHEST_COUNT as u32).then_some(())?;
        if shoe.rounds.is_empty() {
            return (saved.phase == Phase::Between)
                .then(|| idle(shoe.seated(&shoe.opening(), shoe.stake), None));
        }
        let mut table = Blackjack::resumed(shoe.replay(&mut |_, _, _| {})?);
        table.hold_result();
        match saved.phase {
            Phase::Dealing => {
                (table.is_round_over() || table.decision().is_some()).then(|| table.into())
            }
            Phase::Between | Phase::Ended | Phase::Graded => {
                table.is_round_over().then(|| idle(shoe.seated(table.table(), shoe.stake), None))
            }
        }
    }

    fn of(saved: Saved) -> Self {
        Self { table: Self::restore(&saved), saved, grade: None, chart: None, unfiled: Vec::new() }
    }
}

impl Model for Rehearsal {
    type Action = Action;

    const KEY: SaveKey = KEY;

    fn fresh(_: Seed) -> Self {
        Self::of(Saved::default())
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(match salvage::open(data)?.map(Self::of) {
            Opened::Whole(game) | Opened::Salvaged(game)
                if game.saved.shoe.is_some() && game.table.is_none() =>
            {
                Opened::Salvaged(Self::of(Saved { shoe: None, ..game.saved }))
            }
            opened @ (Opened::Whole(_) | Opened::Salvaged(_)) => opened,
        })
    }

    fn save(&self) -> String {
        to_json(&self.saved)
    }

    fn file(&mut self, storage: &mut Storage, now: Time) {
        let Some(chart) = self.chart.as_ref().filter(|_| !self.unfiled.is_empty()) else { return };
        PracticeMoves::new(chart, std::mem::take(&mut self.unfiled)).record(storage, now);
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        // The dealer keeps the pace that is set here.
        let settings = &settings.clone().with(PACE.to(Pace::Normal));
        let has_begun = self.saved.shoe.as_ref().is_some_and(|it| !it.rounds.is_empty());
        match action {
            Action::SetSpeed(speed) => {
                self.saved.speed = speed;
                if let Some(shoe) =
                    self.saved.shoe.as_mut().filter(|_| self.saved.phase == Phase::Dealing)
                {
                    shoe.speed = shoe.speed.min(speed);
                }
            }
            Action::SetOthers(others) => self.saved.others = others,
            Action::Start(plan, seed) if self.saved.shoe.is_none() => {
                let shoe = Shoe::new(*plan, self.saved.others, Speed::Fast, seed)
                    .ok_or_else(|| msg!("count-shuffled"))?;
                *self = Self::of(Saved {
                    shoe: Some(shoe),
                    phase: Phase::Between,
                    ..self.saved.clone()
                });
                cues.push(Cue::Play(Sound::Shuffle));
            }
            Action::Count(by) if self.is_between() && has_begun => {
                if let Some(shoe) = &mut self.saved.shoe {
                    shoe.said = shoe.said.saturating_add(by).clamp(-FARTHEST_COUNT, FARTHEST_COUNT);
                }
            }
            Action::Bet(steps) if self.is_between() => drop(self.change_bet(steps, cues)),
            Action::Deal if self.is_between() && self.is_ready() && !self.cut_card_is_out() => {
                self.deal(settings, cues)?
            }
            Action::AtTable(action) => self.at_table(*action, settings, cues)?,
            Action::End if self.is_between() && has_begun => self.saved.phase = Phase::Ended,
            Action::End | Action::Leave if !has_begun || self.saved.phase == Phase::Graded => {
                *self = Self::of(Saved { shoe: None, phase: Phase::Between, ..self.saved.clone() });
            }
            Action::End if self.saved.phase == Phase::Dealing => {
                Err(msg!("refusal-round-under-way"))?
            }
            Action::Charted(chart) => self.chart = Some(chart),
            Action::Graded(grade) => self.take_grade(grade),
            // Sent a moment too late, or twice.
            Action::Start(..)
            | Action::Count(_)
            | Action::Bet(_)
            | Action::Deal
            | Action::End
            | Action::Leave => {}
        }
        Ok(())
    }
}
