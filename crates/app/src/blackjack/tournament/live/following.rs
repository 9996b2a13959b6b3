//! A device's tournament, which goes where the host's has gone, at the pace of its own showing.

use baize::blackjack::Move;
use baize::blackjack::tournament::Play;

use super::Known;
use crate::blackjack::table::scene::DealtCard;
use crate::blackjack::table::view::View;
use crate::blackjack::tournament::model::{Action, Tournament};
use crate::blackjack::tournament::terms::Player;
use crate::prelude::*;
use crate::shared::avatar::Avatar;

/// How long a round's result stays, unless the player goes on sooner.
const RESULT_MS: u32 = 6000;

#[derive(Clone)]
pub struct Following {
    known: Known,
    /// The player's own play, until the live table takes it.
    play: Option<Play>,
    /// That play is on show, and the host has not yet said what came of it.
    is_waiting: bool,
    /// The seat that an onlooker's table last turned to.
    watched: Option<usize>,
}

impl Following {
    pub fn send(&mut self, play: Play) {
        self.play = Some(play);
        self.is_waiting = true;
    }

    pub fn take_play(&mut self) -> Option<Play> {
        self.play.take()
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }
}

impl Tournament {
    pub(super) fn following(known: Known, is_new: bool) -> Self {
        let shown = if is_new { known.record.until(0, 0) } else { known.record.clone() };
        let mut tournament = Self::replayed(shown).expect("it was rebuilt by a replay");
        tournament.live = Some(Following { known, play: None, is_waiting: false, watched: None });
        tournament.catch_up(&Settings::default(), &mut Vec::new());
        tournament
    }

    /// Whether this device only watches a live table.
    pub fn is_onlooker(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.known.own.is_none())
    }

    /// The host may have changed the player's name or portrait, to tell them from another's.
    pub(crate) fn own_live_avatar(&self) -> Option<(usize, Avatar)> {
        let (seat, guest) = self.live.as_ref()?.known.own.as_ref()?;
        let avatar = guest.avatar(*seat);
        Some((
            *seat,
            if guest.name.is_empty() { Avatar { name: msg!("you"), ..avatar } } else { avatar },
        ))
    }

    /// Who is deciding on another device. An onlooker has no buttons to show instead.
    pub fn whose_move(&self, settings: &Settings) -> Option<Message> {
        let is_remote = |&seat: &usize| matches!(self.terms().players[seat], Player::Remote(_));
        let seat =
            self.table.seat_to_move().filter(is_remote).filter(|_| self.table.coming().is_none());
        let words = seat.map(|seat| msg!("live-to-play", name = self.name(seat, settings)));
        words.or_else(|| self.is_onlooker().then(|| msg!("live-watching")))
    }

    /// The player's move shows at once: a card that they have asked for lies face down until the host
    /// says what it is.
    pub(crate) fn show_own_move(&self, view: &mut View) {
        let play = self.record.rounds.last().and_then(|round| round.0.last());
        let (Some(Following { is_waiting: true, .. }), Some(Play::Move(play))) = (&self.live, play)
        else {
            return;
        };
        let seat = &mut view.seats[view.viewer];
        match (play, seat.turn, &mut seat.played) {
            (Move::Hit | Move::Double, Some(hand), Some(played)) => {
                played.hands[hand]
                    .cards
                    .push(DealtCard { number: self.table.scene().cards_out, card: None });
            }
            _ => seat.turn = None,
        }
    }

    /// The round on show, from 0, and how many of its plays have been made here.
    fn position(&self) -> (usize, usize) {
        (self.record.rounds.len() - 1, self.record.rounds.last().map_or(0, |round| round.0.len()))
    }

    fn next_play(&self) -> Option<Play> {
        let (round, plays) = self.position();
        self.live.as_ref()?.known.record.rounds.get(round)?.0.get(plays).copied()
    }

    pub(crate) fn send_move(
        &mut self,
        seat: usize,
        play: Move,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        self.table.check(seat, play)?;
        self.play(Play::Move(play))?;
        self.table.announce(play, settings, cues);
        if let Some(live) = &mut self.live {
            live.send(Play::Move(play));
        }
        Ok(())
    }

    pub(super) fn take_update(
        &mut self,
        known: Known,
        is_answered: bool,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) {
        let (round, plays) = self.position();
        let shown = known.record.until(round, plays);
        let Some(live) = &mut self.live else { return };
        live.known = known;
        if live.is_waiting && !is_answered {
            return;
        }
        // The same plays again, with the cards that have become known.
        if std::mem::take(&mut live.is_waiting) || shown != self.record {
            let Some(again) = Self::replayed(shown) else { return self.jump() };
            let is_same_bettor = again.bettor().is_some() && again.position() == self.position();
            if again.position().0 != round {
                return self.jump();
            }
            let bet = self.bettor().map(|seat| (seat, self.table.seats[seat].bet));
            self.table = again.table.taking_over(&self.table);
            self.record = again.record;
            self.game = again.game;
            match bet.filter(|_| is_same_bettor) {
                Some((seat, bet)) => self.table.seats[seat].bet = bet,
                None if self.game.is_dealt() => self.is_pausing = false,
                None => self.lay_out_bets(),
            }
        }
        self.catch_up(settings, cues);
    }

    /// Goes to where the host is, with all of it shown.
    fn jump(&mut self) {
        let Some(live) = self.live.take() else { return };
        let next_bets = std::mem::take(&mut self.next_bets);
        *self = Self { next_bets, ..Self::following(live.known, false) };
    }

    /// A person's play shows at once, so whatever came before it can no longer take its time. Only
    /// a result stays while the next round's bets are made.
    pub(crate) fn catch_up(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        let Some(Following { known: Known { record, .. }, .. }) = &self.live else { return };
        let round = self.position().0;
        let plays_through = |round: usize| record.until(round, usize::MAX).turn_number();
        let (this_round, next_round) = (plays_through(round), plays_through(round + 1));
        let (mut number, mut turn, mut is_left_behind) = (0, 0, false);
        record.replay_with(&mut |game, play| {
            number += 1;
            let is_persons = game.turn().is_some_and(|seat| record.terms.players[seat].is_person());
            if is_persons && number <= this_round {
                turn = number;
            } else if is_persons {
                is_left_behind |= number > next_round || matches!(play, Play::Move(_));
            }
        });
        if is_left_behind {
            return self.jump();
        }
        while self.record.turn_number() < turn
            && let Some(play) = self.next_play()
            && self.end_pause(settings, cues).is_ok()
        {
            while self.table.coming().is_some() {
                self.table.advance(settings, cues);
            }
            if self.rival_plays(play, settings, cues).is_err() {
                return self.jump();
            }
        }
    }

    /// Someone with no hand of their own looks at the one that is being played.
    pub(crate) fn watch_turn(&mut self) {
        let Some(live) = &mut self.live else { return };
        let dealt_in = &self.table.opening().seats;
        let is_playing = live.known.own.as_ref().is_some_and(|(seat, _)| dealt_in.contains(seat));
        let turn = self.table.scene().turn.map(|spot| dealt_in[spot.seat]);
        if let Some(seat) = turn.filter(|_| !is_playing && turn != live.watched) {
            self.table.inspect(seat);
        }
        live.watched = turn;
    }

    pub(crate) fn follow_in_time(&self, live: &Following, due: &mut Due<Action>) {
        let turn = self.record.turn_number();
        let (delay_ms, action) = match self.next_play() {
            _ if live.is_waiting => return,
            _ if self.is_skipping && !live.known.is_over => return,
            _ if self.is_skipping => (0, Action::PlayedOut(Some(live.known.record.clone()))),
            Some(play) => (0, Action::RivalPlays(turn, Some(play))),
            None if !self.shows_result() => return,
            None if self.is_over() => (RESULT_MS, Action::ShowEnd),
            None => (RESULT_MS, Action::NextRound),
        };
        due.timer("follow", turn as u32, delay_ms, action);
    }
}
