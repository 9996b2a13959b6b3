//! The Dobon table: what each action does to it, and what is due next.

use baize::dobon::{Event, Hint, Level, Move, Refusal, Round, Rules};

use super::jobs::ChooseMove;
use super::live::Following;
use super::{Practice, Seats, Session, format, narration};
use crate::prelude::*;
use crate::shared::settings::PACE;
use crate::shared::social::party::PartyGame;

/// Whether the page calls for the player.
pub const AUTO_CALL: Setting<bool> = Setting::switch("auto_call");

/// The name of the job that finds a hint, or a Hard rival's move.
pub const SEARCH_JOB: &str = "search";

#[derive(Clone)]
pub struct Dobon {
    pub session: Session,
    /// The session as it was before the last move.
    pub(super) before: Option<Session>,
    pub(super) playback: Playback,
    /// The cards that the player has picked to go down together.
    pub(super) picked: Vec<Card>,
    /// The people who have pressed Dobon! on the latest card, under manual calling.
    pub(super) callers: Vec<u8>,
    /// The wild card for which the player is choosing a suit.
    pub naming_suit: Option<Card>,
    /// The seat of the guest whose cards are showing. It is never saved, so a reload covers them.
    pub holder: Option<u8>,
    wants_hint: bool,
    pub hint: Option<Hint>,
    /// Only at a live table, where the other seats' moves and the cards come from the host.
    pub(super) live: Option<Following>,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// What the person in a seat does.
    Seat(u8, SeatAction),
    /// The move that the computer player in a seat has chosen.
    ComputerMove(u8, Move),
    /// The worker's hint for a seat.
    Hint(u8, Hint),
    /// Shows the next event.
    Advance,
    /// Ends the pause for calls.
    SettleCalls,
    SetManualCalling(bool),
    GoOnAsNormal,
    NextRound,
    Start(Rules, Level, Seed),
}

#[derive(Clone, Copy, Debug)]
pub enum SeatAction {
    Play(Move),
    PlayPicked,
    /// Puts the picked cards back, also those that wait for a suit.
    PutBack,
    FollowHint,
    AskHint,
    ShowCards,
    HideCards,
    /// Whether the table is to call for this guest.
    SetCalling(bool),
}

impl Dobon {
    /// With everything so far already shown.
    pub fn new(session: Session) -> Self {
        Self { playback: Playback::past(session.game().round().events()), ..Self::dealing(session) }
    }

    /// With the deal still to be shown.
    pub fn dealing(session: Session) -> Self {
        Self {
            session,
            before: None,
            playback: Playback::default(),
            picked: Vec::new(),
            callers: Vec::new(),
            naming_suit: None,
            holder: None,
            wants_hint: false,
            hint: None,
            live: None,
        }
    }

    pub fn practice(practice: &Practice, entropy: Seed) -> Self {
        Self::new(Session::new(practice.game(entropy), Level::Easy, practice.guests()))
    }

    pub fn seats(&self) -> &Seats {
        self.session.seats()
    }

    pub(super) fn round(&self) -> &Round {
        self.session.game().round()
    }

    /// Whether a guest's cards are face down even to them, since they do not have the device.
    pub(super) fn is_covered(&self, seat: u8) -> bool {
        self.seats().is_shared() && self.seats().is_local(seat) && self.holder != Some(seat)
    }

    /// The seat that is to move, once every event has been shown.
    pub(super) fn actor(&self) -> Option<u8> {
        let is_busy =
            self.coming().is_some() || self.session.awaits_calls() || self.waits_for_host();
        if is_busy { None } else { self.round().actor() }
    }

    /// The computer player who is to move. It waits while a guest looks at the cards they drew.
    fn computer_to_move(&self) -> Option<u8> {
        self.actor().filter(|&seat| {
            self.seats().is_computer(seat) && self.holder.is_none() && self.live.is_none()
        })
    }

    /// Whether the person in a seat is to move, and can see their cards.
    pub(super) fn may_move(&self, seat: u8) -> bool {
        self.actor() == Some(seat) && self.seats().is_local(seat) && !self.is_covered(seat)
    }

    pub(super) fn can(&self, seat: u8, play: Move) -> bool {
        self.may_move(seat) && matches!(self.round().check(play), Ok(()) | Err(Refusal::Naming))
    }

    fn act(
        &mut self,
        seat: u8,
        action: SeatAction,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let has_device = self.holder == Some(seat);
        match action {
            SeatAction::Play(Move::Call) if self.session.rules().manual_calling => {
                self.press_dobon(seat)?
            }
            SeatAction::Play(Move::Play(card) | Move::Add(card)) => {
                self.take_turn(seat, |game| game.pick(card), settings, cues)?;
            }
            SeatAction::Play(play) => {
                self.take_turn(seat, |game| game.ending_with(play), settings, cues)?
            }
            SeatAction::PlayPicked => self.take_turn(seat, Self::play_picked, settings, cues)?,
            SeatAction::FollowHint => {
                let moves = Vec::from_iter(self.hint.into_iter().flat_map(Hint::moves));
                self.take_turn(seat, |_| moves, settings, cues)?;
            }
            SeatAction::AskHint => {
                self.check_turn(seat)?;
                self.wants_hint = true;
            }
            SeatAction::PutBack if self.may_move(seat) => self.put_back(),
            SeatAction::ShowCards if self.awaited_guest() == Some(seat) => self.holder = Some(seat),
            SeatAction::HideCards if has_device => self.cover_and_advance(settings, cues),
            SeatAction::SetCalling(calls) if has_device => self.session.set_calling(seat, calls),
            SeatAction::PutBack
            | SeatAction::ShowCards
            | SeatAction::HideCards
            | SeatAction::SetCalling(_) => {}
        }
        Ok(())
    }

    fn check_turn(&self, seat: u8) -> Result<(), Message> {
        if self.awaited_guest().is_some() {
            return Err(msg!("dobon-show-first"));
        }
        self.may_move(seat)
            .then_some(())
            .ok_or_else(|| msg!("dobon-not-now", over = self.is_shown_over()))
    }

    /// `choose` gives the moves of a whole play, or none while it is still being put together.
    fn take_turn(
        &mut self,
        seat: u8,
        choose: impl FnOnce(&mut Self) -> Vec<Move>,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        self.check_turn(seat)?;
        let moves = choose(self);
        if !moves.is_empty() {
            self.play(&moves)?;
            self.advance(settings, cues);
        }
        Ok(())
    }

    pub(super) fn is_shown_over(&self) -> bool {
        self.shown().contains(&Event::Ended)
    }

    fn play(&mut self, moves: &[Move]) -> Result<(), Message> {
        let mut session = self.session.clone();
        for &play in moves {
            session.play(play).map_err(|reason| narration::refusal(reason, play, self.round()))?;
        }
        self.before = Some(std::mem::replace(&mut self.session, session));
        self.playback.held_at = None;
        self.send_moves(moves);
        if self.holder.is_some() && self.round().actor() != self.holder {
            // A guest who has drawn has new cards to look at, and the turn passes once they hide them.
            if moves == [Move::Draw] {
                let mut coming = self.shown().len()..self.events().len();
                self.playback.held_at =
                    coming.find(|&index| matches!(self.events()[index], Event::Turn(..)));
            } else {
                self.holder = None;
            }
        }
        self.forget_turn();
        self.playback.step += 1;
        Ok(())
    }

    fn put_back(&mut self) {
        self.picked.clear();
        self.naming_suit = None;
    }

    pub(super) fn forget_turn(&mut self) {
        self.put_back();
        self.wants_hint = false;
        self.hint = None;
    }

    pub(super) fn cover(&mut self) {
        self.forget_turn();
        self.holder = None;
        self.playback.held_at = None;
    }

    fn cover_and_advance(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        self.cover();
        self.advance(settings, cues);
    }

    /// Has the worker search for the best move of the seat that is to move.
    fn search(&self, due: &mut Due<Action>, action: impl Fn(Hint) -> Action + 'static) {
        if let Some(view) = self.round().view() {
            let job = ChooseMove(view, self.session.next_seed());
            due.job(SEARCH_JOB, JobRequest::new(&job, action));
        }
    }
}

impl PartyGame for Dobon {
    const PARTY: SaveKey = format::PARTY_KEY;
}

impl Model for Dobon {
    type Action = Action;

    const KEY: SaveKey = format::KEY;

    fn fresh(entropy: Seed) -> Self {
        Self::new(Session::guided(entropy))
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(Session::open(data, entropy)?.map(Self::new))
    }

    fn save(&self) -> String {
        self.session.save()
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Seat(seat, action) => self.act(seat, action, settings, cues)?,
            Action::ComputerMove(seat, play) if self.computer_to_move() == Some(seat) => {
                self.play(&[play])?;
            }
            Action::Hint(seat, hint) if self.wants_hint && self.may_move(seat) => {
                self.hint = Some(hint);
                self.wants_hint = false;
                self.session.hinted = true;
            }
            Action::SettleCalls if self.is_pausing_for_calls() => self.settle_calls(),
            Action::ComputerMove(..) | Action::Hint(..) | Action::SettleCalls => {}
            Action::SetManualCalling(is_on) => {
                if self.session.is_guided() || !self.session.set_manual_calling(is_on) {
                    return Err(msg!("dobon-calling-fixed"));
                }
                self.callers.clear();
                self.forget_turn();
            }
            Action::Advance => self.advance(settings, cues),
            Action::GoOnAsNormal => self.session.go_on_as_normal(),
            Action::NextRound if self.live.is_some() => self.ask_for_next_round(),
            Action::NextRound => {
                if self.is_shown_over() && self.session.next_round() {
                    self.playback.next_deal();
                    self.cover_and_advance(settings, cues);
                }
            }
            Action::Start(rules, level, seed) => {
                self.session.start(rules, level, seed);
                self.callers.clear();
                self.playback.next_deal();
                self.cover_and_advance(settings, cues);
            }
        }
        Ok(())
    }

    fn due(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = Due::default();
        due.claim_lead();
        // Only the leading tab moves the rivals, and they wait while the player reads a dialog.
        if !conditions.is_leading || conditions.has_dialog {
            return due;
        }
        let step = self.playback.step;
        if let Some(pause) = self.next_pause(conditions.settings.get(&PACE)) {
            due.timer("advance", step, pause, Action::Advance);
        } else if self.is_pausing_for_calls() {
            due.timer("calls", step, self.call_time(conditions.settings), Action::SettleCalls);
        } else if let Some(seat) = self.computer_to_move() {
            match self.session.quick_move() {
                Some(play) => due.timer("computer", step, 0, Action::ComputerMove(seat, play)),
                None => self.search(&mut due, move |best| Action::ComputerMove(seat, best.play)),
            }
        } else if let Some(seat) = self.actor() {
            if self.wants_hint {
                self.search(&mut due, move |hint| Action::Hint(seat, hint));
            }
            if conditions.settings.get(&AUTO_CALL) && self.can(seat, Move::Call) {
                due.timer("auto-call", step, 0, Action::Seat(seat, SeatAction::Play(Move::Call)));
            }
        }
        due
    }
}
