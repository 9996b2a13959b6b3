//! The state of count mode, and what each action does to it.

use baize::blackjack::{Event, Refusal};

use super::format::{FinishedShoe, KEY, Phase, Saved, Speed};
use super::grading::{Grade, GradeShoe};
use super::shoe::{RoundRecord, ShoeRecord};
use crate::blackjack::counting::plan::Plan;
use crate::blackjack::mastery::report::PracticeMoves;
use crate::blackjack::prelude::*;
use crate::blackjack::study::jobs::DrawChart;
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::{self, Stage, Table};
use crate::shared::save::salvage;
use crate::shared::settings::PACE;

/// The name of the job that the page waits for: first the chart, and at the end the grade.
pub const JOB: &str = "count-mode";
const SHOES_KEPT: usize = 10;
/// A finished round lies on the table for as long as so many cards take.
const CARDS_TO_SWEEP: u32 = 4;
/// In halves, either way. No shoe's count gets there.
const FARTHEST_COUNT: i32 = 2000;

#[derive(Clone)]
pub struct CountMode {
    pub saved: Saved<ShoeRecord>,
    /// While there is a shoe.
    pub table: Option<Table>,
    pub grade: Option<Rc<Grade>>,
    /// The other players go by it.
    chart: Option<Rc<Chart>>,
}

#[derive(Clone, Debug)]
pub enum Action {
    SetSpeed(Speed),
    SetOthers(u8),
    Start(Box<Plan>, Seed),
    /// Changes the count that the player holds, by so many halves.
    ChangeCount(i32),
    /// Moves so far among the plan's stakes.
    ChangeBet(isize),
    Deal,
    Table(table::Action),
    AskCoach,
    /// Between rounds: at the cut card, or sooner.
    End,
    Leave,
    ChartReady(Rc<Chart>),
    Graded(Rc<Grade>),
}

impl CountMode {
    /// A shoe that does not replay is left out.
    fn new(mut saved: Saved<ShoeRecord>) -> Self {
        let table = saved.shoe.as_ref().and_then(|shoe| restore(shoe, saved.phase));
        if table.is_none() {
            saved.shoe = None;
        }
        Self { saved, table, grade: None, chart: None }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.saved.shoe.is_some() && self.saved.phase == Phase::Between
    }

    pub fn is_cut_card_out(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.engine().shoe().shuffle_due())
    }

    pub fn has_chart(&self) -> bool {
        self.chart.is_some()
    }

    /// How long until the dealer's next step, if one is due.
    fn pause(&self, table: &Table) -> Option<u32> {
        let card = self.saved.speed.card_ms();
        match table.coming() {
            Some(Event::Settled { .. } | Event::InsuranceSettled { .. }) => Some(card / 3),
            Some(_) => Some(card),
            None => (table.stage() == Stage::ResultKept).then_some(CARDS_TO_SWEEP * card),
        }
    }

    /// Leaves the shoe, or starts another.
    fn set_shoe(&mut self, shoe: Option<ShoeRecord>) {
        *self = Self::new(Saved { shoe, phase: Phase::Between, ..self.saved.clone() });
    }

    /// The actions that need a shoe. Any that comes a moment too late, or twice, does nothing.
    fn play(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let Saved { shoe: Some(shoe), phase, speed, .. } = &mut self.saved else { return Ok(()) };
        let Some(table) = &mut self.table else { return Ok(()) };
        let is_between = *phase == Phase::Between;
        let has_begun = !shoe.rounds.is_empty();
        match (action, &self.chart) {
            (Action::ChangeCount(by), _) if is_between && has_begun => {
                shoe.own_count =
                    shoe.own_count.saturating_add(by).clamp(-FARTHEST_COUNT, FARTHEST_COUNT);
            }
            (Action::ChangeBet(by), _) if is_between => {
                let choices = shoe.choices();
                let index = choices.binary_search(&shoe.stake).unwrap_or(0);
                if let Some(&stake) = index.checked_add_signed(by).and_then(|it| choices.get(it)) {
                    shoe.stake = stake;
                    table.seats = shoe.seats(stake);
                    cues.push(Cue::Play(Sound::Chips));
                }
            }
            (Action::Deal, Some(chart)) if is_between && !table.engine().shoe().shuffle_due() => {
                table.deal().map_err(refusal)?;
                let ShoeRecord { own_count, stake, .. } = *shoe;
                shoe.rounds.push(RoundRecord {
                    own_count,
                    stake,
                    moves: table.play_computers(chart).map_err(refusal)?,
                });
                shoe.speed = shoe.speed.min(*speed);
                *phase = Phase::Dealing;
                table.advance(settings, cues);
            }
            (Action::Table(table::Action::Play { seat, play }), Some(chart))
                if table.awaits(seat) =>
            {
                table.make_move(play).map_err(refusal)?;
                if let Some(round) = shoe.rounds.last_mut() {
                    round.moves = table.play_computers(chart).map_err(refusal)?;
                }
                table.advance(settings, cues);
            }
            (Action::Table(table::Action::Advance), _) if table.stage() == Stage::ResultKept => {
                sweep(table, shoe).map_err(refusal)?;
                *phase = Phase::Between;
                let is_over = table.engine().shoe().shuffle_due();
                cues.extend([Cue::Play(Sound::Card), Cue::Say(msg!("count-ask", over = is_over))]);
            }
            (Action::Table(action), Some(_)) => table.reduce(action, settings, cues)?,
            (Action::AskCoach, _) => return Err(msg!("count-no-coach")),
            (Action::End, _) if is_between && has_begun => *phase = Phase::Ended,
            (Action::End | Action::Leave, _) if !has_begun || *phase == Phase::Graded => {
                self.set_shoe(None);
            }
            (Action::End, _) if *phase == Phase::Dealing => {
                return Err(msg!("refusal-round-under-way"));
            }
            _ => {}
        }
        Ok(())
    }

    /// A shoe goes into the records once, though it is graded again after every reload.
    fn take_grade(&mut self, grade: Rc<Grade>, cues: &mut Vec<Cue>) {
        let is_whole = self.is_cut_card_out();
        let Saved { shoe: Some(shoe), phase, history, .. } = &mut self.saved else { return };
        if *phase == Phase::Ended {
            *phase = Phase::Graded;
            if is_whole {
                let errors = grade.error_counts().map(|count| count as u16);
                let rounds = shoe.rounds.len() as u16;
                history.push(FinishedShoe { speed: shoe.speed, rounds, errors });
            }
            history.drain(..history.len().saturating_sub(SHOES_KEPT));
            if let Some(chart) = &self.chart
                && !grade.evidence.is_empty()
            {
                cues.push(Cue::report(PracticeMoves::new(chart, grade.evidence.clone())));
            }
        }
        if *phase == Phase::Graded {
            self.grade = Some(grade);
        }
    }
}

/// Puts the cards in the tray, and the next stake in the player's first seat.
fn sweep(table: &mut Table, shoe: &ShoeRecord) -> Result<(), Refusal> {
    table.clear()?;
    table.seats = shoe.seats(shoe.stake);
    table.activate(table.seats.first_own().unwrap_or_default());
    Ok(())
}

/// The table as a save left it, unless the save could not have come from play.
fn restore(shoe: &ShoeRecord, phase: Phase) -> Option<Table> {
    let mut counts = shoe.rounds.iter().map(|round| round.own_count).chain([shoe.own_count]);
    let is_sound = shoe.choices().contains(&shoe.stake)
        && counts.all(|count| (-FARTHEST_COUNT..=FARTHEST_COUNT).contains(&count))
        && (phase == Phase::Between || !shoe.rounds.is_empty());
    if !is_sound {
        return None;
    }
    let mut table = shoe.replay(&mut |_, _, _| {})?;
    if phase == Phase::Dealing {
        return table.computer_to_move().is_none().then_some(table);
    }
    sweep(&mut table, shoe).ok()?;
    Some(table.following(None))
}

impl Model for CountMode {
    type Action = Action;

    const KEY: SaveKey = KEY;

    fn fresh(_: Seed) -> Self {
        Self::new(Saved::default())
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        let mut lost_shoe = false;
        let opened = salvage::open(data)?.map(|saved: Saved<ShoeRecord>| {
            let had_shoe = saved.shoe.is_some();
            let game = Self::new(saved);
            lost_shoe = had_shoe && game.table.is_none();
            game
        });
        Ok(if lost_shoe { Opened::Salvaged(opened.value()) } else { opened })
    }

    fn save(&self) -> String {
        to_json(&self.saved)
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::SetSpeed(speed) => {
                self.saved.speed = speed;
                if let Saved { shoe: Some(shoe), phase: Phase::Dealing, .. } = &mut self.saved {
                    shoe.speed = shoe.speed.min(speed);
                }
            }
            Action::SetOthers(others) => self.saved.others = others,
            Action::Start(plan, seed) if self.saved.shoe.is_none() => {
                let shoe = ShoeRecord::new(*plan, self.saved.others, seed);
                self.set_shoe(Some(shoe.ok_or_else(|| msg!("count-shuffled"))?));
                cues.push(Cue::Play(Sound::Shuffle));
            }
            Action::ChartReady(chart) => self.chart = Some(chart),
            Action::Graded(grade) => self.take_grade(grade, cues),
            Action::Start(..)
            | Action::ChangeCount(_)
            | Action::ChangeBet(_)
            | Action::Deal
            | Action::Table(_)
            | Action::AskCoach
            | Action::End
            | Action::Leave => {
                // The dealer keeps this mode's speed, whatever the pace in the settings.
                self.play(action, &settings.clone().with(PACE.to(Pace::Normal)), cues)?;
            }
        }
        Ok(())
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = Due::default();
        let (Some(shoe), Some(table)) = (&self.saved.shoe, &self.table) else { return due };
        if self.chart.is_none() {
            let job = DrawChart(shoe.plan.rules);
            due.job(JOB, JobRequest::new(&job, |chart| Action::ChartReady(chart.into())));
        } else if self.saved.phase == Phase::Dealing {
            // The dealer waits for someone who has looked away.
            let is_watched = conditions.is_visible && !conditions.has_dialog;
            let pause = if is_watched { self.pause(table) } else { None };
            due.extend(table.due_with_pause(conditions, pause).map(Action::Table));
        } else if self.saved.phase != Phase::Between && self.grade.is_none() {
            let graded = |grade: Option<Grade>| Action::Graded(grade.unwrap_or_default().into());
            due.job(JOB, JobRequest::new(&GradeShoe(shoe.clone()), graded));
        }
        due
    }
}
