//! The dress rehearsal: twenty rounds as a casino deals them, and then a verdict.

use super::plan::{Field, TripPlan};
use crate::blackjack::mastery::report::PracticeMoves;
use crate::blackjack::mastery::{Evidence, RIGHT};
use crate::blackjack::notation;
use crate::blackjack::prelude::*;
use crate::blackjack::settings::{GESTURES, HIDE_TOTALS};
use crate::blackjack::study::jobs::DrawChart;
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::seats::{Controller, Seat, Seats};
use crate::blackjack::table::{self, Stage, Table};
use crate::shared::save::salvage;
use crate::shared::settings::PACE;

pub const ROUNDS: usize = 20;
/// The name of the job for the chart, which the other players go by.
pub const JOB: &str = "rehearsal";
/// After so long a dealer would prompt you.
pub const PATIENCE_MS: u32 = 8000;
/// Someone who is ready needs no more than these.
pub const FEW_PROMPTS: u32 = 2;
/// How long a finished round lies on the table.
const RESULT_MS: u32 = 2200;
/// The bankroll, in bets. Should even that run out, the rehearsal ends there.
const BETS_IN_HAND: i64 = 50;
const SEATS: [Controller; 3] = [Controller::Computer, Controller::You, Controller::Computer];

/// Every seat's moves in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Round(#[serde(with = "notation")] Vec<Move>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub cell: u16,
    pub play: Move,
    pub best: Move,
}

/// One rehearsal, as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(with = "notation")]
    pub rules: Rules,
    bet: u32,
    #[serde(with = "notation")]
    seed: Seed,
    rounds: Vec<Round>,
    pub decisions: u32,
    pub mistakes: Vec<Mistake>,
    /// How often the dealer had to prompt.
    pub hesitations: u32,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ready,
    Nearly,
    NotYet,
}

impl Record {
    /// From 1.
    pub fn round_number(&self) -> usize {
        self.rounds.len().max(1)
    }

    pub fn verdict(&self) -> Verdict {
        match (self.mistakes.len(), self.hesitations) {
            (..=1, ..=FEW_PROMPTS) => Verdict::Ready,
            (..=3, ..=5) => Verdict::Nearly,
            _ => Verdict::NotYet,
        }
    }

    /// The table with the last round on it, unless the rounds do not replay.
    fn replay(&self) -> Option<Table> {
        let bet = Chips::whole(self.bet.into());
        let mut seats = Seats::empty();
        for (seat, controller) in SEATS.into_iter().enumerate() {
            seats[seat] = Seat::new(controller, bet);
        }
        let engine = baize::blackjack::Table::new(self.rules, self.seed);
        let mut table =
            Table::new(engine, seats, &|_| bet.scaled(BETS_IN_HAND, 1)).keeping_results();
        for Round(moves) in self.rounds.iter().take(ROUNDS) {
            table.clear().ok()?;
            table.replay(moves).ok()?;
        }
        table.computer_to_move().is_none().then_some(table)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Saved {
    latest: Option<Record>,
}

#[derive(Clone, Default)]
pub struct Rehearsal {
    /// The one under way, or else the last.
    pub dealt: Option<(Record, Table)>,
    chart: Option<Rc<Chart>>,
    /// The dealer has already prompted for this move.
    has_prompted: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Start(TripPlan, Seed),
    ChartReady(Rc<Chart>),
    /// Deals the next round, or after the last gives the verdict.
    NextRound,
    Table(table::Action),
    Prompt,
    /// Gives up the one under way.
    Leave,
}

/// The player's settings, but with gestures, no totals, and a dealer who is never hurried. Someone
/// who has turned all pauses off still gets none.
pub fn at_the_casino(settings: &Settings) -> Settings {
    let pace = if settings.get(&PACE) == Pace::Instant { Pace::Instant } else { Pace::Normal };
    settings.clone().with(PACE.to(pace)).with(GESTURES.to(true)).with(HIDE_TOTALS.to(true))
}

impl Rehearsal {
    fn new(record: Record) -> Self {
        Self { dealt: record.replay().map(|table| (record, table)), ..Self::default() }
    }

    pub fn has_chart(&self) -> bool {
        self.chart.is_some()
    }

    /// The actions of a rehearsal under way. Any that comes a moment too late does nothing.
    fn play(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let (Some((record, table)), Some(chart)) = (&mut self.dealt, &self.chart) else {
            return Ok(());
        };
        match action {
            Action::NextRound if is_between_rounds(table) && !record.is_over => {
                record.is_over = record.rounds.len() >= ROUNDS
                    || table.clear().and_then(|()| table.deal()).is_err();
                if record.is_over {
                    cues.push(Cue::Play(Sound::Fanfare));
                    return Ok(());
                }
                record.rounds.push(Round(table.play_computers(chart).map_err(refusal)?));
                table.advance(settings, cues);
            }
            Action::Table(table::Action::Play { seat, play }) if table.awaits(seat) => {
                table.check(seat, play)?;
                record.grade(table, chart, play, cues);
                table.make_move(play).map_err(refusal)?;
                record.rounds.pop();
                record.rounds.push(Round(table.play_computers(chart).map_err(refusal)?));
                self.has_prompted = false;
                table.advance(settings, cues);
            }
            Action::Table(action) => table.reduce(action, settings, cues)?,
            Action::Prompt if table.stage() == Stage::Deciding && !self.has_prompted => {
                self.has_prompted = true;
                record.hesitations = record.hesitations.saturating_add(1);
                cues.push(Cue::Toast(msg!("rehearsal-prompt")));
            }
            Action::Start(..)
            | Action::ChartReady(_)
            | Action::NextRound
            | Action::Prompt
            | Action::Leave => {}
        }
        Ok(())
    }
}

impl Record {
    /// For the move that is about to be made.
    fn grade(&mut self, table: &Table, chart: &Rc<Chart>, play: Move, cues: &mut Vec<Cue>) {
        let engine = table.engine();
        let Some((evidence, best)) = Evidence::at(chart, engine, play).zip(chart.play(engine))
        else {
            return;
        };
        self.decisions = self.decisions.saturating_add(1);
        if play != best && evidence.mark != Some(RIGHT) {
            self.mistakes.push(Mistake { cell: evidence.cell, play, best });
        }
        cues.push(Cue::report(PracticeMoves::new(chart, vec![evidence])));
    }
}

fn is_between_rounds(table: &Table) -> bool {
    matches!(table.stage(), Stage::BetweenRounds | Stage::ResultKept)
}

impl Model for Rehearsal {
    type Action = Action;

    const KEY: SaveKey = SaveKey::named("dress-rehearsal");

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        let mut is_lost = false;
        let opened = salvage::open(data)?.map(|Saved { latest }| {
            let rehearsal = latest.map(Self::new);
            is_lost = rehearsal.as_ref().is_some_and(|it| it.dealt.is_none());
            rehearsal.unwrap_or_default()
        });
        Ok(if is_lost { Opened::Salvaged(opened.value()) } else { opened })
    }

    fn save(&self) -> String {
        to_json(&Saved { latest: self.dealt.as_ref().map(|(record, _)| record.clone()) })
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Start(plan, seed) => {
                plan.check()?;
                *self = Self::new(Record {
                    rules: plan.rules,
                    bet: plan.get(Field::Bet),
                    seed,
                    rounds: Vec::new(),
                    decisions: 0,
                    mistakes: Vec::new(),
                    hesitations: 0,
                    is_over: false,
                });
                cues.push(Cue::Play(Sound::Shuffle));
            }
            Action::ChartReady(chart) => self.chart = Some(chart),
            Action::Leave => *self = Self::default(),
            Action::NextRound | Action::Table(_) | Action::Prompt => {
                self.play(action, &at_the_casino(settings), cues)?;
            }
        }
        Ok(())
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = Due::default();
        let Some((record, table)) = self.dealt.as_ref().filter(|it| !it.0.is_over) else {
            return due;
        };
        if self.chart.is_none() {
            let job = DrawChart(record.rules);
            due.job(JOB, JobRequest::new(&job, |chart| Action::ChartReady(chart.into())));
            return due;
        }
        due.claim_lead();
        // The dealer waits for someone who has looked away.
        if !conditions.is_visible || conditions.has_dialog {
            return due;
        }
        let settings = &at_the_casino(conditions.settings);
        due.extend(table.due(&Conditions { settings, ..*conditions }).map(Action::Table));
        if conditions.is_leading && is_between_rounds(table) {
            let pause = if table.is_dealt() { RESULT_MS } else { 0 };
            let pause = settings.get(&PACE).scale(pause).max(pause / 3);
            due.timer("next", record.rounds.len() as u32, pause, Action::NextRound);
        } else if conditions.is_leading && table.stage() == Stage::Deciding && !self.has_prompted {
            due.timer("prompt", record.decisions, PATIENCE_MS, Action::Prompt);
        }
        due
    }
}
