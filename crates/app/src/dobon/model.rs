//! The state of the Dobon page, and what each action does to it.

use baize::cards::{Card, Seed};
use baize::dobon::{Event, Hint, Level, Move, Refusal, Round, Rules};

use super::address::DobonPractice;
use super::cast::Cast;
use super::jobs::ChooseMove;
use super::narration;
use super::scene::{self, Scene};
use super::sitting::Sitting;
use crate::shared::cue::Cue;
use crate::shared::job::JobRequest;
use crate::shared::message::Message;
use crate::shared::pacing::{Paced, Playback};
use crate::shared::save::{Opened, SaveError, SaveKey};
use crate::shared::settings::{Pace, Setting, Settings};
use crate::shared::social::party::PartyGame;
use crate::shared::store::Model;

/// Whether the page calls for the player.
pub const AUTO_CALL: Setting<bool> = Setting::switch("auto_call");

#[derive(Clone)]
pub struct Dobon {
    pub sitting: Sitting,
    /// As it was before the last move.
    before: Option<Sitting>,
    pub show: Playback,
    /// The 8 for which the player is choosing a suit.
    pub naming: Option<Card>,
    /// The guest whose cards are showing. It is never saved, so a reload shows the cover.
    holder: Option<u8>,
    wants_hint: bool,
    pub hint: Option<Hint>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Play(Move),
    CancelNaming,
    /// The pause before the next event is over, or a rival is due to move.
    Advance,
    AskHint,
    /// The worker's move for a Hard rival, or for a hint.
    Chosen(Hint),
    GoOnAsNormal,
    ShowCards,
    HideCards,
    /// Whether the table is to call for the guest whose cards are showing.
    SetCalling(bool),
    NextRound,
    Start(Rules, Level, Seed),
}

impl Dobon {
    pub fn new(sitting: Sitting) -> Self {
        let show = Playback::past(sitting.game().round().events());
        let (before, naming, holder, wants_hint, hint) = Default::default();
        Self { sitting, before, show, naming, holder, wants_hint, hint }
    }

    /// With the deal still to be shown.
    pub fn dealing(sitting: Sitting) -> Self {
        Self { show: Playback::default(), ..Self::new(sitting) }
    }

    pub fn practice(practice: &DobonPractice, entropy: Seed) -> Self {
        Self::new(Sitting::shared(practice.game(entropy), Level::Easy, practice.guests()))
    }

    pub fn round(&self) -> &Round {
        self.sitting.game().round()
    }

    pub fn cast(&self, settings: &Settings) -> Cast {
        Cast::of(self.sitting.guests(), settings)
    }

    /// From the seat of whoever has the device, or is to have it.
    pub fn scene(&self) -> Scene {
        let people = self.sitting.people();
        let turn = |event: &Event| if let Event::Turn(it, _) = *event { Some(it) } else { None };
        let latest = self.shown().iter().filter_map(turn).rfind(|&it| it < people);
        let viewer = self.holder.or(latest).unwrap_or_default();
        let is_covered = self.sitting.is_shared() && self.holder.is_none();
        Scene::after(0..people, viewer, is_covered, self.round().hands().len(), self.shown())
    }

    /// The scores and statistics as far as the table has shown them.
    pub fn as_shown(&self) -> &Sitting {
        let is_ahead = self.round().outcome().is_some() && self.coming().is_some();
        self.before.as_ref().filter(|_| is_ahead).unwrap_or(&self.sitting)
    }

    /// Who is to move, once the show has caught up.
    fn actor(&self) -> Option<u8> {
        self.round().actor().filter(|_| self.coming().is_none())
    }

    fn person_due(&self) -> Option<u8> {
        self.actor().filter(|&actor| actor < self.sitting.people())
    }

    /// A rival waits while a guest looks at the cards that they have drawn.
    fn is_rival_due(&self) -> bool {
        self.actor().is_some() && self.person_due().is_none() && self.holder.is_none()
    }

    /// Whether whoever sees their cards is to move.
    pub fn is_your_move(&self) -> bool {
        self.person_due().is_some_and(|it| !self.sitting.is_shared() || self.holder == Some(it))
    }

    /// The guest who is to take the device.
    pub fn awaited(&self) -> Option<u8> {
        self.person_due().filter(|_| self.sitting.is_shared() && self.holder.is_none())
    }

    /// Whether a guest whose turn is over still has their cards showing.
    pub fn lingers(&self) -> bool {
        self.holder.is_some() && self.actor().is_some() && !self.is_your_move()
    }

    pub fn holder(&self) -> Option<u8> {
        self.holder
    }

    pub fn can(&self, play: Move) -> bool {
        self.is_your_move() && matches!(self.round().check(play), Ok(()) | Err(Refusal::Naming))
    }

    pub fn playable(&self) -> Vec<Card> {
        self.round().hands()[usize::from(self.holder.unwrap_or(0))]
            .cards()
            .filter(|&card| self.can(Move::Play(card)))
            .collect()
    }

    fn rival_searches(&self) -> bool {
        self.sitting.level() == Level::Hard
    }

    pub fn errand(&self) -> Option<JobRequest<Action>> {
        let wanted =
            self.is_your_move() && self.wants_hint || self.is_rival_due() && self.rival_searches();
        let view = self.round().view().filter(|_| wanted)?;
        Some(JobRequest::new(&ChooseMove(view, self.sitting.next_seed()), Action::Chosen))
    }

    /// How long until the next [`Action::Advance`], if one is due.
    pub fn pause(&self, pace: Pace) -> Option<u32> {
        self.next_pause(pace).or((self.is_rival_due() && !self.rival_searches()).then_some(0))
    }

    fn forget_turn(&mut self) {
        (self.naming, self.wants_hint, self.hint) = (None, false, None);
    }

    fn make(&mut self, play: Move) -> Result<(), Message> {
        let before = self.sitting.clone();
        self.sitting.play(play).map_err(|it| narration::refusal(it, play, self.round()))?;
        self.before = Some(before);
        // Whoever has drawn has new cards to look at, and hides them when they are ready.
        if play != Move::Draw && self.round().actor() != self.holder {
            self.holder = None;
        }
        // Nobody else is called to the device before then.
        let mut coming = self.events().iter().enumerate().skip(self.shown().len());
        let passes = coming.find(|it| matches!(it.1, Event::Turn(..))).map(|it| it.0);
        self.show.held_at =
            passes.filter(|_| self.holder.is_some() && self.round().actor() != self.holder);
        self.forget_turn();
        self.show.beat += 1;
        Ok(())
    }

    fn deal(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        self.forget_turn();
        (self.holder, self.show.held_at) = (None, None);
        self.show.next_deal();
        self.advance(settings, cues);
    }
}

impl Paced for Dobon {
    type Event = Event;

    fn events(&self) -> &[Event] {
        self.round().events()
    }

    fn show(&self) -> &Playback {
        &self.show
    }

    fn show_mut(&mut self) -> &mut Playback {
        &mut self.show
    }

    fn pause_before(&self, next: Event) -> u32 {
        scene::pause(self.shown().last().copied(), next, self.sitting.people())
    }

    fn saw(&mut self, event: Event, settings: &Settings, cues: &mut Vec<Cue>) {
        narration::tell(event, self.sitting.game(), &self.cast(settings), cues);
        if self.can(Move::Call) {
            cues.push(Cue::Say(msg!("dobon-may-call")));
        }
    }
}

impl PartyGame for Dobon {
    const PARTY: SaveKey = SaveKey::new("dobon-party", 1);
}

impl Model for Dobon {
    type Action = Action;

    const KEY: SaveKey = SaveKey::new("dobon", 2);

    fn fresh(entropy: Seed) -> Self {
        Self::new(Sitting::guided(entropy))
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(Sitting::open(data, entropy)?.map(Self::new))
    }

    fn save(&self) -> String {
        self.sitting.save()
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let rival_is_due = self.is_rival_due();
        match action {
            Action::Play(..) | Action::AskHint if self.awaited().is_some() => {
                Err(msg!("dobon-show-first"))?;
            }
            Action::Play(..) | Action::AskHint if !self.is_your_move() => {
                Err(msg!("dobon-not-now", over = self.scene().over))?;
            }
            Action::Play(play) if self.round().check(play) == Err(Refusal::Naming) => {
                self.naming = play.card()
            }
            Action::Play(play) => {
                self.make(play)?;
                self.advance(settings, cues);
            }
            Action::CancelNaming => self.naming = None,
            Action::Advance if rival_is_due => {
                self.sitting.quick_move().map_or(Ok(()), |it| self.make(it))?
            }
            Action::Advance => self.advance(settings, cues),
            Action::AskHint => self.wants_hint = true,
            Action::Chosen(hint) if rival_is_due => self.make(hint.play)?,
            Action::Chosen(hint) if self.wants_hint => {
                (self.hint, self.wants_hint, self.sitting.hinted) = (Some(hint), false, true);
            }
            Action::Chosen(_) => {}
            Action::ShowCards => self.holder = self.holder.or(self.awaited()),
            Action::HideCards => {
                self.forget_turn();
                (self.holder, self.show.held_at) = (None, None);
                self.advance(settings, cues);
            }
            Action::SetCalling(calls) => {
                self.holder.iter().for_each(|&guest| self.sitting.set_calling(guest, calls));
            }
            Action::GoOnAsNormal => self.sitting.go_on_as_normal(),
            Action::NextRound => {
                if self.scene().over && self.sitting.next_round() {
                    self.deal(settings, cues);
                }
            }
            Action::Start(rules, level, seed) => {
                self.sitting.start(rules, level, seed);
                self.deal(settings, cues);
            }
        }
        Ok(())
    }
}
