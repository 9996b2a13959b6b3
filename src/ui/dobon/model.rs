use std::rc::Rc;

use baize::address::DobonPractice;
use baize::cards::{Card, Random, Seed};
use baize::dobon::{Hint, Level, Move, Refusal, Round, Rules};
use baize::jobs::{Answer, Request};
use baize::save::dobon::Sitting;
use baize::save::settings::Pace;
use baize::save::{Opened, SaveError};

use super::narration;
use super::scene::{self, Scene, YOU};
use crate::ui::platform::page;
use crate::ui::room::Cue;
use crate::ui::store::Model;

#[derive(Clone)]
pub struct Dobon {
    pub sitting: Sitting,
    /// How many of the round's events the player has seen.
    shown: usize,
    /// Rises with every step of the show, and restarts its timer.
    pub beat: u32,
    /// Rises with every deal, to tell one round's cards from the next's.
    pub deals: u32,
    /// The 8 for which the player is choosing a suit.
    pub naming: Option<Card>,
    wants_hint: bool,
    pub hint: Option<Hint>,
    /// The worker has failed, so Hard plays as Normal.
    pub unaided: bool,
}

#[derive(Clone)]
pub enum Action {
    Play(Move, Pace),
    CancelNaming,
    /// The pause before the next event is over, or a rival is due to move.
    Advance(Pace),
    AskHint,
    Answer(Option<Rc<Answer>>),
    NextRound(Pace),
    Start(Rules, Level, Seed, Pace),
}

impl Dobon {
    fn new(sitting: Sitting) -> Self {
        let (beat, deals, naming, wants_hint, hint, unaided) = Default::default();
        let shown = sitting.game().round().events().len();
        Self { sitting, shown, beat, deals, naming, wants_hint, hint, unaided }
    }

    pub fn practice(practice: &DobonPractice) -> Self {
        Self::new(Sitting::new(practice.game(page::entropy()), Level::Easy))
    }

    pub fn round(&self) -> &Round {
        self.sitting.game().round()
    }

    pub fn scene(&self) -> Scene {
        Scene::after(self.round().hands().len(), &self.round().events()[..self.shown])
    }

    /// Who is to move, once the show has caught up.
    fn actor(&self) -> Option<u8> {
        self.round().actor().filter(|_| self.shown == self.round().events().len())
    }

    pub fn is_your_move(&self) -> bool {
        self.actor() == Some(YOU)
    }

    pub fn can(&self, play: Move) -> bool {
        self.is_your_move() && matches!(self.round().check(play), Ok(()) | Err(Refusal::Naming))
    }

    pub fn playable(&self) -> Vec<Card> {
        self.round().hands()[0].cards().filter(|&card| self.can(Move::Play(card))).collect()
    }

    fn rival_searches(&self) -> bool {
        self.sitting.level() == Level::Hard && !self.unaided
    }

    pub fn request(&self) -> Option<Request> {
        let wanted = if self.actor()? == YOU { self.wants_hint } else { self.rival_searches() };
        Some(Request::Dobon(self.round().view().filter(|_| wanted)?, self.sitting.whim()))
    }

    /// How long until the next [`Action::Advance`], if one is due.
    pub fn pause(&self, pace: Pace) -> Option<u32> {
        let (shown, coming) = self.round().events().split_at(self.shown);
        let next =
            coming.first().map(|&next| pace.scale(scene::pause(shown.last().copied(), next)));
        next.or(self.actor().filter(|&actor| actor != YOU && !self.rival_searches()).map(|_| 0))
    }

    /// Shows the next event, and all that follow it without a pause.
    fn advance(&mut self, pace: Pace, cues: &mut Vec<Cue>) {
        self.beat += 1;
        while let Some(&event) = self.round().events().get(self.shown) {
            self.shown += 1;
            narration::tell(event, self.sitting.game(), cues);
            if self.pause(pace) != Some(0) {
                break;
            }
        }
        if self.can(Move::Call) {
            cues.push(Cue::Say(t!("dobon-may-call")));
        }
    }

    fn make(&mut self, play: Move) -> Result<(), String> {
        self.sitting.play(play).map_err(narration::refusal)?;
        (self.naming, self.wants_hint, self.hint, self.beat) = (None, false, None, self.beat + 1);
        Ok(())
    }

    fn quick_move(&self, level: Level) -> Option<Move> {
        Some(level.choose_at_once(
            &self.round().view()?,
            &mut Random::new(Seed::from(self.sitting.whim())),
        ))
    }

    fn deal(&mut self, pace: Pace, cues: &mut Vec<Cue>) {
        let (beat, deals, unaided) = (self.beat, self.deals + 1, self.unaided);
        *self = Self { shown: 0, beat, deals, unaided, ..Self::new(self.sitting.clone()) };
        self.advance(pace, cues);
    }
}

impl Model for Dobon {
    type Action = Action;

    const KEY: &str = "dobon";

    fn fresh() -> Self {
        Self::new(Sitting::guided(page::entropy()))
    }

    fn open(data: &str) -> Result<Opened<Self>, SaveError> {
        Ok(Sitting::open(data, page::entropy())?.map(Self::new))
    }

    fn save(&self) -> String {
        self.sitting.save()
    }

    fn reduce(&mut self, action: Action, cues: &mut Vec<Cue>) -> Result<(), String> {
        let rival_is_due = self.actor().is_some_and(|actor| actor != YOU);
        match action {
            Action::Play(..) | Action::AskHint if !self.is_your_move() => {
                Err(t!("dobon-not-now", over = self.scene().over))?;
            }
            Action::Play(play, _) if self.round().check(play) == Err(Refusal::Naming) => {
                self.naming = play.card()
            }
            Action::Play(play, pace) => {
                self.make(play)?;
                self.advance(pace, cues);
            }
            Action::CancelNaming => self.naming = None,
            Action::Advance(_) if rival_is_due => {
                self.quick_move(self.sitting.level()).map_or(Ok(()), |it| self.make(it))?
            }
            Action::Advance(pace) => self.advance(pace, cues),
            Action::AskHint => self.wants_hint = true,
            Action::Answer(answer) => match answer.as_deref() {
                Some(Answer::Dobon(hint)) if rival_is_due => self.make(hint.play)?,
                Some(Answer::Dobon(hint)) => (self.hint, self.wants_hint) = (Some(*hint), false),
                _ if rival_is_due => self.unaided = true,
                _ => {
                    self.wants_hint = false;
                    Err(t!("engine-unavailable"))?;
                }
            },
            Action::NextRound(pace) => {
                if self.scene().over && self.sitting.next_round() {
                    self.deal(pace, cues);
                }
            }
            Action::Start(rules, level, seed, pace) => {
                self.sitting.start(rules, level, seed);
                self.deal(pace, cues);
            }
        }
        Ok(())
    }
}
