//! A device's match, which goes where the host's has gone, at the pace of its own showing.

use baize::dobon::{Event, Move};

use super::{Known, Play};
use crate::dobon::calling::open_play;
use crate::dobon::{Dobon, SeenEvent};
use crate::prelude::*;

#[derive(Clone)]
pub struct Following {
    known: Known,
    /// The player's own play, until the live table takes it.
    play: Option<Play>,
    /// Their moves are on show, and the host has not yet said what came of them.
    has_moved: bool,
    /// The pause for calls is over, and only the host knows what follows.
    has_paused: bool,
}

impl Following {
    pub fn call_time(&self) -> u32 {
        self.known.call_time
    }

    pub fn take_play(&mut self) -> Option<Play> {
        self.play.take()
    }
}

impl Dobon {
    pub(super) fn following(known: Known, is_new: bool) -> Self {
        let session = known.session.clone();
        let mut game = if is_new { Self::dealing(session) } else { Self::new(session) };
        game.callers.extend(game.seats().owner().filter(|_| known.has_called));
        game.live = Some(Following {
            has_moved: known.are_moves_held,
            known,
            play: None,
            has_paused: false,
        });
        game
    }

    /// At a live table, the people who have yet to ask for the next round, once this one has.
    pub fn unready(&self) -> Option<Vec<u8>> {
        let ready = &self.live.as_ref()?.known.ready;
        let people =
            (0..self.session.rules().seats()).filter(|&seat| !self.seats().is_computer(seat));
        let has_asked = self.seats().owner().is_none_or(|own| ready.contains(&own));
        has_asked.then(|| people.filter(|seat| !ready.contains(seat)).collect())
    }

    /// Whether the player has pressed Draw, and the host has not yet said what they drew.
    pub fn is_drawing(&self) -> bool {
        let has_moved = self.live.as_ref().is_some_and(|live| live.has_moved);
        has_moved && self.session.game().moves().last() == Some(&Move::Draw)
    }

    /// Whether nothing can be done here until the host has spoken.
    pub(crate) fn waits_for_host(&self) -> bool {
        let Some(live) = &self.live else { return false };
        let round = self.round();
        // The round names whoever played the card, in place of another who is asked about it.
        let player = open_play(round.events()).map(|(_, player)| player);
        live.has_moved || live.has_paused || round.is_calling() && round.actor() == player
    }

    pub(crate) fn tell_host(&mut self, play: Play) {
        if let Some(live) = &mut self.live {
            live.play = Some(play);
        }
    }

    /// Moves that have just been made here show only as far as their own cards. What follows them
    /// depends on cards that are placeholders.
    pub(crate) fn send_moves(&mut self, moves: &[Move]) {
        let cards = moves.iter().filter_map(|play| play.card()).count();
        let shown = self.shown().len();
        if let Some(live) = &mut self.live {
            live.has_moved = true;
            live.play = Some(Play::Moves(moves.into()));
            self.playback.held_at = Some(shown + cards);
        }
    }

    /// Most cards are not called, so after the pause the next turn shows with no word from the host.
    pub(crate) fn expect_no_calls(&mut self) {
        let round = self.round();
        let is_last_card = round.hands().iter().any(|hand| hand.is_empty());
        if is_last_card || !self.callers.is_empty() {
            self.live.iter_mut().for_each(|live| live.has_paused = true);
        } else {
            while self.session.awaits_calls() && self.session.play(Move::Pass).is_ok() {}
        }
        self.playback.step += 1;
    }

    pub(crate) fn ask_for_next_round(&mut self) {
        let own =
            self.seats().owner().filter(|_| self.is_shown_over() && !self.session.game().is_over());
        if let (Some(seat), Some(live)) = (own, &mut self.live)
            && !live.known.ready.contains(&seat)
        {
            live.known.ready.push(seat);
            live.play = Some(Play::NextRound);
        }
    }

    pub(super) fn take_update(
        &mut self,
        mut known: Known,
        is_answered: bool,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) {
        let own = known.session.seats().owner();
        let shown: Vec<SeenEvent> =
            self.shown().iter().map(|&it| SeenEvent::new(it, own)).collect();
        let has_lost_call = is_answered && !self.callers.is_empty() && !known.has_called;
        let Some(live) = &mut self.live else { return };
        let is_same = known.session == live.known.session;
        if is_same && !is_answered {
            known.ready.extend(own.filter(|seat| live.known.ready.contains(seat)));
        }
        let is_refused = live.has_moved && is_answered && !known.are_moves_held;
        live.known = known;
        if is_same && !is_refused && !has_lost_call {
            return;
        }
        live.has_moved = live.known.are_moves_held;
        live.has_paused = false;
        self.callers = Vec::from_iter(own.filter(|_| live.known.has_called));
        let deal = self.session.game().earlier().len();
        self.session = live.known.session.clone();
        self.before = None;
        self.playback.held_at = None;
        self.forget_turn();
        if self.session.game().earlier().len() != deal {
            self.playback.next_deal();
        }
        let agreed = self
            .events()
            .iter()
            .zip(shown)
            .take_while(|&(&now, seen)| SeenEvent::new(now, own) == seen);
        self.playback.rewind(agreed.count());
        self.catch_up(settings, cues);
    }

    /// A person's play shows at once, so whatever came before it can no longer take its time.
    fn catch_up(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        let is_persons_turn = |pair: &[Event]| matches!(pair[0], Event::Turn(seat, _) if !self.seats().is_computer(seat));
        let latest = self.events().windows(2).rposition(is_persons_turn).map_or(0, |turn| turn + 2);
        while self.shown().len() < latest {
            self.advance(settings, cues);
        }
    }
}
